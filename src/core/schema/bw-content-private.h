#pragma once

#include "core/learn/bw-tree-builder.h"
#include "core/schema/bw-content.h"

#define BW_N_RECENT_SUCCESSIONS 64U

/* How often one name came right after another. BW_NO_SYMBOL is the start or the end tag. */
typedef struct {
  BwSymbol from;
  BwSymbol to;
  guint64 count;
} BwSuccession;

typedef struct {
  BwWord word; /* its own */
  guint64 count;
} BwSequence;

struct BwContent {
  BwAlphabet *alphabet;
  guint64 n_elements;
  guint64 n_childless;
  GHashTable *successions;                       /* a set */
  BwSuccession *recent[BW_N_RECENT_SUCCESSIONS]; /* of those, to spare most lookups */
  GHashTable *sequences;                         /* a set, without the empty one */
  GPtrArray *in_order;                           /* the same, as they came */
  gsize n_blocks_kept;
  gboolean has_all_sequences;
  BwTreeBuilder *tree; /* NULL once it has outgrown its cap */
  GArray *names;
};

/* Names that come in any order among themselves, and in one order with all others. */
typedef struct {
  guint first; /* of the ranking's names */
  guint n_names;
} BwTangle;

typedef struct {
  GArray *names;
  GArray *tangles;     /* no name comes before one of an earlier tangle */
  GArray *successions; /* between tangles, by their indices */
} BwRanking;

BwRanking bw_content_rank_names(BwContent *self);
void bw_ranking_clear(BwRanking *self);
BwExpression *bw_content_make_chain(BwContent *self, double *cost);
double bw_content_get_doubt(double count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwRanking, bw_ranking_clear)
