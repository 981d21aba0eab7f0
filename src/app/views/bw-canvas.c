/* The film at the player's time. The camera frames it until the user takes over; after an edit,
 * both the camera and the states glide to their new places. */
#include "app/views/bw-canvas-private.h"

#include "diagram/figures/bw-automaton-shapes.h"
#include "diagram/scene/bw-scene-blend.h"

#include <math.h>

#define GLIDE_MILLISECONDS 380
#define MARGIN 14.0
#define LARGEST_FITTED_SCALE 1.35
#define SMALLEST_FITTED_SCALE 0.36
#define SMALLEST_FOLDED_SCALE 0.55
#define ROOM_FOR_OPENING 420.0
#define LEGIBLE_SCALE 0.7
#define LARGEST_SCALE 8.0

G_DEFINE_FINAL_TYPE(BwCanvas, bw_canvas, BW_TYPE_CURSOR_VIEW)

static BwPoint
get_size(BwCanvas *self)
{
  return (BwPoint){gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
}

static double
get_time(BwCanvas *self)
{
  return bw_player_get_time(bw_pane_get_player(self));
}

static const BwFilm *
get_film(BwCanvas *self)
{
  return bw_pane_get_queries(self) == NULL ? bw_explorer_get_film(bw_pane_get_explorer(self))
                                           : NULL;
}

static gboolean
shows_tree(BwCanvas *self, const BwFilm *film)
{
  return get_time(self) <= (film->parts != NULL ? BW_STAGE_NFA : BW_STAGE_DFA);
}

BwCamera
bw_canvas_centre_on(BwCanvas *self, BwPoint centre, double scale)
{
  const BwPoint size = get_size(self);

  return (BwCamera){{centre.x - size.x / 2 / scale, centre.y - size.y / 2 / scale}, scale};
}

static double
get_fitting_scale(BwCanvas *self, BwBox bounds)
{
  const BwPoint size = get_size(self);

  return MIN(MAX(size.x - 2 * MARGIN, 1) / bw_box_get_width(bounds),
             MAX(size.y - MARGIN, 1) / bw_box_get_height(bounds));
}

/* Whether all of the picture can be shown, and still be read. */
static gboolean
is_legible(BwCanvas *self, const BwFilm *film)
{
  return get_fitting_scale(self, shows_tree(self, film)
                                     ? film->layout->bounds
                                     : bw_film_get_bounds(film, get_time(self))) >=
         (film->folding != NULL ? SMALLEST_FOLDED_SCALE : SMALLEST_FITTED_SCALE);
}

static BwBox
get_hypothesis_bounds(BwCanvas *self)
{
  return bw_query_film_get_hypothesis_bounds(bw_pane_get_query_film(self), get_time(self));
}

/* Without a @film, it is a dialogue's hypothesis. */
static BwCamera
frame_picture(BwCanvas *self, const BwFilm *film)
{
  const BwBox bounds =
      film != NULL ? bw_film_get_bounds(film, get_time(self)) : get_hypothesis_bounds(self);
  const double scale = MIN(get_fitting_scale(self, bounds),
                           LARGEST_FITTED_SCALE * bw_scene_view_get_magnification(self));

  self->is_fitted = self->framing == BW_FRAMING_WHOLE || (self->framing == BW_FRAMING_LEGIBLE &&
                                                          (film == NULL || is_legible(self, film)));
  if (self->framing == BW_FRAMING_MANUAL)
    return self->manual;
  if (self->is_fitted)
    return bw_canvas_centre_on(self, bw_box_get_centre(bounds), scale);

  /* The root at the left edge, and above it as much as it leaves room for. */
  const double height = get_size(self).y / LEGIBLE_SCALE;
  const double top = MIN(bounds.top, bw_box_get_centre(bounds).y - height / 2);

  return (BwCamera){{bounds.left - MARGIN / LEGIBLE_SCALE, MAX(top, -0.7 * height)}, LEGIBLE_SCALE};
}

static BwScene *
draw(BwSceneView *view, const BwResult *result, BwCamera *camera)
{
  BwCanvas *self = BW_CANVAS(view);
  BwSession *session = bw_pane_get_session(self);
  const BwWordTest *test = result != NULL ? bw_session_get_word_test(session) : NULL;
  const gboolean gliding = adw_animation_get_state(self->glide) == ADW_ANIMATION_PLAYING;
  const double share = gliding ? adw_animation_get_value(self->glide) : 1;

  *camera = frame_picture(self, get_film(self));
  if (gliding)
    *camera = (BwCamera){bw_point_mix(self->glide_camera.origin, camera->origin, share),
                         1 / bw_mix(1 / self->glide_camera.scale, 1 / camera->scale, share)};
  self->shown = *camera;
  if (result != NULL)
    bw_session_set_view(session, bw_scene_view_look(self, *camera));

  g_autoptr(BwScene) frame =
      result != NULL
          ? bw_film_draw(get_film(self), get_time(self), bw_scene_view_look(self, *camera))
          : bw_query_film_draw_hypothesis(bw_pane_get_query_film(self), get_time(self));

  g_clear_pointer(&self->shown_scene, bw_scene_free);
  self->shown_scene = gliding && self->glide_scene != NULL
                          ? bw_scene_blend(self->glide_scene, frame, share)
                          : g_steal_pointer(&frame);

  BwScene *scene = bw_scene_new();

  bw_scene_add_section(scene, "automaton", self->shown_scene, (BwPoint){0, 0});
  if (test != NULL)
    bw_film_draw_test(get_film(self), scene, get_time(self), test);
  return scene;
}

/* Goes on from what is on the screen, so that one glide may interrupt another. */
static void
start_glide(BwCanvas *self, gboolean with_shapes)
{
  if (self->shown_scene != NULL) {
    g_clear_pointer(&self->glide_scene, bw_scene_free);
    self->glide_scene = with_shapes ? g_steal_pointer(&self->shown_scene) : NULL;
    self->glide_camera = self->shown;
    adw_animation_play(self->glide);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Hands the camera to the user, at once. */
void
bw_canvas_look_through(BwCanvas *self, BwCamera camera)
{
  adw_animation_skip(self->glide);
  self->framing = BW_FRAMING_MANUAL;
  self->manual = self->shown = camera;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
glide_to(BwCanvas *self, BwFraming framing, BwCamera camera)
{
  self->framing = framing;
  self->manual = camera;
  start_glide(self, FALSE);
}

/* Keeps the pixel at @pivot where it is. */
BwCamera
bw_canvas_zoom_camera(BwCanvas *self, BwCamera camera, double factor, BwPoint pivot)
{
  const BwResult *result = bw_pane_get_result(self);

  if (result == NULL && bw_pane_get_query_film(self) == NULL)
    return camera;

  const BwBox bounds =
      result != NULL ? get_film(self)->layout->bounds : get_hypothesis_bounds(self);
  const double smallest = MIN(get_fitting_scale(self, bounds), 1) / 2;
  const double scale = CLAMP(camera.scale * factor, smallest, LARGEST_SCALE);
  const double shift = 1 / camera.scale - 1 / scale;

  return (BwCamera){{camera.origin.x + pivot.x * shift, camera.origin.y + pivot.y * shift}, scale};
}

void
bw_canvas_zoom(BwCanvas *self, double factor)
{
  const BwCamera camera = self->framing == BW_FRAMING_MANUAL ? self->manual : self->shown;

  glide_to(self, BW_FRAMING_MANUAL,
           bw_canvas_zoom_camera(self, camera, factor,
                                 bw_point_mix((BwPoint){0, 0}, get_size(self), 0.5)));
}

/* Shows all of the picture, and goes on doing so as it changes. */
void
bw_canvas_fit(BwCanvas *self)
{
  glide_to(self, BW_FRAMING_WHOLE, self->manual);
}

/* For another document. */
void
bw_canvas_reset_view(BwCanvas *self)
{
  glide_to(self, BW_FRAMING_LEGIBLE, self->manual);
}

static void
on_explored(BwCanvas *self)
{
  bw_canvas_forget_overview(self);
  start_glide(self, TRUE);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BwCanvas *self = BW_CANVAS(pane);

  if (result == NULL)
    g_clear_pointer(&self->shown_scene, bw_scene_free);
  on_explored(self);
}

/* Unless all still fits, the state stays where it is, or moves left to show what has opened. */
static void
click(BwSceneView *view, BwSubject subject)
{
  BwCanvas *self = BW_CANVAS(view);

  if (subject.kind != BW_SUBJECT_FOLD) {
    BW_SCENE_VIEW_CLASS(bw_canvas_parent_class)->click(view, subject);
    return;
  }

  const BwPoint before = bw_tree_layout_get_centre(get_film(self)->layout, subject.state);
  const BwCamera camera = self->shown;
  const double scale = MAX(camera.scale, SMALLEST_FOLDED_SCALE);
  const double room = MAX(get_size(self).x / scale - ROOM_FOR_OPENING, 2 * BW_STATE_RADIUS);

  bw_focus_clear(bw_pane_get_focus(self));
  bw_explorer_toggle(bw_pane_get_explorer(self), subject);

  const BwPoint after = bw_tree_layout_get_centre(get_film(self)->layout, subject.state);

  self->framing = is_legible(self, get_film(self)) ? BW_FRAMING_LEGIBLE : BW_FRAMING_MANUAL;
  self->manual =
      (BwCamera){{after.x - MIN((before.x - camera.origin.x) * camera.scale / scale, room),
                  after.y - (before.y - camera.origin.y) * camera.scale / scale},
                 scale};
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  BwCanvas *self = BW_CANVAS(widget);
  const BwFilm *film = bw_pane_get_result(self) != NULL ? get_film(self) : NULL;

  GTK_WIDGET_CLASS(bw_canvas_parent_class)->snapshot(widget, snapshot);
  bw_canvas_snapshot_overview(
      self, snapshot, film,
      film != NULL && shows_tree(self, film) ? BW_STAGE_NFA : ceil(2 * get_time(self)) / 2);
}

static void
reveal(BwPane *pane, BwSubject selected)
{
  BwCanvas *self = BW_CANVAS(pane);

  bw_explorer_open_path(bw_pane_get_explorer(self), selected.state);

  const BwFilm *film = get_film(self);
  const BwCamera camera = frame_picture(self, film);
  const BwPoint centre = bw_tree_layout_get_centre(
      film->layout, bw_start_tree_get_shown(film->hypothesis.tree, selected.state));

  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && shows_tree(self, film) &&
      !bw_boxes_touch(bw_scene_view_look(self, camera).box, bw_box_around(centre, 0, 0))) {
    self->framing = BW_FRAMING_MANUAL;
    self->manual = bw_canvas_centre_on(self, centre, camera.scale);
    /* After an edit the states may be gliding already, and should go on. */
    start_glide(self, adw_animation_get_state(self->glide) == ADW_ANIMATION_PLAYING);
  }
}

static void
on_word_tested(BwCanvas *self)
{
  const BwWordTest *test = bw_session_get_word_test(bw_pane_get_session(self));

  if (test != NULL && bw_pane_get_result(self) != NULL)
    reveal(BW_PANE(self), bw_subject_of_state(test->trace.state));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
attach(BwPane *self, BwSession *session)
{
  BW_PANE_CLASS(bw_canvas_parent_class)->attach(self, session);
  bw_connect(bw_session_get_explorer(session), "changed", G_CALLBACK(on_explored), self);
  bw_connect(session, "notify::test-word", G_CALLBACK(on_word_tested), self);
  bw_connect(bw_pane_get_player(self), "notify::time", G_CALLBACK(gtk_widget_queue_draw), self);
}

static void
dispose(GObject *object)
{
  BwCanvas *self = BW_CANVAS(object);

  bw_canvas_forget_overview(self);
  g_clear_object(&self->glide);
  g_clear_pointer(&self->glide_scene, bw_scene_free);
  g_clear_pointer(&self->shown_scene, bw_scene_free);
  G_OBJECT_CLASS(bw_canvas_parent_class)->dispose(object);
}

static void
bw_canvas_class_init(BwCanvasClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_PANE_CLASS(klass)->reveal = reveal;
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  BW_SCENE_VIEW_CLASS(klass)->click = click;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  bw_canvas_class_add_cursor(BW_CURSOR_VIEW_CLASS(klass));
}

static void
on_glide(double share, gpointer self)
{
  gtk_widget_queue_draw(self);
}

static void
bw_canvas_init(BwCanvas *self)
{
  self->shown = self->manual = (BwCamera){{0, 0}, 1};
  self->glide = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, GLIDE_MILLISECONDS,
                                        adw_callback_animation_target_new(on_glide, self, NULL));
  bw_canvas_add_gestures(self);
}
