#pragma once

#include "core/automata/bw-automaton.h"
#include "diagram/figures/bw-automaton-shapes.h"

/* The arcs from one state to another, drawn as one. */
typedef struct {
  BwState from;
  BwState to;
  guint n_arcs;
  BwLabel *label;
  BwInk ink;
  BwPoint label_centre;
  GArray *points; /* of cubic curves, up to the arrowhead; none for a loop */
} BwEdge;

/* Any automaton, laid out from left to right by Graphviz. It never changes. */
typedef struct {
  BwAutomaton *automaton;
  BwPoint *centres; /* by state */
  GArray *edges;
  BwBox bounds;
} BwGraph;

/* Writes the label of the edge for @arcs, and returns the ink of its arrow. */
typedef BwInk (*BwEdgeFunc)(BwLabel *label, BwArcs arcs, gconstpointer user_data);

BwGraph *bw_graph_new(BwAutomaton *automaton, const BwLegend *legend, GError **error);
BwGraph *bw_graph_new_labelled(BwAutomaton *automaton, BwEdgeFunc func, gconstpointer user_data,
                               GError **error);
void bw_graph_free(BwGraph *self);

const BwEdge *bw_graph_find_edge(const BwGraph *self, BwState from, BwState to);
void bw_graph_draw_arrow(const BwGraph *self, BwScene *scene, const BwEdge *edge, BwPlace place,
                         BwInk ink);
void bw_graph_draw_label(BwScene *scene, const BwEdge *edge, BwPlace place);
BwScene *bw_graph_draw(const BwGraph *self, const BwState *numbers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwGraph, bw_graph_free)
