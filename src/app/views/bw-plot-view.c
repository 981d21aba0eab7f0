/* One plot of a target's study. A click on a point of the lattice puts its word to the test. */
#include "app/views/bw-plot-view.h"

#define TALLEST_PLOT 300

struct _BwPlotView {
  BwSceneView parent_instance;
  BwPlot plot;
};

G_DEFINE_FINAL_TYPE(BwPlotView, bw_plot_view, BW_TYPE_SCENE_VIEW)

void
bw_plot_view_set_plot(BwPlotView *self, BwPlot plot)
{
  self->plot = plot;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static BwScene *
draw(BwSceneView *view, const BwResult *result, BwCamera *camera)
{
  const BwBox room = bw_scene_view_look(view, *camera).box;

  if (result->trial == NULL)
    return NULL;
  return bw_plot_draw(BW_PLOT_VIEW(view)->plot, result->trial->study, result->film->legend,
                      (BwPoint){room.right, MIN(room.bottom, TALLEST_PLOT)});
}

static void
click(BwSceneView *view, BwSubject subject)
{
  if (subject.kind != BW_SUBJECT_POINT)
    return;

  const BwResult *result = bw_pane_get_result(view);
  g_autoptr(GArray) blocks =
      bw_lattice_spell(result->trial->study->lattice, subject.sample, subject.block);

  bw_session_test_word(bw_pane_get_session(view), bw_word_of_blocks(blocks));
}

static void
bw_plot_view_class_init(BwPlotViewClass *klass)
{
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  BW_SCENE_VIEW_CLASS(klass)->click = click;
}

static void
bw_plot_view_init(BwPlotView *self)
{
}
