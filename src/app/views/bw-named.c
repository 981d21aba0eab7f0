/* Reaching widgets by their #GtkWidget:name, so that the window need not know the panes' parts. */
#include "app/views/bw-named.h"

static GPtrArray *
list_named(GtkWidget *root, const char *name)
{
  g_autoptr(GPtrArray) all = g_ptr_array_new();
  GPtrArray *named = g_ptr_array_new();

  g_ptr_array_add(all, root);
  for (guint i = 0; i < all->len; i++) {
    if (g_str_equal(gtk_widget_get_name(all->pdata[i]), name))
      g_ptr_array_add(named, all->pdata[i]);
    for (GtkWidget *child = gtk_widget_get_first_child(all->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling(child))
      g_ptr_array_add(all, child);
  }
  return named;
}

/* Shows or hides all widgets in @root that have this #GtkWidget:name. */
void
bw_show_named(GtkWidget *root, const char *name, gboolean shown)
{
  g_autoptr(GPtrArray) widgets = list_named(root, name);

  for (guint i = 0; i < widgets->len; i++)
    gtk_widget_set_visible(widgets->pdata[i], shown);
}

static GtkWidget *
find_shown(GtkWidget *root, const char *name)
{
  g_autoptr(GPtrArray) widgets = list_named(root, name);

  for (guint i = 0; i < widgets->len; i++) {
    if (gtk_widget_get_mapped(widgets->pdata[i]) && gtk_widget_is_sensitive(widgets->pdata[i]))
      return widgets->pdata[i];
  }
  return NULL;
}

/* Opens or focuses the control with this #GtkWidget:name, if one is on the screen. Controls that
 * are never shown together may share a name, and so a shortcut. */
void
bw_go_to_control(GtkWidget *root, const char *name)
{
  GtkWidget *control = find_shown(root, name);

  if (GTK_IS_MENU_BUTTON(control)) {
    gtk_menu_button_popup(GTK_MENU_BUTTON(control));
  } else if (GTK_IS_EXPANDER(control)) {
    gtk_expander_set_expanded(GTK_EXPANDER(control), TRUE);
    gtk_widget_child_focus(gtk_expander_get_child(GTK_EXPANDER(control)), GTK_DIR_TAB_FORWARD);
  } else if (control != NULL) {
    gtk_widget_grab_focus(control);
  }
}
