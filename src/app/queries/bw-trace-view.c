/* The trace of the player's turn, with its letters sliding into place. While letters commute it
 * keeps its room, so that the hypothesis above it stands still. */
#include "app/queries/bw-trace-view.h"

#define HEIGHT 100
#define MARGIN 6.0

struct _BwTraceView {
  BwSceneView parent_instance;
};

G_DEFINE_FINAL_TYPE(BwTraceView, bw_trace_view, BW_TYPE_SCENE_VIEW)

static BwScene *
draw(BwSceneView *view, const BwResult *unused, BwCamera *camera)
{
  const BwQueryFilm *film = bw_pane_get_query_film(view);
  g_autoptr(BwScene) at_rest =
      bw_query_film_draw_trace(film, bw_queries_get_turn(bw_pane_get_queries(view)));

  if (at_rest == NULL)
    return NULL;

  const BwBox bounds = bw_box_grow(bw_scene_get_bounds(at_rest), MARGIN);
  const double width = gtk_widget_get_width(GTK_WIDGET(view));
  const double fitting = MIN(width / bw_box_get_width(bounds),
                             gtk_widget_get_height(GTK_WIDGET(view)) / bw_box_get_height(bounds));

  camera->scale = MIN(camera->scale, fitting);
  camera->origin = (BwPoint){bw_box_get_centre(bounds).x - width / 2 / camera->scale, bounds.top};
  return bw_query_film_draw_trace(film, bw_player_get_time(bw_pane_get_player(view)));
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  *minimum = HEIGHT;
  *natural = (int)(HEIGHT * bw_scene_view_get_magnification(widget));
}

static void
show_result(BwPane *pane, const BwResult *unused)
{
  const BwQueryFilm *film = bw_pane_get_query_film(pane);

  gtk_widget_set_visible(GTK_WIDGET(pane), film != NULL && film->dialogue->has_traces);
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_connect(bw_pane_get_player(pane), "notify::time", G_CALLBACK(gtk_widget_queue_draw), pane);
}

static void
bw_trace_view_class_init(BwTraceViewClass *klass)
{
  GTK_WIDGET_CLASS(klass)->measure = measure;
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_PANE_CLASS(klass)->attach = attach;
}

static void
bw_trace_view_init(BwTraceView *self)
{
}
