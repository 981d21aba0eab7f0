#pragma once

#include "core/automata/bw-expression.h"
#include "diagram/figures/bw-graph.h"
#include "diagram/figures/bw-tree-layout.h"

/* The last stage of a film: the hypothesis with one letter on each arc, and its minimal DFA. */
typedef struct {
  GError *refusal;  /* if this is set, nothing else is */
  BwGraph *spelled; /* NULL if that would be the tree itself, or is too large */
  BwGraph *minimal;
  BwState *classes; /* the minimal DFA's state for each spelled-out one */
  BwState *numbers; /* the first spelled-out state of each class; BW_NO_STATE for the trap */
  guint32 n_spelled;
  GArray *letters; /* see bw-finale-private.h; empty for a tree too large to watch */
} BwFinale;

gboolean bw_needs_spelling(BwHypothesis hypothesis);

BwFinale *bw_finale_new(BwHypothesis hypothesis, const BwTreeLayout *layout, const BwLegend *legend,
                        gboolean with_trap);
BwFinale *bw_finale_new_for_expression(const BwExpression *expression, const BwLegend *legend,
                                       gboolean with_trap);
void bw_finale_free(BwFinale *self);

BwScene *bw_finale_draw_spelled(const BwFinale *self);
BwScene *bw_finale_draw_merging(const BwFinale *self, const BwScene *before, double share);
char *bw_finale_explain(const BwFinale *self, gboolean is_spelling);
