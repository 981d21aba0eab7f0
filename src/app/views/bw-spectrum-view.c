#include "app/views/bw-spectrum-view.h"

#include "diagram/plots/bw-plots.h"
#include "diagram/plots/bw-spectrum-chart.h"

#define TALLEST_CHART 200

struct _BwSpectrumView {
  BwSceneView parent_instance;
  BwState state;
};

G_DEFINE_FINAL_TYPE(BwSpectrumView, bw_spectrum_view, BW_TYPE_SCENE_VIEW)

/* A state of the present result; the root for no chart. */
void
bw_spectrum_view_set_state(BwSpectrumView *self, BwState state)
{
  if (self->state != state)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->state = state;
}

static BwScene *
draw(BwSceneView *view, const BwResult *result, BwCamera *camera)
{
  const BwState state = BW_SPECTRUM_VIEW(view)->state;
  const BwBox seen = bw_scene_view_look(view, *camera).box;
  const BwPoint room = {seen.right, seen.bottom};
  const BwPoint size = bw_plot_choose_size(room, TALLEST_CHART);

  if (state == BW_ROOT)
    return NULL;

  BwScene *scene =
      bw_draw_spectrum_chart(result->film->alignment, result->film->legend, state, size.x, size.y);

  camera->scale *= bw_scene_get_fitting_scale(scene, room);
  return scene;
}

static void
bw_spectrum_view_class_init(BwSpectrumViewClass *klass)
{
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
}

static void
bw_spectrum_view_init(BwSpectrumView *self)
{
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
