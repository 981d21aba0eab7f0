/* The observation table at the player's turn, in a viewport, which it scrolls to what is marked. */
#include "app/queries/bw-table-view.h"

#define MARGIN 8.0
#define CONTEXT 36.0 /* that is kept in view round a mark */

struct _BwTableView {
  BwCursorView parent_instance;
  BwScene *table;
  BwPoint size;
  guint turn;
  BwCell cursor;
  char *reading; /* of that cell */
};

G_DEFINE_FINAL_TYPE(BwTableView, bw_table_view, BW_TYPE_CURSOR_VIEW)

static GtkAdjustment *
get_vertical(gpointer self)
{
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(self)));
}

static BwScene *
draw(BwSceneView *view, const BwResult *unused, BwCamera *camera)
{
  BwScene *scene = bw_scene_new();

  bw_scene_add_section(scene, "table", BW_TABLE_VIEW(view)->table, (BwPoint){0, 0});
  bw_query_table_pin_headings(scene, BW_TABLE_VIEW(view)->table,
                              gtk_adjustment_get_value(get_vertical(view)) / camera->scale);
  return scene;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  const BwPoint size = BW_TABLE_VIEW(widget)->size;

  *natural = (int)((orientation == GTK_ORIENTATION_HORIZONTAL ? size.x : size.y) *
                   bw_scene_view_get_magnification(widget));
  *minimum = *natural;
}

/* The viewport learns of the new size only when it is next laid out. */
static void
scroll_to(BwTableView *self, GtkAdjustment *adjustment, double place, double size)
{
  const double scale = bw_scene_view_get_magnification(self);

  if (gtk_adjustment_get_page_size(adjustment) == 0)
    return;
  gtk_adjustment_set_upper(adjustment, MAX(size * scale, gtk_adjustment_get_page_size(adjustment)));
  gtk_adjustment_clamp_page(adjustment, (place - CONTEXT) * scale, (place + CONTEXT) * scale);
}

static void
reveal(BwTableView *self, BwPoint place)
{
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));

  scroll_to(self, gtk_scrollable_get_hadjustment(viewport), place.x, self->size.x);
  scroll_to(self, get_vertical(self), place.y, self->size.y);
}

static void
reveal_mark(BwTableView *self)
{
  for (guint i = 0; i < self->table->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(self->table, i);

    if (shape->pen.layer == BW_LAYER_HIGHLIGHTS) {
      reveal(self, bw_shape_get_anchor(shape));
      return;
    }
  }
}

static void
move(BwCursorView *view, BwMove move)
{
  BwTableView *self = BW_TABLE_VIEW(view);
  const BwCell next = bw_cell_move(self->cursor, move);
  const BwBox place = bw_scene_locate(self->table, next);

  if (bw_box_is_empty(place))
    return;
  self->cursor = next;
  g_clear_pointer(&self->reading, g_free);
  reveal(self, bw_box_get_centre(place));
}

static char *
describe(BwCursorView *view, BwBox *place)
{
  BwTableView *self = BW_TABLE_VIEW(view);

  if (bw_box_is_empty(bw_scene_locate(self->table, self->cursor)))
    self->cursor = (BwCell){0, 0};
  *place = bw_scene_locate(self->table, self->cursor);
  if (bw_box_is_empty(*place))
    return g_strdup("");
  if (self->reading == NULL)
    self->reading =
        bw_query_film_describe_cell(bw_pane_get_query_film(self), self->turn, self->cursor);
  return g_strdup(self->reading);
}

static void
show_result(BwPane *pane, const BwResult *unused)
{
  BwTableView *self = BW_TABLE_VIEW(pane);
  const BwQueryFilm *film = bw_pane_get_query_film(pane);

  g_clear_pointer(&self->table, bw_scene_free);
  g_clear_pointer(&self->reading, g_free);
  self->turn = bw_queries_get_turn(bw_pane_get_queries(pane));
  if (film == NULL)
    return;
  self->table = bw_query_film_draw_table(film, self->turn);

  const BwBox bounds = bw_scene_get_bounds(self->table);

  self->size = (BwPoint){bounds.right + MARGIN, bounds.bottom + MARGIN};
  reveal_mark(self);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void
on_time(BwTableView *self)
{
  if (self->turn != bw_queries_get_turn(bw_pane_get_queries(self)))
    show_result(BW_PANE(self), NULL);
}

static void
attach(BwPane *pane, BwSession *session)
{
  BW_PANE_CLASS(bw_table_view_parent_class)->attach(pane, session);
  bw_connect(get_vertical(pane), "value-changed", G_CALLBACK(gtk_widget_queue_draw), pane);
  bw_connect(bw_pane_get_player(pane), "notify::time", G_CALLBACK(on_time), pane);
}

static void
finalize(GObject *object)
{
  g_clear_pointer(&BW_TABLE_VIEW(object)->table, bw_scene_free);
  g_free(BW_TABLE_VIEW(object)->reading);
  G_OBJECT_CLASS(bw_table_view_parent_class)->finalize(object);
}

static void
bw_table_view_class_init(BwTableViewClass *klass)
{
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  BW_CURSOR_VIEW_CLASS(klass)->move = move;
  BW_CURSOR_VIEW_CLASS(klass)->describe = describe;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  GTK_WIDGET_CLASS(klass)->measure = measure;
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void
bw_table_view_init(BwTableView *self)
{
}
