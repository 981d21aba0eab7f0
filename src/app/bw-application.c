/* Starting, opening files and quitting. Each window has a document of its own. */
#include "app/bw-application.h"

#include "app/bw-shortcuts.h"
#include "app/bw-styles.h"
#include "app/bw-window.h"
#include "bw-config.h"
#include "model/bw-draft.h"

#include <glib/gi18n-lib.h>

struct _BwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(BwApplication, bw_application, ADW_TYPE_APPLICATION)

static void
new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present(GTK_WINDOW(bw_window_new(application)));
}

/* Each window keeps its draft as it closes, and may refuse if it cannot. */
static void
quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

  for (const GList *window = windows; window != NULL; window = window->next)
    gtk_window_close(window->data);
}

static void
show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                        _("Blockwise"), "application-icon", BW_APP_ID, "version", BW_VERSION,
                        "license-type", GTK_LICENSE_MIT_X11, "comments",
                        _("See how a regular expression is learned from examples"), NULL);
}

static void
read_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, BW_APP_ID));
}

/* GTK would read it only for the first frame; now it is read while the window is built. */
static void
prepare_icons(void)
{
  g_autoptr(GTask) task =
      g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);

  g_task_run_in_thread(task, read_icon_theme);
}

static void
startup(GApplication *application)
{
  static const GActionEntry actions[] = {
      {"new-window", new_window}, {"quit", quit}, {"about", show_about}};

  G_APPLICATION_CLASS(bw_application_parent_class)->startup(application);
  prepare_icons();
  bw_follow_styles();
  g_set_application_name(_("Blockwise"));
  gtk_window_set_default_icon_name(BW_APP_ID);
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  bw_install_shortcuts(GTK_APPLICATION(application));
}

/* A window for each unsaved draft, or else what was last shown, or else the paper's example. */
static void
restore_windows(GtkApplication *application)
{
  g_auto(GStrv) drafts = bw_draft_list_unsaved();
  g_autofree char *last = bw_draft_dup_last_path();
  BwWindow *unused = NULL;
  gboolean any_restored = FALSE;

  for (char **path = drafts; *path != NULL; path++) {
    if (unused == NULL)
      unused = bw_window_new(application);
    if (bw_window_restore(unused, *path)) {
      gtk_window_present(GTK_WINDOW(g_steal_pointer(&unused)));
      any_restored = TRUE;
    }
  }
  if (!any_restored) {
    BwWindow *window = unused != NULL ? unused : bw_window_new(application);

    if (!bw_window_restore(window, last))
      bw_window_show_lesson(window, "running-example");
    gtk_window_present(GTK_WINDOW(window));
  } else if (unused != NULL) {
    gtk_window_destroy(GTK_WINDOW(unused));
  }
}

static void
activate(GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));

  if (window != NULL)
    gtk_window_present(window);
  else
    restore_windows(GTK_APPLICATION(application));
}

static void
open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr(GPtrArray) documents = g_ptr_array_new();

  for (int i = 0; i < n_files; i++) {
    if (bw_is_xml_file(files[i])) {
      g_ptr_array_add(documents, files[i]);
      continue;
    }

    BwWindow *window = bw_window_new(GTK_APPLICATION(application));

    bw_window_open(window, files[i]);
    gtk_window_present(GTK_WINDOW(window));
  }
  if (documents->len > 0) {
    BwWindow *window = bw_window_new(GTK_APPLICATION(application));

    bw_window_open_documents(window, documents);
    gtk_window_present(GTK_WINDOW(window));
  }
}

static int
handle_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("blockwise %s\n", BW_VERSION);
  return 0;
}

static void
bw_application_class_init(BwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  application_class->startup = startup;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->handle_local_options = handle_local_options;
}

static void
bw_application_init(BwApplication *self)
{
  g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
  g_application_add_main_option(G_APPLICATION(self), "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
}

/**
 * bw_application_new:
 *
 * Returns: (transfer full): the application, not yet running
 */
BwApplication *
bw_application_new(void)
{
  return g_object_new(BW_TYPE_APPLICATION, "application-id", BW_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
