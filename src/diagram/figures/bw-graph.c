/* Any automaton as a picture. All arcs between two states are one edge, labelled “a,c”. */
#include "diagram/figures/bw-graph-private.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

#define GRAPH_KEY G_MAXUINT64

static int
compare_targets(gconstpointer a, gconstpointer b)
{
  return (((const BwArc *)a)->target > ((const BwArc *)b)->target) -
         (((const BwArc *)a)->target < ((const BwArc *)b)->target);
}

static void
add_edges(BwGraph *self, BwEdgeFunc func, gconstpointer user_data, BwState from)
{
  const BwArcs own = bw_automaton_get_arcs(self->automaton, from);
  g_autoptr(GArray) sorted =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BwArc)), own.arcs, own.n_arcs);

  g_array_sort(sorted, compare_targets);
  for (guint i = 0, count = 0; i < sorted->len; i += count) {
    const BwArc *arcs = &g_array_index(sorted, BwArc, i);

    for (count = 1; i + count < sorted->len && arcs[count].target == arcs->target;)
      count++;

    BwLabel *label = bw_label_new();
    const BwEdge edge = {.from = from,
                         .to = arcs->target,
                         .n_arcs = count,
                         .label = label,
                         .ink = func(label, (BwArcs){arcs, count}, user_data),
                         .points = g_array_new(FALSE, FALSE, sizeof(BwPoint))};

    g_array_append_val(self->edges, edge);
  }
}

static void
clear_edge(gpointer data)
{
  const BwEdge *edge = data;

  bw_label_free(edge->label);
  g_array_unref(edge->points);
}

/**
 * bw_graph_new_labelled:
 * @func: (scope call): labels each edge
 *
 * Returns: (transfer full) (nullable): the layout, with the start state at the origin
 */
BwGraph *
bw_graph_new_labelled(BwAutomaton *automaton, BwEdgeFunc func, gconstpointer user_data,
                      GError **error)
{
  const guint32 n_states = bw_automaton_get_n_states(automaton);

  if (n_states > BW_MAX_GRAPH_STATES) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The automaton has %'u states, and only %u can be laid out. It can still be "
                  "exported as DOT"),
                n_states, BW_MAX_GRAPH_STATES);
    return NULL;
  }

  g_autoptr(BwGraph) self = g_new0(BwGraph, 1);

  self->automaton = bw_automaton_ref(automaton);
  self->centres = g_new0(BwPoint, n_states);
  self->edges = g_array_new(FALSE, FALSE, sizeof(BwEdge));
  g_array_set_clear_func(self->edges, clear_edge);
  for (BwState state = 0; state < n_states && self->edges->len <= BW_MAX_GRAPH_EDGES; state++)
    add_edges(self, func, user_data, state);
  if (self->edges->len > BW_MAX_GRAPH_EDGES) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The automaton has more than the %'u arrows that can be laid out. It can still "
                  "be exported as DOT"),
                BW_MAX_GRAPH_EDGES);
    return NULL;
  }
  if (bw_is_interrupted(error) || !bw_graph_lay_out(self, error))
    return NULL;
  bw_graph_place_labels(self);

  g_autoptr(BwScene) scene = bw_graph_draw(self, NULL);

  self->bounds = bw_scene_get_bounds(scene);
  return g_steal_pointer(&self);
}

static BwInk
label_letters(BwLabel *label, BwArcs arcs, gconstpointer legend)
{
  bw_legend_append_choice(legend, label, arcs.arcs, arcs.n_arcs, 1);
  return arcs.n_arcs == 1 ? bw_legend_get_ink(legend, arcs.arcs->symbol) : BW_INK_DIM;
}

/**
 * bw_graph_new:
 * @legend: for all letters of @automaton
 *
 * Returns: (transfer full) (nullable): the layout, with its letters on the edges
 */
BwGraph *
bw_graph_new(BwAutomaton *automaton, const BwLegend *legend, GError **error)
{
  return bw_graph_new_labelled(automaton, label_letters, legend, error);
}

void
bw_graph_free(BwGraph *self)
{
  bw_automaton_unref(self->automaton);
  g_free(self->centres);
  g_array_unref(self->edges);
  g_free(self);
}

static int
compare_edges(gconstpointer a, gconstpointer b)
{
  const guint64 first = (guint64)((const BwEdge *)a)->from << 32 | ((const BwEdge *)a)->to;
  const guint64 second = (guint64)((const BwEdge *)b)->from << 32 | ((const BwEdge *)b)->to;

  return (first > second) - (first < second);
}

/**
 * bw_graph_find_edge: (skip)
 *
 * Returns: (nullable): the edge, if there is an arc
 */
const BwEdge *
bw_graph_find_edge(const BwGraph *self, BwState from, BwState to)
{
  const BwEdge wanted = {from, to};
  guint index = 0;

  return g_array_binary_search(self->edges, &wanted, compare_edges, &index)
             ? &g_array_index(self->edges, BwEdge, index)
             : NULL;
}

/* The arrow of @edge, with the subject and key of @place. */
void
bw_graph_draw_arrow(const BwGraph *self, BwScene *scene, const BwEdge *edge, BwPlace place,
                    BwInk ink)
{
  g_autoptr(GArray) points = g_array_copy(edge->points);

  place.centre = self->centres[edge->to];
  if (edge->from == edge->to) {
    bw_draw_loop(scene, place, ink, 1);
    return;
  }
  bw_scene_set_pen_for(scene, BW_LAYER_ARCS, place, BW_PART_ARC, 1);
  bw_draw_arrow(scene, &g_array_index(points, BwPoint, 0), points->len, ink, 1);
}

/* Likewise its label. */
void
bw_graph_draw_label(BwScene *scene, const BwEdge *edge, BwPlace place)
{
  bw_scene_set_pen_for(scene, BW_LAYER_LABELS, place,
                       edge->from == edge->to ? BW_PART_LOOP_LABEL : BW_PART_ARC_LABEL, 1);
  bw_scene_add_label(scene, edge->label, edge->label_centre, BW_ANCHOR_MIDDLE, BW_LETTER_FONT);
}

/**
 * bw_graph_draw:
 * @numbers: (nullable) (array): what to call the states, if not by their own numbers;
 *   %BW_NO_STATE for a trap
 *
 * Returns: (transfer full): a scene without subjects, whose keys go by the states' numbers
 */
BwScene *
bw_graph_draw(const BwGraph *self, const BwState *numbers)
{
  BwScene *scene = bw_scene_new();

  bw_draw_start_arrow(scene, (BwPlace){BW_NO_SUBJECT, GRAPH_KEY, self->centres[0]});
  for (BwState state = 0; state < bw_automaton_get_n_states(self->automaton); state++) {
    const BwState number = numbers != NULL ? numbers[state] : state;

    bw_draw_state(scene,
                  (BwPlace){BW_NO_SUBJECT, bw_key_derive(GRAPH_KEY, number), self->centres[state]},
                  number, bw_automaton_is_final(self->automaton, state), 1);
  }
  for (guint i = 0; i < self->edges->len; i++) {
    const BwEdge *edge = &g_array_index(self->edges, BwEdge, i);
    const BwPlace place = {BW_NO_SUBJECT,
                           bw_key_derive(bw_key_derive(GRAPH_KEY - 1, edge->from), edge->to)};

    bw_graph_draw_arrow(self, scene, edge, place,
                        numbers != NULL && numbers[edge->to] == BW_NO_STATE ? BW_INK_RULE
                                                                            : edge->ink);
    bw_graph_draw_label(scene, edge, place);
  }
  return scene;
}
