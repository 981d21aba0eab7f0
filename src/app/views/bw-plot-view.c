/* One plot of a target's study. A click on a point of the lattice puts its word to the test. */
#include "app/views/bw-plot-view.h"

#define TALLEST_PLOT 300

struct _BwPlotView {
  BwCursorView parent_instance;
  BwPlot plot;
  BwCell cursor; /* in the lattice */
};

G_DEFINE_FINAL_TYPE(BwPlotView, bw_plot_view, BW_TYPE_CURSOR_VIEW)

void
bw_plot_view_set_plot(BwPlotView *self, BwPlot plot)
{
  self->plot = plot;
  gtk_widget_set_focusable(GTK_WIDGET(self), plot == BW_PLOT_LATTICE);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static BwScene *
draw(BwSceneView *view, const BwResult *result, BwCamera *camera)
{
  const BwBox seen = bw_scene_view_look(view, *camera).box;
  const BwPoint room = {seen.right, seen.bottom};

  if (result->trial == NULL)
    return NULL;

  BwScene *scene = bw_plot_draw(BW_PLOT_VIEW(view)->plot, result->trial->study,
                                result->film->legend, bw_plot_choose_size(room, TALLEST_PLOT));

  camera->scale *= bw_scene_get_fitting_scale(scene, room);
  return scene;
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

static gboolean
has_point(BwCursorView *view, BwCell cell)
{
  return !bw_box_is_empty(bw_scene_locate(bw_scene_view_get_scene(view), cell));
}

/* The lattice's rows count upwards. */
static void
move(BwCursorView *view, BwMove move)
{
  BwPlotView *self = BW_PLOT_VIEW(view);
  const BwMove downwards = move == BW_MOVE_DOWN ? BW_MOVE_UP : move;
  const BwCell next = bw_cell_move(self->cursor, move == BW_MOVE_UP ? BW_MOVE_DOWN : downwards);

  if (has_point(view, next))
    self->cursor = next;
}

static void
activate(BwCursorView *view)
{
  if (has_point(view, BW_PLOT_VIEW(view)->cursor))
    click(BW_SCENE_VIEW(view), bw_subject_of_cell(BW_PLOT_VIEW(view)->cursor));
}

static char *
describe(BwCursorView *view, BwBox *place)
{
  BwPlotView *self = BW_PLOT_VIEW(view);
  const BwResult *result = bw_pane_get_result(view);

  if (!has_point(view, self->cursor))
    self->cursor = (BwCell){0, 0};
  *place = bw_scene_locate(bw_scene_view_get_scene(view), self->cursor);
  return bw_box_is_empty(*place)
             ? bw_plot_get_title(self->plot, result->trial->study, result->film->legend)
             : bw_lattice_describe(result->trial->study->lattice, result->film->legend,
                                   self->cursor);
}

static void
bw_plot_view_class_init(BwPlotViewClass *klass)
{
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  BW_SCENE_VIEW_CLASS(klass)->click = click;
  BW_CURSOR_VIEW_CLASS(klass)->move = move;
  BW_CURSOR_VIEW_CLASS(klass)->describe = describe;
  BW_CURSOR_VIEW_CLASS(klass)->activate = activate;
}

static void
bw_plot_view_init(BwPlotView *self)
{
}
