/* Equivalent states glide together. Every state and arc of the spelled-out DFA is drawn once more,
 * under its own key, where its class lies in the minimal DFA; blending does the rest. When they
 * have arrived they turn invisible, and stay only to be pointed at and lit up. */
#include "diagram/figures/bw-finale-private.h"

#include "diagram/scene/bw-scene-blend.h"

#define ARRIVAL 0.85 /* the share of the motion after which all is in its place */
#define GLOW_MARGIN 8.0

/* @classes is NULL for the spelled-out DFA itself. */
static void
draw_member(const BwFinale *self, BwScene *scene, const BwState *classes, BwState state,
            BwPlace place)
{
  const BwGraph *graph = classes != NULL ? self->minimal : self->spelled;
  const BwState seat = classes != NULL ? classes[state] : state;

  place.centre = graph->centres[seat];
  if (state == BW_ROOT)
    bw_draw_start_arrow(scene, place);
  bw_draw_state(scene, place, state, bw_automaton_is_final(graph->automaton, seat), 1);
  /* Only the first of a class keeps its name, which is the last shape. */
  if (classes != NULL && self->numbers[seat] != state)
    g_array_set_size(scene->shapes, scene->shapes->len - 1);
}

static BwScene *
draw_members(const BwFinale *self, const BwState *classes)
{
  const BwGraph *graph = classes != NULL ? self->minimal : self->spelled;
  BwScene *scene = bw_scene_new();

  for (guint i = self->letters->len; i-- > 0;) {
    const BwLetterArc *arc = &g_array_index(self->letters, BwLetterArc, i);
    const BwEdge *edge = classes != NULL
                             ? bw_graph_find_edge(graph, classes[arc->from], classes[arc->to])
                             : bw_graph_find_edge(graph, arc->from, arc->to);

    bw_graph_draw_arrow(graph, scene, edge, arc->place, arc->ink);
    if (edge->n_arcs == 1)
      bw_graph_draw_label(scene, edge, arc->place);
    if (!arc->closes_loop)
      draw_member(self, scene, classes, arc->to, arc->place);
  }
  draw_member(self, scene, classes, BW_ROOT, (BwPlace){bw_subject_of_state(BW_ROOT)});
  return scene;
}

/**
 * bw_finale_draw_spelled:
 *
 * Returns: (transfer full): the spelled-out DFA, which must have been laid out
 */
BwScene *
bw_finale_draw_spelled(const BwFinale *self)
{
  return draw_members(self, NULL);
}

static void
hide_shapes(BwScene *scene)
{
  guint n_kept = 0;

  for (guint i = 0; i < scene->shapes->len; i++) {
    BwShape shape = *bw_scene_get_shape(scene, i);

    if (shape.kind != BW_SHAPE_CIRCLE && shape.kind != BW_SHAPE_CURVE)
      continue;
    shape.style = (BwStyle){0};
    shape.pen.layer = BW_LAYER_HIGHLIGHTS;
    shape.box = bw_box_grow(shape.box, shape.kind == BW_SHAPE_CIRCLE ? GLOW_MARGIN : 0);
    *bw_scene_get_shape(scene, n_kept++) = shape;
  }
  g_array_set_size(scene->shapes, n_kept);
}

/**
 * bw_finale_draw_merging:
 * @before: (nullable): the spelled-out DFA or the tree; not needed at a @share of 1
 *
 * Returns: (transfer full): a scene on the way to the minimal DFA
 */
BwScene *
bw_finale_draw_merging(const BwFinale *self, const BwScene *before, double share)
{
  g_autoptr(BwScene) members = draw_members(self, self->classes);

  if (share <= ARRIVAL)
    return bw_scene_blend(before, members, bw_ease(share, 0, ARRIVAL));

  g_autoptr(BwScene) minimal = bw_graph_draw(self->minimal, self->numbers);

  if (share >= 1)
    hide_shapes(members);
  for (guint i = 0; i < minimal->shapes->len; i++)
    bw_scene_copy_shape(members, minimal, bw_scene_get_shape(minimal, i))->pen.opacity =
        bw_ease(share, ARRIVAL, 1);
  return g_steal_pointer(&members);
}
