#pragma once

#include "core/automata/bw-expression.h"
#include "core/automata/bw-words.h"
#include "core/learn/bw-learner.h"

/* What the elements of one name have had as children (Fernau, §7), in bounded memory. */
typedef struct BwContent BwContent;

BwContent *bw_content_new(BwAlphabet *names);
void bw_content_free(BwContent *self);

/* One element whose end tag has yet to come. It starts zeroed, and may be used again and again. */
typedef struct {
  BwContent *content;
  GArray *blocks;
  gboolean is_cut_short; /* it had too many blocks to keep, and only the last is left */
} BwChildren;

void bw_children_begin(BwChildren *self, BwContent *content);
void bw_children_add(BwChildren *self, BwSymbol name);
void bw_children_end(BwChildren *self);
void bw_children_clear(BwChildren *self);

const GArray *bw_content_get_names(BwContent *self);
BwWords *bw_content_list_sequences(const BwContent *self, GArray **counts, gboolean *is_all);

/* A deterministic expression over names with only ?, * and +, which accepts every sequence. */
typedef struct {
  BwExpression *expression;
  BwLearner learner; /* whose CSLE it is; BW_LEARNER_AUTO for a chain */
  char *reason;      /* why it was chosen, translated */
} BwContentModel;

BwContentModel *bw_content_model_new(BwContent *content, BwLearner learner, GError **error);
void bw_content_model_free(BwContentModel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwContent, bw_content_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwContentModel, bw_content_model_free)
