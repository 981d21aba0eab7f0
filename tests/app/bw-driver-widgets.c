/* Finding widgets as a screen reader would, and seeing what they show. */
#include "app/bw-driver.h"

/* The accessible name, or else the text of a label or a button, or else "". */
char *
bw_dup_name(GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  const char *text = NULL;

  if (GTK_IS_LABEL(widget))
    text = gtk_label_get_text(GTK_LABEL(widget));
  else if (GTK_IS_INSCRIPTION(widget))
    text = gtk_inscription_get_text(GTK_INSCRIPTION(widget));
  else if (gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)) {
    /* GTK has no getter, but this check returns the value if it is not the expected one. */
    char *name = gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");

    if (name != NULL)
      return name;
  }
  return g_strdup(text != NULL ? text : "");
}

/* The mapped widget after @widget in preorder, inside @root. */
static GtkWidget *
get_next(GtkWidget *root, GtkWidget *widget)
{
  do {
    GtkWidget *next = gtk_widget_get_mapped(widget) ? gtk_widget_get_first_child(widget) : NULL;

    for (; next == NULL && widget != root; widget = gtk_widget_get_parent(widget))
      next = gtk_widget_get_next_sibling(widget);
    widget = next;
  } while (widget != NULL && !gtk_widget_get_mapped(widget));
  return widget;
}

/* The first widget on the screen with this type and name, or NULL. Either may be NULL for any. */
GtkWidget *
bw_find_in(GtkWidget *root, const char *type_name, const char *name)
{
  for (GtkWidget *widget = root; widget != NULL; widget = get_next(root, widget)) {
    g_autofree char *own_name = bw_dup_name(widget);

    if ((type_name == NULL || g_type_is_a(G_OBJECT_TYPE(widget), g_type_from_name(type_name))) &&
        (name == NULL || g_str_equal(name, own_name)))
      return widget;
  }
  return NULL;
}

/* Likewise in the window, where it must be. */
GtkWidget *
bw_find(const char *type_name, const char *name)
{
  GtkWidget *widget = bw_find_in(bw_window(), type_name, name);

  if (widget == NULL)
    g_error("The window shows no %s named “%s”", type_name != NULL ? type_name : "widget",
            name != NULL ? name : "anything");
  return widget;
}

gboolean
bw_shows(const char *part_of_a_label)
{
  for (GtkWidget *widget = bw_window(); widget != NULL; widget = get_next(bw_window(), widget)) {
    if (GTK_IS_LABEL(widget) &&
        strstr(gtk_label_get_text(GTK_LABEL(widget)), part_of_a_label) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* What was last drawn of @widget, so that a forgotten redraw shows; NULL for nothing. */
GskRenderNode *
bw_record(GtkWidget *widget)
{
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
  GtkSnapshot *snapshot = gtk_snapshot_new();

  gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                         gdk_paintable_get_intrinsic_height(paintable));
  return gtk_snapshot_free_to_node(snapshot);
}

/* The same as pixels. */
cairo_surface_t *
bw_paint(GtkWidget *widget)
{
  g_autoptr(GskRenderNode) node = bw_record(widget);
  graphene_rect_t bounds;

  g_assert_true(gtk_widget_compute_bounds(widget, widget, &bounds));

  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)bounds.size.width,
                                                        (int)bounds.size.height);
  cairo_t *cr = cairo_create(picture);

  if (node != NULL)
    gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(picture);
  return picture;
}

/* Does nothing unless BLOCKWISE_SCREENSHOTS names a folder. */
void
bw_save_screenshot(const char *name)
{
  const char *folder = g_getenv("BLOCKWISE_SCREENSHOTS");

  if (folder == NULL)
    return;
  bw_settle();

  g_autofree char *base = g_strdelimit(g_strconcat(name, ".png", NULL), "/", '-');
  g_autofree char *path = g_build_filename(folder, base, NULL);
  cairo_surface_t *picture = bw_paint(bw_window());

  g_assert_no_errno(g_mkdir_with_parents(folder, 0777));
  g_assert_cmpint(cairo_surface_write_to_png(picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy(picture);
}
