/* The guide and the list of shortcuts. Each is built when it is asked for. */
#include "app/bw-window-private.h"

#include "app/bw-shortcuts.h"

static void
present_help(BwWindow *self, GtkWindow *help)
{
  gtk_window_set_modal(help, TRUE);
  bw_window_present_dialog(self, help);
}

static void
show_guide(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(BW_RESOURCE("guide.ui"));
  GtkWidget *guide = GTK_WIDGET(gtk_builder_get_object(builder, "guide"));
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(guide, keys);
  present_help(self, GTK_WINDOW(guide));
}

static void
show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_help(self, bw_shortcuts_window_new());
}

void
bw_window_offer_help(BwWindow *self)
{
  static const GActionEntry actions[] = {{"help", show_guide}, {"shortcuts", show_shortcuts}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
