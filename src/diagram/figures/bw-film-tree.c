/* The states and arcs of a frame. The work depends on the view, not on the tree: a subtree out of
 * sight is skipped, and one too small to make out is a single wedge. */
#include "diagram/figures/bw-film-private.h"

#include <math.h>

#define SMALLEST_SCALE_FOR_LABELS 0.3
#define SMALLEST_SCALE_FOR_STATES 0.06
#define TALLEST_WEDGE_PIXELS 12.0
#define CLOSEST_SIBLINGS_PIXELS 3.0
#define FARTHEST_EXACT_SIBLING 10000.0
#define CLOSEST_FAR_SIBLINGS 0.02 /* of their distance from the parent */
#define ARC_POINTS 10

static BwInk
get_ink(const BwFilm *film, BwState state)
{
  return bw_legend_get_ink(film->legend, film->hypothesis.tree->nodes[state].symbol);
}

/* Level out of the parent, a bend, and level again up to @gap before the state's centre. */
static void
trace_arc(const BwFilm *film, BwState state, double gap, BwPoint *points)
{
  const BwColumn *column = &film->layout->columns[film->layout->spots[state].depth];
  const BwPoint from =
      bw_tree_layout_get_centre(film->layout, film->hypothesis.tree->nodes[state].parent);
  const BwPoint to = bw_tree_layout_get_centre(film->layout, state);
  const double middle = (column->bend_start + column->bend_end) / 2;
  const BwPoint corners[] = {{from.x + BW_STATE_RADIUS, from.y},
                             {column->bend_start, from.y},
                             {column->bend_end, to.y},
                             {to.x - gap, to.y}};

  for (int i = 0; i < ARC_POINTS; i++)
    points[i] = bw_point_mix(corners[i / 3], corners[MIN(i / 3 + 1, 3)], i % 3 / 3.0);
  points[4] = (BwPoint){middle, from.y};
  points[5] = (BwPoint){middle, to.y};
}

static void
draw_arc(const BwFrame *frame, BwState state, double growth)
{
  const gboolean detailed = frame->view.scale >= SMALLEST_SCALE_FOR_LABELS;
  BwPoint points[ARC_POINTS];

  trace_arc(frame->film, state, detailed ? BW_STATE_RADIUS + BW_ARROWHEAD_LENGTH : -BW_STATE_RADIUS,
            points);
  bw_scene_set_pen_for(frame->scene, BW_LAYER_ARCS, bw_film_get_place(frame->film, state),
                       BW_PART_ARC, MIN(1, 6 * growth));
  if (detailed) {
    const gboolean is_shared =
        bw_start_tree_get_next_twin(frame->film->hypothesis.tree, state) != BW_NO_STATE;

    bw_draw_arrow(frame->scene, points, ARC_POINTS,
                  is_shared ? BW_INK_DIM : get_ink(frame->film, state), growth);
    if (frame->film->traffic != NULL)
      bw_frame_draw_traffic(frame, state, points, ARC_POINTS, growth);
    return;
  }
  bw_curve_shorten(points, ARC_POINTS, growth);
  bw_scene_add_curve(
      frame->scene, points, ARC_POINTS,
      (BwStyle){.stroke = get_ink(frame->film, state), .line_width = 1 / frame->view.scale});
}

static void
draw_state(const BwFrame *frame, BwState state, double growth)
{
  const BwFilm *film = frame->film;
  const BwPlace place = bw_film_get_place(film, state);
  const gboolean is_final = film->hypothesis.tree->nodes[state].is_final;
  const gboolean loops = bw_hypothesis_get_atom(film->hypothesis, state).loop > 0;

  if (frame->view.scale >= SMALLEST_SCALE_FOR_LABELS) {
    bw_draw_state(frame->scene, place, state, is_final, growth);
    if (film->node_labels != NULL)
      bw_node_labels_draw(film->node_labels, frame->scene, state, place, bw_ease(growth, 0.6, 1));
    if (loops)
      bw_draw_loop(frame->scene, place, get_ink(film, state),
                   bw_ease(bw_frame_get_progress(frame, BW_STAGE_DFA, state), 0.15, 1));
    if (state != BW_ROOT)
      bw_frame_draw_labels(frame, state);
  } else if (frame->view.scale >= SMALLEST_SCALE_FOR_STATES || state == BW_ROOT) {
    bw_scene_set_pen_for(frame->scene, BW_LAYER_STATES, place, BW_PART_STATE, growth);
    bw_scene_add_circle(frame->scene, place.centre, BW_STATE_RADIUS,
                        (BwStyle){.fill = is_final ? BW_INK_TEXT : BW_INK_RULE});
  }
}

/* Stands for all that has grown below @state. */
static void
draw_wedge(const BwFrame *frame, BwState state)
{
  const BwTreeLayout *layout = frame->film->layout;
  const BwSpot *spot = &layout->spots[state];
  const BwStep *step = frame->moment.step;
  const BwPlace place = bw_film_get_place(frame->film, state);
  double right = layout->columns[spot->deepest].state_x;

  if (step->stage == BW_STAGE_TREE && step->kind == BW_STEP_LEVELS)
    right =
        MIN(right, bw_mix(layout->columns[step->first - 1].state_x,
                          layout->columns[step->last].state_x, bw_ease(frame->moment.share, 0, 1)));

  const BwPoint corners[] = {place.centre, {right, spot->top}, {right, spot->bottom}};
  const BwInk ink = get_ink(frame->film, state);

  bw_scene_set_pen_for(frame->scene, BW_LAYER_ARCS, place, BW_PART_PIECES, right > place.centre.x);
  bw_scene_add_polygon(frame->scene, corners, G_N_ELEMENTS(corners),
                       (BwStyle){bw_ink_get_tint(ink), ink, 1 / frame->view.scale});
}

/* Of many siblings that are close together, or far out of sight, one arc stands for the others. */
static gboolean
is_crowded(const BwFrame *frame, BwState state, BwState last_drawn, gboolean in_view)
{
  const BwTreeNode *nodes = frame->film->hypothesis.tree->nodes;
  const BwSpot *spots = frame->film->layout->spots;
  const double distance = spots[state].y - spots[last_drawn].y;
  const double rise = fabs(spots[state].y - spots[nodes[state].parent].y);

  if (last_drawn == BW_ROOT || nodes[last_drawn].parent != nodes[state].parent)
    return FALSE;
  if (in_view)
    return distance * frame->view.scale < CLOSEST_SIBLINGS_PIXELS;
  return rise > FARTHEST_EXACT_SIBLING && distance < CLOSEST_FAR_SIBLINGS * rise;
}

/* The label of a loop can reach far beyond its state. */
static double
get_right_edge(const BwTreeLayout *layout, guint32 depth)
{
  return depth + 1 < layout->n_columns ? layout->columns[depth + 1].bend_start
                                       : layout->bounds.right;
}

/* Draws @state and its arc as far as they are in @view. */
static void
draw_branch(const BwFrame *frame, BwState state, BwBox view)
{
  const BwTreeLayout *layout = frame->film->layout;
  const BwSpot *spot = &layout->spots[state];
  const BwPoint from =
      bw_tree_layout_get_centre(layout, frame->film->hypothesis.tree->nodes[state].parent);
  const double progress = bw_frame_get_progress(frame, BW_STAGE_TREE, state);
  const BwBox own = {from.x, MIN(from.y, spot->y - BW_LOOP_LABEL_RISE),
                     get_right_edge(layout, spot->depth), MAX(from.y, spot->y)};

  if (progress <= 0 || !bw_boxes_touch(view, own))
    return;
  draw_arc(frame, state, bw_ease(progress, 0.15, 0.85));
  if (spot->y >= view.top && spot->y - BW_LOOP_LABEL_RISE <= view.bottom)
    draw_state(frame, state, bw_ease(progress, 0.55, 1));
}

/* Draws what can be seen of @state. Returns whether to go on into its subtree. */
static gboolean
visit(const BwFrame *frame, BwState state, BwState *last_skipped)
{
  const BwTreeLayout *layout = frame->film->layout;
  const BwSpot *spot = &layout->spots[state];
  const BwBox view = bw_box_grow(frame->view.box, 2 * BW_STATE_RADIUS);
  const BwPoint from =
      bw_tree_layout_get_centre(layout, frame->film->hypothesis.tree->nodes[state].parent);
  const double progress = bw_frame_get_progress(frame, BW_STAGE_TREE, state);
  const gboolean in_view = bw_boxes_touch(
      view, (BwBox){from.x, spot->top, get_right_edge(layout, spot->deepest), spot->bottom});
  const gboolean is_tiny = frame->view.scale < SMALLEST_SCALE_FOR_STATES &&
                           (spot->bottom - spot->top) * frame->view.scale < TALLEST_WEDGE_PIXELS;

  if (progress <= 0 || !bw_start_tree_shows(frame->film->hypothesis.tree, state))
    return FALSE;
  if (is_tiny || !in_view) {
    if (is_crowded(frame, state, *last_skipped, in_view))
      return FALSE;
    *last_skipped = state;
  }
  draw_branch(frame, state, view);
  if (is_tiny && in_view)
    draw_wedge(frame, state);
  return in_view && !is_tiny;
}

void
bw_frame_draw_tree(const BwFrame *frame)
{
  const BwStartTree *tree = frame->film->hypothesis.tree;
  BwState last_skipped = BW_ROOT;

  bw_draw_start_arrow(frame->scene, bw_film_get_place(frame->film, BW_ROOT));
  draw_state(frame, BW_ROOT, 1);
  if (frame->film->folding != NULL) {
    const GArray *states = frame->film->folding->states;

    for (guint i = 1; i < states->len; i++)
      draw_branch(frame, g_array_index(states, BwState, i),
                  bw_box_grow(frame->view.box, 2 * BW_STATE_RADIUS));
    bw_frame_draw_folds(frame);
    return;
  }
  for (BwState state = 1; state < tree->n_states;)
    state = visit(frame, state, &last_skipped) ? state + 1 : tree->ends[state];
}
