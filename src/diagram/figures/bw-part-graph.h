#pragma once

#include "diagram/figures/bw-graph.h"
#include "diagram/figures/bw-part-map.h"

/* The automaton of a guessed expression, in which an arc reads a whole part. */
typedef struct {
  GError *refusal; /* if this is set, nothing else is */
  BwGraph *graph;  /* its symbols are parts */

} BwPartGraph;

BwPartGraph *bw_part_graph_new(const BwPartMap *parts, const BwLegend *legend);
void bw_part_graph_free(BwPartGraph *self);

BwScene *bw_part_graph_draw(const BwPartGraph *self);
