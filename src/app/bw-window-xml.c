/* Opening XML documents, and checking another one against what was learned from them. */
#include "app/bw-window-private.h"

#include "core/bw-limits.h"
#include "formats/bw-target-reader.h"
#include "model/bw-schema-work.h"

#include <glib/gi18n-lib.h>

/* Whether @file is for the XML source: a folder, or a document that is not an automaton. */
gboolean
bw_is_xml_file(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
                                                G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *type = info != NULL ? g_file_info_get_content_type(info) : "";

  return g_str_equal(type, "inode/directory") || g_str_has_suffix(name, ".xml") ||
         (g_content_type_is_a(type, "application/xml") && !bw_is_automaton_path(name));
}

/**
 * bw_window_open_documents:
 * @files: (element-type GFile): they are learned from together
 */
void
bw_window_open_documents(BwWindow *self, const GPtrArray *files)
{
  bw_window_show_samples(self);
  bw_session_open_documents(self->session, files);
  if (files->len == 1)
    bw_window_set_recent(self, files->pdata[0], TRUE);
  bw_input_pane_close_lesson(self->input_pane);
}

static void
on_documents_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *first, GVariant *unused)
{
  g_autoptr(GListModel) chosen = gtk_file_chooser_get_files(chooser);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items(chosen); i++)
    g_ptr_array_add(files, g_list_model_get_item(chosen, i));
  bw_window_open_documents(self, files);
}

void
bw_window_choose_documents(BwWindow *self, GtkFileChooserAction action)
{
  gtk_file_chooser_set_select_multiple(bw_window_new_chooser(self, _("Open XML Documents"), action),
                                       action == GTK_FILE_CHOOSER_ACTION_OPEN);
  bw_window_run_chooser(self, on_documents_chosen, NULL);
}

static void
add_violation(GtkListBox *list, const BwViolation *violation)
{
  g_autofree char *line = g_strdup_printf(_("Line %u"), violation->line);
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", line, "xalign", 0.0F, "yalign", 0.0F,
                                   "width-chars", 9, "css-classes",
                                   (const char *[]){"dim-label", "numeric", NULL}, NULL));
  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", violation->message, "xalign", 0.0F,
                                   "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   NULL));
  gtk_list_box_append(list, GTK_WIDGET(row));
}

static void
learn_from_suspect(BwWindow *self, const char *response, GObject *dialog)
{
  bw_session_add_document(self->session, g_object_get_data(dialog, "file"));
}

static void
show_violations(BwWindow *self, GFile *file, const GArray *violations)
{
  g_autofree char *base = g_file_get_basename(file);
  g_autofree char *name = g_filename_display_name(base);
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(BW_RESOURCE("violations-dialog.ui"));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog"));
  const guint count = violations->len;

  adw_message_dialog_format_heading(dialog, count > 0 ? _("“%s” Is Not Valid") : _("“%s” Is Valid"),
                                    name);
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  if (count > 0)
    adw_message_dialog_add_response(dialog, "learn", _("_Learn From It Too"));
  g_object_set_data_full(G_OBJECT(dialog), "file", g_object_ref(file), g_object_unref);
  bw_connect(dialog, "response::learn", G_CALLBACK(learn_from_suspect), self);
  for (guint i = 0; i < count; i++)
    add_violation(GTK_LIST_BOX(gtk_builder_get_object(builder, "list")),
                  &g_array_index(violations, BwViolation, i));
  if (count == 0)
    adw_message_dialog_set_extra_child(dialog, NULL);
  else if (count >= BW_MAX_VIOLATIONS)
    adw_message_dialog_format_body(dialog, _("These are the first %u violations."), count);
  else
    adw_message_dialog_format_body(
        dialog, ngettext("It has %u violation.", "It has %u violations.", count), count);
  bw_window_present_dialog(self, GTK_WINDOW(dialog));
}

static void
on_checked(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(BwWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) violations = bw_schema_check_finish(result, &error);

  if (violations != NULL)
    show_violations(self, G_FILE(file), violations);
  else
    bw_window_show_error(self, _("Could Not Check the Document"), error);
}

static void
on_suspect_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *unused)
{
  BwSchema *schema = bw_session_get_schema(self->session);

  if (schema != NULL)
    bw_schema_check_async(schema, file, self->closing, on_checked, g_object_ref(self));
}

void
bw_window_check_document(BwWindow *self)
{
  bw_window_new_chooser(self, _("Check a Document Against the DTD"), GTK_FILE_CHOOSER_ACTION_OPEN);
  bw_window_run_chooser(self, on_suspect_chosen, NULL);
}
