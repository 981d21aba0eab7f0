#pragma once

#include "core/automata/bw-words.h"
#include "core/bw-budget.h"
#include "core/learn/bw-tree-builder.h"

/* Blocks of one length that reach a node, although they are no sample's. */
typedef struct {
  guint32 node;
  guint32 length;
  guint32 count;
} BwAddedBlocks;

/* What drawing needs to know of how a tree grew. Whoever makes one provides the arrays. */
typedef struct {
  BwState *last_states; /* of each sample */
  guint8 *is_wildcard;  /* for each block of the samples; zero at first */
  GArray *added;        /* BwAddedBlocks, whose nodes end up as states */
} BwGrowthRecord;

/* A tree that holds the samples, and that a learner may add to. */
typedef struct {
  const BwWords *samples;
  guint n_samples;
  const guint32 *last_nodes; /* of each sample */
  BwTreeBuilder *builder;
  BwBudget *budget;
  BwGrowthRecord *record; /* may be NULL */
} BwGrowth;

BwStartTree *bw_grow_tree(BwLearner learner, BwAlphabet *alphabet, const BwWords *samples,
                          guint n_samples, BwBudget *budget, BwGrowthRecord *record,
                          GError **error);
