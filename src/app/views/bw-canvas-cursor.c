/* The keyboard on the canvas. In the tree the cursor is the selection, so that the other panes
 * follow it; the states of any other automaton have no counterparts there. */
#include "app/views/bw-canvas-private.h"

#include "diagram/figures/bw-tour.h"

static BwTour
get_tour(gpointer self)
{
  const double time = bw_player_get_time(bw_pane_get_player(self));

  return bw_pane_get_result(self) != NULL
             ? bw_film_get_tour(bw_explorer_get_film(bw_pane_get_explorer(self)), time)
             : (BwTour){bw_query_film_get_graph(bw_pane_get_query_film(self), time)};
}

static BwState
get_state(BwCursorView *view, BwTour tour)
{
  return bw_tour_settle(tour, tour.film != NULL
                                  ? bw_focus_get_selected(bw_pane_get_focus(view)).state
                                  : BW_CANVAS(view)->cursor);
}

static void
move(BwCursorView *view, BwMove move)
{
  BwCanvas *self = BW_CANVAS(view);
  const BwTour tour = get_tour(self);
  const BwState from = get_state(view, tour);

  if (from == BW_NO_STATE)
    return;

  const BwState to = bw_tour_move(tour, from, move);
  const BwPoint centre = bw_box_get_centre(bw_tour_locate(tour, to));

  if (!bw_boxes_touch(bw_box_grow(bw_scene_view_look(self, self->shown).box, -BW_STATE_RADIUS),
                      bw_box_around(centre, 0, 0)))
    bw_canvas_look_through(self, bw_canvas_centre_on(self, centre, self->shown.scale));
  if (tour.film != NULL)
    bw_focus_select(bw_pane_get_focus(self), bw_subject_of_state(to));
  else
    self->cursor = to;
}

static void
activate(BwCursorView *view)
{
  const BwTour tour = get_tour(view);
  const BwSubject fold = bw_tour_get_fold(tour, get_state(view, tour));

  if (fold.kind == BW_SUBJECT_NONE)
    return;
  BW_SCENE_VIEW_GET_CLASS(view)->click(BW_SCENE_VIEW(view), fold);
  bw_focus_select(bw_pane_get_focus(view), bw_subject_of_state(fold.state));
}

static char *
describe(BwCursorView *view, BwBox *place)
{
  const BwResult *result = bw_pane_get_result(view);
  const double time = bw_player_get_time(bw_pane_get_player(view));
  const BwTour tour = get_tour(view);
  const BwState state = get_state(view, tour);
  g_autofree char *caption = result != NULL
                                 ? bw_film_get_caption(result->film, time)
                                 : bw_query_film_get_caption(bw_pane_get_query_film(view), time);

  if (state == BW_NO_STATE)
    return g_steal_pointer(&caption);

  g_autofree char *arcs = bw_tour_describe(tour, state);

  *place = bw_tour_locate(tour, state);
  return g_strjoin(" ", arcs, caption, NULL);
}

void
bw_canvas_class_add_cursor(BwCursorViewClass *klass)
{
  klass->move = move;
  klass->activate = activate;
  klass->describe = describe;
}
