/* A field for an expression, and all that is found out about it as it is typed. */
#include "app/dialogs/bw-analysis-dialog.h"

#include "app/views/bw-colours.h"
#include "app/views/bw-direction.h"
#include "app/views/bw-picture.h"
#include "app/views/bw-widgets.h"
#include "model/bw-telltales.h"

#include <glib/gi18n-lib.h>

#define TYPING_PAUSE_MS 80
#define SUGGESTED_BYTES 10000

struct _BwAnalysisDialog {
  AdwWindow parent_instance;
  BwSymbolKind symbols;
  BwAnalysis *analysis; /* of the last text that had no mistake */
  GCancellable *work;
  guint pause;

  GtkEditable *field;
  GtkEditable *second;
  GtkWidget *spinner;
  GtkLabel *mistake;
  GtkWidget *results;
  GtkGrid *findings; /* a row each: the name, the answer, the reason */
  GtkLabel *hull;
  GtkLabel *intersection;
  BwPicture *picture;
  GtkLabel *no_picture;
};

G_DEFINE_FINAL_TYPE(BwAnalysisDialog, bw_analysis_dialog, ADW_TYPE_WINDOW)

static void
show_finding(BwAnalysisDialog *self, int row, BwFinding finding)
{
  const char *const answers[] = {
      [BW_ANSWER_UNKNOWN] = "—", [BW_ANSWER_NO] = _("No"), [BW_ANSWER_YES] = _("Yes")};
  GtkWidget *answer = gtk_grid_get_child_at(self->findings, 1, row);

  gtk_label_set_text(GTK_LABEL(answer), answers[finding.answer]);
  bw_set_css_class(answer, "success", finding.answer == BW_ANSWER_YES);
  bw_set_css_class(answer, "error", finding.answer == BW_ANSWER_NO);
  gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(self->findings, 2, row)), finding.reason);
}

static void
show_derived(BwAnalysisDialog *self, GtkLabel *label, const char *action, BwDerived derived)
{
  const BwStartTree *tree = derived.tree;

  bw_show_label(label, derived.label);
  bw_set_css_class(label, "letters", tree != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), action,
                                tree != NULL && (tree->n_states > 1 || tree->nodes->is_final));
}

static void
show_analysis(BwAnalysisDialog *self)
{
  const BwAnalysis *analysis = self->analysis;

  for (int row = 0; row < BW_N_FINDINGS; row++)
    show_finding(self, row, analysis->findings[row]);
  show_derived(self, self->hull, "analysis.open-hull", analysis->derived[BW_DERIVED_HULL]);
  show_derived(self, self->intersection, "analysis.open-intersection",
               analysis->derived[BW_DERIVED_INTERSECTION]);
  bw_picture_set_scene(self->picture, analysis->glushkov);
  gtk_label_set_text(self->no_picture, analysis->why_no_glushkov);
  gtk_widget_set_visible(GTK_WIDGET(self->no_picture), analysis->glushkov == NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "analysis.export", analysis->glushkov != NULL);
  gtk_widget_set_visible(self->results, TRUE);
}

/* After a mistake the last results stay, greyed out, so that typing does not make them flicker. */
static void
on_analyzed(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  BwAnalysis *analysis = bw_analyze_finish(result, &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  BwAnalysisDialog *self = data;
  const gboolean is_wrong = error != NULL && *gtk_editable_get_text(self->field) != '\0';

  gtk_spinner_stop(GTK_SPINNER(self->spinner));
  gtk_label_set_text(self->mistake, is_wrong ? error->message : "");
  bw_set_css_class(self->field, "error", is_wrong);
  gtk_widget_set_sensitive(self->results, analysis != NULL);
  if (analysis == NULL)
    return;
  g_clear_pointer(&self->analysis, bw_analysis_unref);
  self->analysis = analysis;
  show_analysis(self);
}

static void
analyze(gpointer data)
{
  BwAnalysisDialog *self = data;

  self->pause = 0;
  gtk_spinner_start(GTK_SPINNER(self->spinner));
  bw_analyze_async(gtk_editable_get_text(self->field), gtk_editable_get_text(self->second),
                   self->symbols, self->work, on_analyzed, self);
}

static void
stop_work(BwAnalysisDialog *self)
{
  g_clear_handle_id(&self->pause, g_source_remove);
  g_cancellable_cancel(self->work);
  g_clear_object(&self->work);
}

static void
on_edited(BwAnalysisDialog *self)
{
  stop_work(self);
  self->work = g_cancellable_new();
  self->pause = g_timeout_add_once(TYPING_PAUSE_MS, analyze, self);
}

static void
on_sample_found(GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr(BwTelltales) telltales = bw_telltales_new_finish(result, NULL);

  if (telltales != NULL)
    g_signal_emit_by_name(self, "sample-chosen", telltales);
}

static void
open_derived(GtkWidget *widget, const char *action, GVariant *parameter)
{
  BwAnalysisDialog *self = BW_ANALYSIS_DIALOG(widget);
  const BwDerivedKind kind =
      g_str_equal(action, "analysis.open-hull") ? BW_DERIVED_HULL : BW_DERIVED_INTERSECTION;

  bw_telltales_new_async((BwHypothesis){self->analysis->derived[kind].tree, BW_LEARNER_SL},
                         self->work, on_sample_found, self);
}

/* The action's name is that of a signal. */
static void
ask_window(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name(widget, action + strlen("analysis."));
}

/* The target if it is regular, or else the CSLE if it is short enough to be shown whole. */
static void
suggest_text(BwAnalysisDialog *self, const BwResult *result)
{
  if (result->trial != NULL && bw_target_get_dfa(result->trial->study->course->target) != NULL) {
    gtk_editable_set_text(self->field, result->trial->text);
    return;
  }

  g_autoptr(BwExcerpt) csle = bw_excerpt_new(result->expression, BW_DIALECT_CSLE, SUGGESTED_BYTES);

  if (csle->is_whole)
    gtk_editable_set_text(self->field, csle->text);
}

/**
 * bw_analysis_dialog_new:
 *
 * Returns: (transfer none): a dialog that starts with what @session shows
 */
BwAnalysisDialog *
bw_analysis_dialog_new(const BwSession *session)
{
  BwAnalysisDialog *self = g_object_new(BW_TYPE_ANALYSIS_DIALOG, NULL);

  self->symbols = bw_session_get_symbols(session);
  if (bw_session_get_result(session) != NULL)
    suggest_text(self, bw_session_get_result(session));
  return self;
}

void
bw_analysis_dialog_set_text(BwAnalysisDialog *self, const char *text)
{
  gtk_editable_set_text(self->field, text);
}

/**
 * bw_analysis_dialog_get_analysis: (skip)
 *
 * Returns: (transfer none) (nullable): what it shows
 */
BwAnalysis *
bw_analysis_dialog_get_analysis(const BwAnalysisDialog *self)
{
  return self->analysis;
}

static void
dispose(GObject *object)
{
  BwAnalysisDialog *self = BW_ANALYSIS_DIALOG(object);

  G_OBJECT_CLASS(bw_analysis_dialog_parent_class)->dispose(object);
  stop_work(self);
  g_clear_pointer(&self->analysis, bw_analysis_unref);
}

static void
bw_analysis_dialog_class_init(BwAnalysisDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  g_signal_new("choose", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("export", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("sample-chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, BW_TYPE_TELLTALES);
  g_type_ensure(BW_TYPE_PICTURE);
  gtk_widget_class_install_action(widget_class, "analysis.choose", NULL, ask_window);
  gtk_widget_class_install_action(widget_class, "analysis.export", NULL, ask_window);
  gtk_widget_class_install_action(widget_class, "analysis.open-hull", NULL, open_derived);
  gtk_widget_class_install_action(widget_class, "analysis.open-intersection", NULL, open_derived);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, BW_RESOURCE("analysis-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, field);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, second);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, spinner);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, mistake);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, results);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, findings);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, hull);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, intersection);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, picture);
  gtk_widget_class_bind_template_child(widget_class, BwAnalysisDialog, no_picture);
}

static void
bw_analysis_dialog_init(BwAnalysisDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  bw_set_directions(GTK_WIDGET(self));
  bw_connect(self->field, "changed", G_CALLBACK(on_edited), self);
  bw_connect(self->second, "changed", G_CALLBACK(on_edited), self);
}
