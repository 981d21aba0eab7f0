/* The alignment in a scrolled window. Only the cells in view are ever drawn. */
#include "app/views/bw-grid-view.h"

#define SCROLL_STEP 36.0
#define END_MARGIN 8.0
#define CELL_GAP 4.0
#define SMALLEST_SCALE 0.65

struct _BwGridView {
  BwCursorView parent_instance;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  BwCell cursor;
};

typedef enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
} Property;

G_DEFINE_FINAL_TYPE_WITH_CODE(BwGridView, bw_grid_view, BW_TYPE_CURSOR_VIEW,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static const BwGrid *
get_grid(gpointer self)
{
  return bw_explorer_get_grid(bw_pane_get_explorer(self));
}

static double
get_extent(GtkWidget *widget, GtkOrientation orientation)
{
  const BwResult *result = bw_pane_get_result(widget);
  const BwBox bounds = result != NULL ? bw_grid_get_bounds(get_grid(widget)) : (BwBox){0};

  return (orientation == GTK_ORIENTATION_HORIZONTAL ? bounds.right : bounds.bottom) + END_MARGIN;
}

/* A few rows shrink a little rather than scroll. */
static double
get_scale(GtkWidget *widget)
{
  const double fitting =
      gtk_widget_get_height(widget) / get_extent(widget, GTK_ORIENTATION_VERTICAL);
  const double usual = bw_scene_view_get_magnification(widget);

  return fitting >= SMALLEST_SCALE ? MIN(fitting, usual) : usual;
}

static BwScene *
draw(BwSceneView *view, const BwResult *result, BwCamera *camera)
{
  const BwGridView *self = BW_GRID_VIEW(view);

  camera->scale = get_scale(GTK_WIDGET(view));
  camera->origin =
      (BwPoint){(int)gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
                (int)gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL])};
  return bw_grid_draw(get_grid(view), bw_scene_view_look(view, *camera).box);
}

/* The scrolled window decides on its bars by this, before it allocates. */
static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  const double scale = orientation == GTK_ORIENTATION_VERTICAL
                           ? SMALLEST_SCALE
                           : bw_scene_view_get_magnification(widget);

  *minimum = *natural = (int)MIN(get_extent(widget, orientation) * scale, G_MAXSHORT);
}

static void
configure(GtkWidget *widget, GtkOrientation orientation)
{
  GtkAdjustment *adjustment = BW_GRID_VIEW(widget)->adjustments[orientation];
  const double page = gtk_widget_get_size(widget, orientation) / get_scale(widget);

  gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0,
                           MAX(get_extent(widget, orientation), page), SCROLL_STEP, 0.8 * page,
                           page);
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  configure(widget, GTK_ORIENTATION_HORIZONTAL);
  configure(widget, GTK_ORIENTATION_VERTICAL);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  configure(GTK_WIDGET(pane), GTK_ORIENTATION_HORIZONTAL);
  configure(GTK_WIDGET(pane), GTK_ORIENTATION_VERTICAL);
  gtk_widget_queue_resize(GTK_WIDGET(pane));
  /* A target's newest word is the last. */
  if (result != NULL && result->trial != NULL)
    gtk_adjustment_set_value(BW_GRID_VIEW(pane)->adjustments[GTK_ORIENTATION_VERTICAL], G_MAXINT);
}

/* For a state, the first block that leads into it in the rows from @from on, or round again. */
static BwSubject
find_block(BwPane *pane, BwSubject state, guint from)
{
  const BwResult *result = bw_pane_get_result(pane);
  const BwExplorer *explorer = bw_pane_get_explorer(pane);
  const guint n_rows = bw_explorer_count_rows(explorer);

  for (guint i = 0; i < n_rows && state.state != BW_ROOT; i++) {
    BwSubject sample = bw_result_get_sample_subject(
        result, bw_explorer_get_row(explorer, (from + i) % n_rows).first);

    if (bw_subject_lights(state, sample, result->film->hypothesis.tree)) {
      sample.block = result->film->layout->spots[state.state].depth - 1;
      return sample;
    }
  }
  return BW_NO_SUBJECT;
}

static void
reveal(BwPane *pane, BwSubject selected)
{
  BwGridView *self = BW_GRID_VIEW(pane);
  const BwPoint headings = bw_grid_get_headings_size(get_grid(pane));
  GtkAdjustment *vertical = self->adjustments[GTK_ORIENTATION_VERTICAL];
  const guint top_row = (guint)(gtk_adjustment_get_value(vertical) /
                                bw_box_get_height(bw_grid_get_cell(get_grid(pane), 0, 0)));
  const BwSubject target =
      selected.kind == BW_SUBJECT_STATE ? find_block(pane, selected, top_row) : selected;

  if (target.kind == BW_SUBJECT_NONE || target.kind == BW_SUBJECT_PART)
    return;

  self->cursor =
      (BwCell){target.block, bw_explorer_find_row(bw_pane_get_explorer(pane), target.sample)};

  const BwBox cell = bw_grid_get_cell(get_grid(pane), self->cursor.row, self->cursor.column);

  gtk_adjustment_clamp_page(vertical, cell.top - headings.y, cell.bottom);
  if (selected.kind != BW_SUBJECT_SAMPLE)
    gtk_adjustment_clamp_page(self->adjustments[GTK_ORIENTATION_HORIZONTAL], cell.left - headings.x,
                              cell.right);
}

static void
move(BwCursorView *view, BwMove move)
{
  BwGridView *self = BW_GRID_VIEW(view);

  if (bw_explorer_count_rows(bw_pane_get_explorer(self)) == 0)
    return;
  self->cursor = bw_grid_settle(get_grid(self), bw_cell_move(self->cursor, move));
  bw_focus_select(bw_pane_get_focus(self), bw_grid_get_subject(get_grid(self), self->cursor));
}

static char *
describe(BwCursorView *view, BwBox *place)
{
  BwGridView *self = BW_GRID_VIEW(view);

  if (bw_explorer_count_rows(bw_pane_get_explorer(self)) == 0)
    return g_strdup("");
  self->cursor = bw_grid_settle(get_grid(self), self->cursor);
  *place = bw_box_grow(bw_grid_get_cell(get_grid(self), self->cursor.row, self->cursor.column),
                       -CELL_GAP);
  return bw_grid_describe(get_grid(self), self->cursor);
}

static void
on_explored(BwPane *pane)
{
  show_result(pane, bw_pane_get_result(pane));
}

static void
attach(BwPane *pane, BwSession *session)
{
  BW_PANE_CLASS(bw_grid_view_parent_class)->attach(pane, session);
  bw_connect(bw_session_get_explorer(session), "changed", G_CALLBACK(on_explored), pane);
}

static void
set_adjustment(BwGridView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **own = &self->adjustments[orientation];

  if (*own != NULL)
    g_signal_handlers_disconnect_by_data(*own, self);
  g_clear_object(own);
  *own = g_object_ref_sink(adjustment != NULL ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  bw_connect(*own, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object(value, BW_GRID_VIEW(object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment(BW_GRID_VIEW(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void
finalize(GObject *object)
{
  BwGridView *self = BW_GRID_VIEW(object);

  g_clear_object(&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object(&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  G_OBJECT_CLASS(bw_grid_view_parent_class)->finalize(object);
}

static void
bw_grid_view_class_init(BwGridViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->measure = measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->reveal = reveal;
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  BW_CURSOR_VIEW_CLASS(klass)->move = move;
  BW_CURSOR_VIEW_CLASS(klass)->describe = describe;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
bw_grid_view_init(BwGridView *self)
{
}
