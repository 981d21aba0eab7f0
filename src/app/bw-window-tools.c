/* The dialogs about a language, of which one is open at a time, and what they ask of the window. */
#include "app/bw-window-private.h"

#include "app/dialogs/bw-analysis-dialog.h"
#include "app/dialogs/bw-characteristic-dialog.h"
#include "app/dialogs/bw-schema-dialog.h"

#include <glib/gi18n-lib.h>

static void
present_tool(BwWindow *self, gpointer dialog)
{
  if (self->tool != NULL)
    gtk_window_destroy(self->tool);
  g_set_weak_pointer(&self->tool, dialog);
  bw_window_present_dialog(self, dialog);
}

static void
take_sample(BwWindow *self, GVariant *packed)
{
  g_autoptr(GVariant) lines = NULL;
  guint learner = 0;
  gboolean tokens = FALSE;
  gboolean empty_word = FALSE;

  g_variant_get(packed, "(@ayubb)", &lines, &learner, &tokens, &empty_word);

  g_autoptr(GBytes) text = g_variant_get_data_as_bytes(lines);

  g_object_set(self->session, "source", BW_SOURCE_TEXT, "learner", learner, "tokens", tokens,
               "empty-word", empty_word, NULL);
  bw_window_show_samples(self);
  bw_document_reset(self->document, text, NULL, FALSE);
  bw_automaton_pane_reset_view(self->automaton_pane);
  if (self->tool != NULL)
    gtk_window_destroy(self->tool);
}

/* Asks first if that would replace unsaved samples, and closes the dialog afterwards. */
static void
open_telltales(BwWindow *self, const BwTelltales *telltales)
{
  g_autoptr(GError) error = NULL;
  GVariant *packed = bw_telltales_pack(telltales, &error);

  if (packed != NULL)
    bw_window_release_text(self, take_sample, packed);
  else
    bw_window_show_error(self, _("Could Not Replace the Samples"), error);
}

static void
on_automaton_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *argument)
{
  g_autofree char *name = g_file_get_parse_name(file);

  if (BW_IS_ANALYSIS_DIALOG(self->tool))
    bw_analysis_dialog_set_text(BW_ANALYSIS_DIALOG(self->tool), name);
}

static void
choose_automaton(BwWindow *self)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, _("Automata (DOT, JFLAP)"));
  gtk_file_filter_add_suffix(filter, "dot");
  gtk_file_filter_add_suffix(filter, "gv");
  gtk_file_filter_add_suffix(filter, "jff");
  gtk_file_chooser_add_filter(
      bw_window_new_chooser(self, _("Choose an Automaton"), GTK_FILE_CHOOSER_ACTION_OPEN), filter);
  bw_window_run_chooser(self, on_automaton_chosen, NULL);
}

static void
on_glushkov_file_chosen(BwWindow *self, GtkFileChooser *chooser, GFile *file, GVariant *argument)
{
  BwAnalysis *analysis = BW_IS_ANALYSIS_DIALOG(self->tool)
                             ? bw_analysis_dialog_get_analysis(BW_ANALYSIS_DIALOG(self->tool))
                             : NULL;

  if (analysis != NULL && analysis->glushkov != NULL)
    bw_window_export_glushkov(self, chooser, file, analysis);
}

static void
choose_glushkov_file(BwWindow *self)
{
  bw_window_choose_figure_file(self, "glushkov", FALSE, on_glushkov_file_chosen, NULL);
}

void
bw_window_show_analysis(BwWindow *self)
{
  BwAnalysisDialog *dialog = bw_analysis_dialog_new(self->session);

  bw_connect(dialog, "choose", G_CALLBACK(choose_automaton), self);
  bw_connect(dialog, "export", G_CALLBACK(choose_glushkov_file), self);
  bw_connect(dialog, "sample-chosen", G_CALLBACK(open_telltales), self);
  present_tool(self, dialog);
}

/* There must be a result. */
void
bw_window_show_characteristic(BwWindow *self)
{
  BwCharacteristicDialog *dialog =
      bw_characteristic_dialog_new(bw_session_get_result(self->session)->film->hypothesis);

  bw_connect(dialog, "sample-chosen", G_CALLBACK(open_telltales), self);
  present_tool(self, dialog);
}

/* There must be a schema. */
void
bw_window_show_schema(BwWindow *self)
{
  BwSchemaDialog *dialog = bw_schema_dialog_new(bw_session_get_schema(self->session));

  bw_connect(dialog, "save", G_CALLBACK(bw_window_export_schema), self);
  present_tool(self, dialog);
}
