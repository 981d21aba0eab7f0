/* A new window has the size and the panes of the one that was closed last. */
#include "app/bw-window-private.h"

/* The lines between panes, named as in the templates of the window and of the Queries page. */
static const struct {
  const char *name;
  BwPage page;
} dividers[] = {
    {"input_divider", BW_PAGE_SAMPLES},      {"alignment_divider", BW_PAGE_SAMPLES},
    {"expression_divider", BW_PAGE_SAMPLES}, {"dialogue_divider", BW_PAGE_QUERIES},
    {"table_divider", BW_PAGE_QUERIES},
};

/* NULL if its page is not built yet. */
static GtkPaned *
find_divider(BwWindow *self, gsize index)
{
  GtkWidget *owner =
      dividers[index].page == BW_PAGE_QUERIES ? GTK_WIDGET(self->queries_page) : GTK_WIDGET(self);

  if (owner == NULL)
    return NULL;
  return GTK_PANED(
      gtk_widget_get_template_child(owner, G_OBJECT_TYPE(owner), dividers[index].name));
}

void
bw_window_restore_dividers(BwWindow *self, BwPage page)
{
  if (self->preferences == NULL)
    return;

  g_autoptr(GVariant) positions = g_settings_get_value(self->preferences, "dividers");
  int position = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(dividers); i++) {
    if (dividers[i].page == page && g_variant_lookup(positions, dividers[i].name, "i", &position))
      gtk_paned_set_position(find_divider(self, i), MAX(position, -1));
  }
}

void
bw_window_restore_geometry(BwWindow *self)
{
  int width = 0;
  int height = 0;

  if (self->preferences == NULL)
    return;
  g_settings_get(self->preferences, "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0 && MAX(width, height) <= G_MAXINT16 / 2)
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  if (g_settings_get_boolean(self->preferences, "maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  bw_window_restore_dividers(self, BW_PAGE_SAMPLES);
}

/* A line that was never dragged is left out, and goes on following the panes' contents. */
static void
save_dividers(BwWindow *self)
{
  g_autoptr(GVariant) before = g_settings_get_value(self->preferences, "dividers");
  g_auto(GVariantBuilder) positions = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{si}"));

  for (gsize i = 0; i < G_N_ELEMENTS(dividers); i++) {
    GtkPaned *divider = find_divider(self, i);
    gboolean is_set = FALSE;
    int position = 0;

    if (divider != NULL)
      g_object_get(divider, "position-set", &is_set, "position", &position, NULL);
    if (is_set || g_variant_lookup(before, dividers[i].name, "i", &position))
      g_variant_builder_add(&positions, "{si}", dividers[i].name, position);
  }
  g_settings_set_value(self->preferences, "dividers", g_variant_builder_end(&positions));
}

void
bw_window_save_geometry(BwWindow *self)
{
  int width = 0;
  int height = 0;

  if (self->preferences == NULL || self->presenting)
    return;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_settings_set(self->preferences, "window-size", "(ii)", width, height);
  g_settings_set_boolean(self->preferences, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
  save_dividers(self);
}
