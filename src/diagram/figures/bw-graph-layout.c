/* Graphviz places the states and routes the arcs. It is told only the sizes of the labels, never
 * their text, and draws nothing. */
#include "diagram/figures/bw-graph-private.h"

#include "core/bw-error.h"
#include "formats/bw-graphviz.h"

#include <glib/gi18n-lib.h>
#include <gvc.h>

#define POINTS_AN_INCH 72.0
#define LABEL_PADDING 14.0
#define LABEL_HEIGHT 26
#define LOOP_LABEL_HEIGHT 48 /* with Graphviz's own small loop, the room for ours */
#define MOST_EDGES_AT_LEISURE 150U

static void
declare(Agraph_t *graph, int kind, const char *name, const char *value)
{
  agattr(graph, kind, (char *)name, (char *)value);
}

static void
declare_inches(Agraph_t *graph, int kind, const char *name, double points)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  declare(graph, kind, name, g_ascii_dtostr(text, sizeof text, points / POINTS_AN_INCH));
}

/* Graphviz makes room above a state for the label of its loop, but none to the sides. */
static double
measure_loop_labels(const BwGraph *self)
{
  double widest = 0;

  for (guint i = 0; i < self->edges->len; i++) {
    const BwEdge *edge = &g_array_index(self->edges, BwEdge, i);

    if (edge->from == edge->to)
      widest = MAX(widest, bw_font_measure(BW_LETTER_FONT, edge->label->text->str));
  }
  return widest;
}

static Agraph_t *
open_graph(const BwGraph *self)
{
  Agraph_t *graph = agopen((char *)"automaton", Agdirected, NULL);

  declare(graph, AGRAPH, "rankdir", "LR");
  declare_inches(graph, AGRAPH, "ranksep",
                 MAX(44, measure_loop_labels(self) - 2 * BW_STATE_RADIUS + 8));
  declare_inches(graph, AGRAPH, "nodesep", 24);
  declare(graph, AGNODE, "shape", "circle");
  declare(graph, AGNODE, "fixedsize", "true");
  declare(graph, AGNODE, "label", "");
  declare_inches(graph, AGNODE, "width", 2 * BW_STATE_RADIUS);
  declare(graph, AGEDGE, "arrowsize", "1.1");
  declare(graph, AGEDGE, "label", "");
  /* A layout cannot be interrupted, so a large one gets fewer rounds of polish. */
  if (self->edges->len > MOST_EDGES_AT_LEISURE) {
    declare(graph, AGRAPH, "nslimit", "0.5");
    declare(graph, AGRAPH, "nslimit1", "0.5");
    declare(graph, AGRAPH, "mclimit", "0.2");
  }
  return graph;
}

static Agedge_t *
add_edge(Agraph_t *graph, Agnode_t *const *nodes, const BwEdge *edge)
{
  Agedge_t *added = agedge(graph, nodes[edge->from], nodes[edge->to], NULL, TRUE);
  g_autofree char *box =
      g_strdup_printf("<TABLE BORDER=\"0\" FIXEDSIZE=\"TRUE\" WIDTH=\"%.0f\" "
                      "HEIGHT=\"%d\"><TR><TD></TD></TR></TABLE>",
                      bw_font_measure(BW_LETTER_FONT, edge->label->text->str) + LABEL_PADDING,
                      edge->from == edge->to ? LOOP_LABEL_HEIGHT : LABEL_HEIGHT);
  char *label = agstrdup_html(graph, box);

  agset(added, (char *)"label", label);
  return added;
}

/* In the order of their letters, which Graphviz then tends to keep from top to bottom, as a tree
 * does. */
static void
add_edges(const BwGraph *self, Agraph_t *graph, Agnode_t *const *nodes, Agedge_t **edges)
{
  for (BwState state = 0; state < bw_automaton_get_n_states(self->automaton); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(self->automaton, state);

    for (guint i = 0; i < arcs.n_arcs; i++) {
      const BwEdge *edge = bw_graph_find_edge(self, state, arcs.arcs[i].target);
      Agedge_t **added = &edges[edge - (const BwEdge *)self->edges->data];

      if (*added == NULL)
        *added = add_edge(graph, nodes, edge);
    }
  }
}

/* Graphviz's y runs upwards. */
static BwPoint
convert(pointf point, pointf origin)
{
  return (BwPoint){point.x - origin.x, origin.y - point.y};
}

static gboolean
read_route(BwEdge *edge, Agedge_t *routed, pointf origin)
{
  if (routed == NULL || ED_spl(routed) == NULL || ED_label(routed) == NULL)
    return FALSE;

  const bezier *curve = ED_spl(routed)->list;

  for (gsize i = 0; i < (gsize)curve->size; i++) {
    const BwPoint point = convert(curve->list[i], origin);

    g_array_append_val(edge->points, point);
  }
  edge->label_centre = convert(ED_label(routed)->pos, origin);
  return TRUE;
}

static gboolean
read_layout(BwGraph *self, Agnode_t *const *nodes, Agedge_t *const *edges)
{
  const pointf origin = ND_coord(nodes[0]);

  for (BwState state = 0; nodes[state] != NULL; state++)
    self->centres[state] = convert(ND_coord(nodes[state]), origin);
  for (guint i = 0; i < self->edges->len; i++) {
    BwEdge *edge = &g_array_index(self->edges, BwEdge, i);

    if (edge->from == edge->to)
      edge->label_centre =
          (BwPoint){self->centres[edge->to].x, self->centres[edge->to].y - BW_LOOP_LABEL_RISE};
    else if (!read_route(edge, edges[i], origin))
      return FALSE;
  }
  return TRUE;
}

/* Fills in the centres and the edges' routes, with the start state at the origin. */
gboolean
bw_graph_lay_out(BwGraph *self, GError **error)
{
  static GVC_t *context;
  g_autoptr(GMutexLocker) lock = bw_lock_graphviz();
  const guint32 n_states = bw_automaton_get_n_states(self->automaton);
  g_autofree Agnode_t **nodes = g_new0(Agnode_t *, n_states + 2);
  g_autofree Agedge_t **edges = g_new0(Agedge_t *, self->edges->len + 1);

  if (context == NULL)
    context = gvContext();

  const agerrlevel_t loudness = agseterr(AGMAX);
  Agraph_t *graph = open_graph(self);

  for (BwState state = 0; state < MAX(n_states, 1); state++)
    nodes[state] = agnode(graph, NULL, TRUE);
  add_edges(self, graph, nodes, edges);

  const gboolean done = gvLayout(context, graph, "dot") == 0 && read_layout(self, nodes, edges);

  gvFreeLayout(context, graph);
  agclose(graph);
  agseterr(loudness);
  if (!done)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                        _("Graphviz could not lay out the automaton"));
  return done;
}
