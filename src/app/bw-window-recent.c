/* The files that were last opened or saved. Their menu is made from their names alone, when it is
 * opened, so a file on a slow or absent disk delays nothing. */
#include "app/bw-window-private.h"

#include <glib/gi18n-lib.h>

#define KEY "recent-files"
#define MOST_FILES 8
#define LONGEST_FOLDER 40

/* None if the desktop's privacy settings switch the file history off. */
static GStrv
list_recent(BwWindow *self, gboolean *is_enabled)
{
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-recent-files-enabled", is_enabled,
               NULL);
  *is_enabled = *is_enabled && self->preferences != NULL;
  return *is_enabled ? g_settings_get_strv(self->preferences, KEY) : g_new0(char *, 1);
}

/* Puts @file first in the list, or takes it off. */
void
bw_window_set_recent(BwWindow *self, GFile *file, gboolean is_recent)
{
  gboolean is_enabled = FALSE;
  g_auto(GStrv) before = list_recent(self, &is_enabled);
  g_autofree char *uri = g_file_get_uri(file);
  const char *after[MOST_FILES + 1] = {is_recent ? uri : NULL};
  gsize n_files = is_recent ? 1 : 0;

  for (char **other = before; *other != NULL && n_files < MOST_FILES; other++) {
    if (!g_str_equal(*other, uri))
      after[n_files++] = *other;
  }
  if (is_enabled && !g_strv_equal(after, (const char *const *)before))
    g_settings_set_strv(self->preferences, KEY, after);
}

/* The name, and the end of its folder's. */
static char *
make_label(const char *uri)
{
  g_autoptr(GFile) file = g_file_new_for_uri(uri);
  g_autofree char *whole = g_file_get_parse_name(file);
  g_autofree char *name = g_path_get_basename(whole);
  g_autofree char *folder = g_path_get_dirname(whole);
  const glong excess = MAX(0, g_utf8_strlen(folder, -1) - LONGEST_FOLDER);
  GString *label = g_string_new(NULL);

  g_string_printf(label, "%s — %s%s", name, excess > 0 ? "…" : "",
                  g_utf8_offset_to_pointer(folder, excess));
  g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
  return g_string_free(label, FALSE);
}

static void
fill_menu(GtkMenuButton *button, gpointer self)
{
  gboolean is_enabled = FALSE;
  g_auto(GStrv) uris = list_recent(self, &is_enabled);
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) end = g_menu_new();

  for (char **uri = uris; *uri != NULL; uri++) {
    g_autofree char *label = make_label(*uri);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, "win.open-recent", "s", *uri);
    g_menu_append_item(menu, item);
  }
  if (*uris != NULL)
    g_menu_append(end, _("_Clear Recent Files"), "win.clear-recent");
  else
    g_menu_append(end, _("No Recent Files"), "win.none");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(end));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void
open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

  bw_window_open(self, file);
}

static void
clear_recent(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (BW_WINDOW(self)->preferences != NULL)
    g_settings_reset(BW_WINDOW(self)->preferences, KEY);
}

void
bw_window_offer_recent(BwWindow *self)
{
  static const GActionEntry actions[] = {{"open-recent", open_recent, "s"},
                                         {"clear-recent", clear_recent}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  gtk_menu_button_set_create_popup_func(self->recent_button, fill_menu, self, NULL);
}
