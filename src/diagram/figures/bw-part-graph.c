/* Taking each part for a letter of its own leaves a small automaton that reads like the expression:
 * [0-9]{4} is one arc, a choice is a fork, and a repeated unit is a cycle. */
#include "diagram/figures/bw-part-graph.h"

#include "core/automata/bw-operations.h"
#include "diagram/figures/bw-formula.h"

#define LABEL_BYTES 24
#define MOST_PARTS_A_LABEL 3U

typedef struct {
  const BwPartMap *parts;
  const BwLegend *legend;
} Source;

static BwAutomaton *
build_automaton(const BwPartMap *parts, GError **error)
{
  g_autoptr(BwExpression) marked = bw_expression_mark(parts->expression);

  for (guint i = 0; i < marked->nodes->len; i++) {
    BwNode *node = &g_array_index(marked->nodes, BwNode, i);

    if (node->kind == BW_NODE_SYMBOL) {
      node->kind = node->origin == i ? BW_NODE_SYMBOL : BW_NODE_EMPTY_WORD;
      node->repeat = BW_ONCE;
    }
  }
  return bw_minimal_dfa_of_expression(marked, error);
}

static void
append_part(const Source *source, BwLabel *label, guint part)
{
  const BwExpression *whole = source->parts->expression;
  g_autoptr(BwExpression) own = bw_expression_new(whole->alphabet, 2);

  bw_expression_add(own, (BwNode){.kind = BW_NODE_SEQUENCE, .repeat = BW_ONCE});
  for (guint i = part;
       i < whole->nodes->len && bw_part_map_get_node(source->parts, i)->origin == part; i++)
    bw_expression_add(own, *bw_part_map_get_node(source->parts, i));
  bw_expression_close(own, 0);

  const BwForm form = {own,
                       bw_alphabet_has_tokens(own->alphabet) ? BW_DIALECT_CSLE : BW_DIALECT_PCRE,
                       BW_ANY_DEPTH, .style = {.searches = TRUE}};
  g_autoptr(BwExcerpt) plain = bw_excerpt_new_for_form(&form, LABEL_BYTES);
  g_autoptr(BwExcerpt) coloured = bw_part_map_colour(source->parts, plain);

  bw_label_append_excerpt(label, coloured, source->legend);
}

static BwInk
label_parts(BwLabel *label, BwArcs arcs, gconstpointer data)
{
  const Source *source = data;

  for (guint i = 0; i < MIN(arcs.n_arcs, MOST_PARTS_A_LABEL); i++) {
    if (i > 0)
      bw_label_append(label, "|", BW_INK_TEXT);
    append_part(source, label, arcs.arcs[i].symbol);
  }
  if (arcs.n_arcs > MOST_PARTS_A_LABEL)
    bw_label_append(label, "|…", BW_INK_TEXT);
  return arcs.n_arcs > 1
             ? BW_INK_DIM
             : bw_legend_get_ink(source->legend, source->parts->colours[arcs.arcs->symbol]);
}

/* Invisible copies of an edge's arrow and label, to be pointed at and lit up as @part. */
static void
tie_edge(const BwPartGraph *self, BwScene *scene, const BwEdge *edge, guint part)
{
  const BwPlace place = {bw_subject_of_part(part), bw_key_derive(part, edge->from)};
  const double width = bw_font_measure(BW_LETTER_FONT, edge->label->text->str);

  bw_graph_draw_arrow(self->graph, scene, edge, place, BW_INK_NONE);
  bw_scene_set_pen(scene, BW_LAYER_MARKS, place.subject, place.key, 1);
  bw_scene_add_box(scene, bw_box_around(edge->label_centre, width + 6, BW_CHIP_HEIGHT - 6),
                   (BwStyle){.corner_radius = 5});
}

/**
 * bw_part_graph_new:
 * @legend: of the samples' blocks
 *
 * Returns: (transfer full): the picture, or why there is none
 */
BwPartGraph *
bw_part_graph_new(const BwPartMap *parts, const BwLegend *legend)
{
  BwPartGraph *self = g_new0(BwPartGraph, 1);
  g_autoptr(BwAutomaton) automaton = build_automaton(parts, &self->refusal);

  if (automaton != NULL)
    self->graph =
        bw_graph_new_labelled(automaton, label_parts, &(Source){parts, legend}, &self->refusal);
  return self;
}

void
bw_part_graph_free(BwPartGraph *self)
{
  g_clear_error(&self->refusal);
  g_clear_pointer(&self->graph, bw_graph_free);

  g_free(self);
}

/**
 * bw_part_graph_draw:
 *
 * Returns: (transfer full): the graph, which must not have been refused
 */
BwScene *
bw_part_graph_draw(const BwPartGraph *self)
{
  const BwAutomaton *automaton = self->graph->automaton;
  BwScene *scene = bw_graph_draw(self->graph, NULL);

  for (BwState state = 0; state < bw_automaton_get_n_states(automaton); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(automaton, state);

    for (const BwArc *arc = arcs.arcs; arc < arcs.arcs + arcs.n_arcs; arc++)
      tie_edge(self, scene, bw_graph_find_edge(self->graph, state, arc->target), arc->symbol);
  }
  return scene;
}
