/* Figures, automata and schemas into files. */
#include "app/bw-window-private.h"

#include <glib/gi18n-lib.h>

#define STYLE_CHOICE "black-and-white"

static void
on_exported(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(BwWindow) self = data;
  g_autoptr(GError) error = NULL;

  if (!bw_export_finish(result, &error))
    bw_window_show_error(self, _("Could Not Export"), error);
  else if (!g_cancellable_is_cancelled(self->closing))
    bw_window_toast(self, _("Exported"));
  g_application_release(g_application_get_default());
}

/* A name without a known suffix gets that of the chosen type, unless that would replace a file
 * about which nobody was asked. A sandbox may write only the very name that was chosen. */
static char *
complete_path(GtkFileChooser *chooser, const char *path, gboolean has_suffix)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter(chooser);
  const char *suffix = filter != NULL ? g_object_get_data(G_OBJECT(filter), "suffix") : NULL;
  g_autofree char *completed = g_strjoin(".", path, suffix != NULL ? suffix : "svg", NULL);

  if (has_suffix || g_file_test(completed, G_FILE_TEST_EXISTS) ||
      g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS))
    return g_strdup(path);
  return g_steal_pointer(&completed);
}

/* Unless @file is elsewhere, its path. The file will be finished even if the window is closed. */
static const char *
begin_export(BwWindow *self, GFile *file)
{
  if (g_file_peek_path(file) == NULL)
    bw_window_toast(self, _("Choose a place on this computer"));
  else
    g_application_hold(g_application_get_default());
  return g_file_peek_path(file);
}

/* Likewise for a figure, with its suffix; and notes the choice of format and colours. */
static char *
begin_figure(BwWindow *self, GtkFileChooser *chooser, GFile *file)
{
  const char *chosen = begin_export(self, file);

  if (chosen == NULL)
    return NULL;
  self->black_and_white =
      g_strcmp0(gtk_file_chooser_get_choice(chooser, STYLE_CHOICE), "true") == 0;

  char *path =
      complete_path(chooser, chosen, bw_image_format_from_path(chosen, &self->image_format));

  bw_image_format_from_path(path, &self->image_format);
  return path;
}

static BwTheme
get_export_theme(const BwWindow *self)
{
  return self->black_and_white ? BW_THEME_BLACK_AND_WHITE : BW_THEME_LIGHT;
}

static void
on_path_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *figure_name)
{
  g_autofree char *path = begin_figure(self, chooser, file);
  BwFigure figure = BW_FIGURE_DFA;

  bw_figure_from_name(g_variant_get_string(figure_name, NULL), &figure);
  if (path != NULL)
    bw_session_export_async(self->session, figure, get_export_theme(self), path, NULL, on_exported,
                            g_object_ref(self));
}

static void
on_query_path_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *figure_name)
{
  g_autofree char *path = begin_figure(self, chooser, file);
  const gboolean is_table = g_str_equal(g_variant_get_string(figure_name, NULL), "table");

  if (path != NULL)
    bw_session_export_query_async(self->session,
                                  is_table ? BW_QUERY_FIGURE_TABLE : BW_QUERY_FIGURE_HYPOTHESIS,
                                  get_export_theme(self), path, on_exported, g_object_ref(self));
}

/* Goes on from bw_window_choose_figure_file(). */
void
bw_window_export_glushkov(BwWindow *self, GtkFileChooser *chooser, GFile *file,
                          BwAnalysis *analysis)
{
  g_autofree char *path = begin_figure(self, chooser, file);

  if (path != NULL)
    bw_analysis_export_async(analysis, get_export_theme(self), path, on_exported,
                             g_object_ref(self));
}

static void
add_format(GtkFileChooser *chooser, const char *suffix, gboolean is_chosen)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  g_autofree char *name = g_str_equal(suffix, "tex") ? g_strdup("TikZ") : g_ascii_strup(suffix, -1);

  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_suffix(filter, suffix);
  g_object_set_data(G_OBJECT(filter), "suffix", (gpointer)suffix);
  gtk_file_chooser_add_filter(chooser, filter);
  if (is_chosen)
    gtk_file_chooser_set_filter(chooser, filter);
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

/* Asks for a file, its format and whether to use colours. */
void
bw_window_choose_figure_file(BwWindow *self, const char *stem, gboolean is_animated,
                             BwChosenFunc func, GVariant *argument)
{
  const BwImageFormat first = is_animated ? BW_IMAGE_SVG : self->image_format;
  g_autofree char *name = g_strjoin(".", stem, bw_image_format_get_suffix(first), NULL);
  GtkFileChooser *chooser =
      bw_window_new_chooser(self, _("Export Figure"), GTK_FILE_CHOOSER_ACTION_SAVE);

  for (BwImageFormat format = 0; format < BW_N_IMAGE_FORMATS; format++) {
    if (!is_animated || format == BW_IMAGE_SVG)
      add_format(chooser, bw_image_format_get_suffix(format), format == first);
  }
  gtk_file_chooser_set_current_name(chooser, name);
  gtk_file_chooser_add_choice(chooser, STYLE_CHOICE, _("Black and white"), NULL, NULL);
  gtk_file_chooser_set_choice(chooser, STYLE_CHOICE, self->black_and_white ? "true" : "false");
  bw_window_run_chooser(self, func, argument);

  GtkFileChooser *dialog = bw_window_find_chooser_dialog(self);

  if (dialog != NULL)
    g_signal_connect(dialog, "notify::filter", G_CALLBACK(on_format_chosen), NULL);
}

void
bw_window_export(BwWindow *self, GVariant *figure_name)
{
  const char *name = g_variant_get_string(figure_name, NULL);
  BwFigure figure = BW_FIGURE_DFA;

  if (bw_window_shows_queries(self))
    bw_window_choose_figure_file(self, name, FALSE, on_query_path_chosen, figure_name);
  else if (bw_figure_from_name(name, &figure))
    bw_window_choose_figure_file(self, name, bw_figure_is_animated(figure), on_path_chosen,
                                 figure_name);
}

static void
on_automaton_path_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *suffix)
{
  const char *chosen = begin_export(self, file);
  BwExchangeFormat format = BW_EXCHANGE_DOT;

  if (chosen == NULL)
    return;

  g_autofree char *path = complete_path(chooser, chosen, strchr(strrchr(chosen, '/'), '.') != NULL);

  bw_exchange_format_from_suffix(g_variant_get_string(suffix, NULL), &format);
  bw_session_export_automaton_async(self->session, format, path, NULL, on_exported,
                                    g_object_ref(self));
}

void
bw_window_export_automaton(BwWindow *self, GVariant *suffix)
{
  g_autofree char *name = g_strconcat("automaton.", g_variant_get_string(suffix, NULL), NULL);
  BwExchangeFormat format = BW_EXCHANGE_DOT;

  if (!bw_exchange_format_from_suffix(g_variant_get_string(suffix, NULL), &format))
    return;

  GtkFileChooser *chooser =
      bw_window_new_chooser(self, _("Export Automaton"), GTK_FILE_CHOOSER_ACTION_SAVE);

  add_format(chooser, bw_exchange_format_get_suffix(format), TRUE);
  gtk_file_chooser_set_current_name(chooser, name);
  bw_window_run_chooser(self, on_automaton_path_chosen, suffix);
}

static void
on_schema_path_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *format)
{
  BwSchema *schema = bw_session_get_schema(self->session);
  const char *path = schema != NULL ? begin_export(self, file) : NULL;

  if (self->tool != NULL)
    gtk_window_destroy(self->tool);
  if (path != NULL)
    bw_schema_save_async(schema, g_variant_get_uint32(format), path, on_exported,
                         g_object_ref(self));
}

void
bw_window_export_schema(BwWindow *self, BwSchemaFormat format)
{
  g_autofree char *name = bw_schema_suggest_name(bw_session_get_schema(self->session), format);

  gtk_file_chooser_set_current_name(
      bw_window_new_chooser(self, _("Save Schema"), GTK_FILE_CHOOSER_ACTION_SAVE), name);
  bw_window_run_chooser(self, on_schema_path_chosen, g_variant_new_uint32(format));
}
