/* Opening, dropping and saving samples, and asking before unsaved ones are replaced. */
#include "app/bw-window-private.h"

#include "app/bw-dragged-figure.h"
#include "core/bw-error.h"
#include "formats/bw-target-reader.h"

#include <glib/gi18n-lib.h>

/* What is to be done once the text is saved or given up. */
typedef struct {
  BwWindow *window;
  BwWindowFunc func; /* may be NULL */
  GVariant *argument;
} Sequel;

static Sequel *
new_sequel(BwWindow *self, BwWindowFunc func, GVariant *argument)
{
  Sequel *sequel = g_new0(Sequel, 1);

  *sequel =
      (Sequel){g_object_ref(self), func, argument != NULL ? g_variant_ref_sink(argument) : NULL};
  return sequel;
}

static void
free_sequel(gpointer data)
{
  Sequel *sequel = data;

  g_object_unref(sequel->window);
  g_clear_pointer(&sequel->argument, g_variant_unref);
  g_free(sequel);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sequel, free_sequel)

static void
on_saved(GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr(Sequel) sequel = data;
  g_autoptr(GError) error = NULL;

  const gboolean saved = bw_document_save_finish(BW_DOCUMENT(document), result, &error);

  if (saved && bw_document_get_file(BW_DOCUMENT(document)) != NULL)
    bw_window_set_recent(sequel->window, bw_document_get_file(BW_DOCUMENT(document)), TRUE);
  if (!saved)
    bw_window_show_error(sequel->window, _("Could Not Save the Samples"), error);
  else if (sequel->func != NULL && !g_cancellable_is_cancelled(sequel->window->closing))
    bw_window_release_text(sequel->window, sequel->func, sequel->argument);
  g_application_release(g_application_get_default());
}

/* The file is finished even if the window is closed meanwhile. */
static void
save_to(GFile *file, Sequel *sequel)
{
  g_application_hold(g_application_get_default());
  bw_document_save_async(sequel->window->document, file, on_saved, sequel);
}

static void
on_name_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *unused)
{
  save_to(file, g_object_steal_data(G_OBJECT(chooser), "sequel"));
}

static void
save_then(BwWindow *self, gboolean ask_for_name, Sequel *sequel)
{
  GFile *file = bw_document_get_file(self->document);

  if (file != NULL && !ask_for_name) {
    save_to(file, sequel);
    return;
  }

  GtkFileChooser *chooser =
      bw_window_new_chooser(self, _("Save Samples"), GTK_FILE_CHOOSER_ACTION_SAVE);

  if (file != NULL)
    gtk_file_chooser_set_file(chooser, file, NULL);
  else
    gtk_file_chooser_set_current_name(chooser, _("samples.txt"));
  g_object_set_data_full(G_OBJECT(chooser), "sequel", sequel, free_sequel);
  bw_window_run_chooser(self, on_name_chosen, NULL);
}

void
bw_window_save(BwWindow *self, gboolean ask_for_name)
{
  save_then(self, ask_for_name, new_sequel(self, NULL, NULL));
}

static void
on_release_response(GObject *dialog, const char *response, gpointer unused)
{
  g_autoptr(Sequel) sequel = g_object_steal_data(dialog, "sequel");

  if (sequel == NULL)
    return;

  BwWindow *self = sequel->window;

  if (g_str_equal(response, "save"))
    save_then(self, FALSE, g_steal_pointer(&sequel));
  else if (g_str_equal(response, "discard"))
    sequel->func(self, sequel->argument);
}

static GtkBuilder *
present_dialog(BwWindow *self, const char *resource, GCallback on_response, Sequel *sequel)
{
  GtkBuilder *builder = gtk_builder_new_from_resource(resource);
  GObject *dialog = gtk_builder_get_object(builder, "dialog");

  g_object_set_data_full(dialog, "sequel", sequel, free_sequel);
  g_signal_connect(dialog, "response", on_response, NULL);
  bw_window_present_dialog(self, GTK_WINDOW(dialog));
  return builder;
}

/**
 * bw_window_release_text:
 * @func: (scope async): called once the text may be replaced, which may be at once or never
 * @argument: (nullable): for @func
 */
void
bw_window_release_text(BwWindow *self, BwWindowFunc func, GVariant *argument)
{
  g_autoptr(Sequel) sequel = new_sequel(self, func, argument);

  if (bw_document_is_modified(self->document) &&
      g_bytes_get_size(bw_session_get_text(self->session)) > 0)
    g_object_unref(present_dialog(self, BW_RESOURCE("unsaved-dialog.ui"),
                                  G_CALLBACK(on_release_response), g_steal_pointer(&sequel)));
  else
    func(self, sequel->argument);
}

static void read_file(BwWindow *self, GFile *file, const char *encoding);

static void
on_encoding_response(AdwMessageDialog *dialog, const char *response, gpointer unused)
{
  g_autoptr(Sequel) sequel = g_object_steal_data(G_OBJECT(dialog), "sequel");

  if (sequel == NULL || !g_str_equal(response, "open"))
    return;

  GtkDropDown *encodings = GTK_DROP_DOWN(adw_message_dialog_get_extra_child(dialog));
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(sequel->argument, NULL));

  read_file(sequel->window, file,
            gtk_string_object_get_string(gtk_drop_down_get_selected_item(encodings)));
}

static void
on_file_read(GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr(Sequel) sequel = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(sequel->argument, NULL));
  const gboolean opened = bw_document_open_finish(BW_DOCUMENT(document), result, &error);

  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    bw_window_set_recent(sequel->window, file, opened);
  if (opened)
    return;

  g_autofree char *base = g_file_get_basename(file);
  g_autofree char *name = g_filename_display_name(base);
  g_autofree char *heading = g_strdup_printf(_("Could Not Open “%s”"), name);

  if (!g_error_matches(error, BW_ERROR, BW_ERROR_ENCODING)) {
    bw_window_show_error(sequel->window, heading, error);
    return;
  }

  g_autoptr(GtkBuilder) builder = present_dialog(
      sequel->window, BW_RESOURCE("encoding-dialog.ui"), G_CALLBACK(on_encoding_response),
      new_sequel(sequel->window, NULL, sequel->argument));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog"));

  adw_message_dialog_set_heading(dialog, heading);
  adw_message_dialog_format_body(dialog, _("%s. If it is text, choose its encoding."),
                                 error->message);
}

static void
read_file(BwWindow *self, GFile *file, const char *encoding)
{
  g_cancellable_cancel(self->opening);
  g_clear_object(&self->opening);
  self->opening = g_cancellable_new();
  bw_document_open_async(self->document, file, encoding, self->opening, on_file_read,
                         new_sequel(self, NULL, g_variant_new_take_string(g_file_get_uri(file))));
}

static void
read_uri(BwWindow *self, GVariant *uri)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

  bw_window_show_samples(self);
  g_object_set(self->session, "source", BW_SOURCE_TEXT, NULL);
  read_file(self, file, NULL);
}

/* It is read anew, even if it was the target before. Its letters do not commute. */
static void
open_automaton(BwWindow *self, GFile *file)
{
  BwQueries *queries = bw_session_get_queries(self->session);
  const char *path = g_file_peek_path(file);

  bw_window_set_recent(self, file, TRUE);

  if (!bw_window_shows_queries(self)) {
    bw_session_open_target(self->session, path);
    return;
  }
  g_object_set(queries, "teacher", BW_TEACHER_EXACT, "query-target", path, "commute", "", NULL);
  bw_queries_relearn(queries);
  gtk_widget_hide(GTK_WIDGET(bw_queries_page_get_lesson(self->queries_page)));
}

/* An automaton becomes the target. Samples replace the text, after asking if it is unsaved. */
void
bw_window_open(BwWindow *self, GFile *file)
{
  g_autoptr(GPtrArray) documents = g_ptr_array_new();

  g_ptr_array_add(documents, file);
  if (bw_is_xml_file(file))
    bw_window_open_documents(self, documents);
  else if (g_file_peek_path(file) != NULL && bw_is_automaton_path(g_file_peek_path(file)))
    open_automaton(self, file);
  else
    bw_window_release_text(self, read_uri, g_variant_new_take_string(g_file_get_uri(file)));
}

/* Returns FALSE if there is no usable draft at @draft_path. */
gboolean
bw_window_restore(BwWindow *self, const char *draft_path)
{
  g_autoptr(GFile) file = NULL;
  g_autofree char *encoding = NULL;

  if (!bw_draft_restore(self->draft, draft_path, &file, &encoding))
    return FALSE;
  if (file == NULL)
    return TRUE;
  if (!g_file_query_exists(file, NULL)) {
    g_autofree char *rejects = NULL;

    g_object_get(self->session, "rejects", &rejects, NULL);
    return *rejects != '\0';
  }
  read_file(self, file, encoding);
  return TRUE;
}

static void
on_file_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *unused)
{
  bw_window_open(self, file);
}

void
bw_window_choose_and_open(BwWindow *self)
{
  bw_window_new_chooser(self, _("Open Samples, XML or an Automaton"), GTK_FILE_CHOOSER_ACTION_OPEN);
  bw_window_run_chooser(self, on_file_chosen, NULL);
}

/* All XML opens here together, or else the first file does. The others get windows of their own. */
static gboolean
on_drop(BwWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed(value);
  g_autoptr(GPtrArray) documents = g_ptr_array_new();
  g_autoptr(GPtrArray) others = g_ptr_array_new();

  if (files == NULL || bw_is_dragged_figure(files->data))
    return FALSE;
  for (; files != NULL; files = files->next)
    g_ptr_array_add(bw_is_xml_file(files->data) ? documents : others, files->data);
  if (documents->len > 0)
    bw_window_open_documents(self, documents);
  else
    bw_window_open(self, g_ptr_array_remove_index(others, 0));
  if (others->len > 0)
    g_application_open(G_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))),
                       (GFile **)others->pdata, (int)others->len, "");
  return TRUE;
}

void
bw_window_accept_drops(BwWindow *self)
{
  GtkEventController *target =
      GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  /* Before the editor, which would take the file's name as text. */
  gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE);
  bw_connect(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), target);
}
