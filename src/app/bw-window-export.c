/* Figures into files, and the expression onto the clipboard. */
#include "app/bw-window-private.h"

#include <glib/gi18n-lib.h>

#define STYLE_CHOICE "black-and-white"

static void
on_exported(GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr(BwWindow) self = data;
  g_autoptr(GError) error = NULL;

  if (!bw_session_export_finish(BW_SESSION(session), result, &error))
    bw_window_show_error(self, _("Could Not Export the Figure"), error);
  else if (!g_cancellable_is_cancelled(self->closing))
    bw_window_toast(self, _("Figure exported"));
  g_application_release(g_application_get_default());
}

/* A name without a known suffix gets that of the chosen type, unless that would replace a file
 * about which nobody was asked. */
static char *
complete_path(GtkFileChooser *chooser, const char *path)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter(chooser);
  const char *suffix = filter != NULL ? g_object_get_data(G_OBJECT(filter), "suffix") : NULL;
  g_autofree char *completed = g_strjoin(".", path, suffix != NULL ? suffix : "svg", NULL);
  BwImageFormat format = BW_IMAGE_SVG;

  if (bw_image_format_from_path(path, &format) || g_file_test(completed, G_FILE_TEST_EXISTS))
    return g_strdup(path);
  return g_steal_pointer(&completed);
}

static void
on_path_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *figure_name)
{
  g_autofree char *path =
      g_file_peek_path(file) != NULL ? complete_path(chooser, g_file_peek_path(file)) : NULL;
  BwFigure figure = BW_FIGURE_DFA;

  if (path == NULL) {
    bw_window_toast(self, _("Choose a place on this computer"));
    return;
  }
  bw_figure_from_name(g_variant_get_string(figure_name, NULL), &figure);
  self->black_and_white =
      g_strcmp0(gtk_file_chooser_get_choice(chooser, STYLE_CHOICE), "true") == 0;
  /* The file is finished even if the window is closed meanwhile. */
  g_application_hold(g_application_get_default());
  bw_session_export_async(self->session, figure,
                          self->black_and_white ? BW_THEME_BLACK_AND_WHITE : BW_THEME_LIGHT, path,
                          NULL, on_exported, g_object_ref(self));
}

static void
add_format(GtkFileChooser *chooser, BwImageFormat format)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  const char *suffix = bw_image_format_get_suffix(format);
  g_autofree char *name = g_ascii_strup(suffix, -1);

  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_suffix(filter, suffix);
  g_object_set_data(G_OBJECT(filter), "suffix", (gpointer)suffix);
  gtk_file_chooser_add_filter(chooser, filter);
}

/* Choosing another type changes the suffix of the name. */
static void
on_format_chosen(GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter(chooser);
  g_autofree char *name = gtk_file_chooser_get_current_name(chooser);
  BwImageFormat format = BW_IMAGE_SVG;

  if (filter == NULL || name == NULL || !bw_image_format_from_path(name, &format))
    return;
  *strrchr(name, '.') = '\0';

  g_autofree char *renamed =
      g_strjoin(".", name, g_object_get_data(G_OBJECT(filter), "suffix"), NULL);

  gtk_file_chooser_set_current_name(chooser, renamed);
}

void
bw_window_export(BwWindow *self, GVariant *figure_name)
{
  g_autofree char *name = g_strconcat(g_variant_get_string(figure_name, NULL), ".svg", NULL);
  BwFigure figure = BW_FIGURE_DFA;

  if (!bw_figure_from_name(g_variant_get_string(figure_name, NULL), &figure))
    return;

  GtkFileChooser *chooser =
      bw_window_new_chooser(self, _("Export Figure"), GTK_FILE_CHOOSER_ACTION_SAVE);

  for (BwImageFormat format = 0; format < BW_N_IMAGE_FORMATS; format++) {
    if (!bw_figure_is_animated(figure) || format == BW_IMAGE_SVG)
      add_format(chooser, format);
  }
  gtk_file_chooser_set_current_name(chooser, name);
  gtk_file_chooser_add_choice(chooser, STYLE_CHOICE, _("Black and white"), NULL, NULL);
  gtk_file_chooser_set_choice(chooser, STYLE_CHOICE, self->black_and_white ? "true" : "false");
  bw_window_run_chooser(self, on_path_chosen, figure_name);

  GtkFileChooser *dialog = bw_window_find_chooser_dialog(self);

  if (dialog != NULL)
    g_signal_connect(dialog, "notify::filter", G_CALLBACK(on_format_chosen), NULL);
}

static void
on_printed(GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr(BwWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = bw_session_print_finish(BW_SESSION(session), result, &error);

  if (text == NULL) {
    bw_window_show_error(self, _("Could Not Copy the Expression"), error);
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  bw_window_toast(self, _("Expression copied"));
}

void
bw_window_copy_expression(BwWindow *self)
{
  bw_session_print_async(self->session, self->closing, on_printed, g_object_ref(self));
}
