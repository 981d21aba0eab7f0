/* The classes, the Glushkov automaton, the hull and an intersection of a typed expression. A part
 * that meets a limit says so, and leaves the others standing. */
#include "model/bw-analysis.h"

#include "core/bw-error.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-hull.h"
#include "diagram/figures/bw-formula.h"
#include "diagram/figures/bw-graph.h"
#include "diagram/paint/bw-render.h"
#include "formats/bw-findings.h"
#include "formats/bw-output.h"
#include "formats/bw-target-reader.h"
#include "model/bw-work.h"

#include <glib/gi18n-lib.h>

#define CSLE_BYTES 400

typedef struct {
  char *text;
  char *second;
  BwSymbolKind symbols;
} Question;

typedef struct {
  BwAnalysis *analysis;
  BwTheme theme;
  char *path;
} Export;

static BwTarget *
read_regular(const char *text, BwSymbolKind symbols, GError **error)
{
  g_autoptr(GError) mistake = NULL;
  BwTextPlace place = {0};
  g_autoptr(BwTarget) target = bw_read_target(text, symbols, &place, &mistake);

  if (target != NULL)
    return bw_require_regular(target, error) ? g_steal_pointer(&target) : NULL;

  g_autofree char *message = bw_describe_mistake(text, place, mistake->message);

  g_set_error_literal(error, mistake->domain, mistake->code, message);
  return NULL;
}

static BwFinding
find_membership(const BwTarget *target, BwLearner learner)
{
  g_auto(BwMembership) membership = {0};
  g_autoptr(GError) error = NULL;

  if (!bw_classify(bw_target_get_dfa(target), learner, &membership, &error))
    return (BwFinding){BW_ANSWER_UNKNOWN, g_strdup(error->message)};
  return (BwFinding){bw_membership_holds(&membership) ? BW_ANSWER_YES : BW_ANSWER_NO,
                     bw_explain_membership(&membership)};
}

static void
study_positions(BwAnalysis *self, const BwExpression *expression, const BwLegend *legend)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(BwAutomaton) glushkov = expression != NULL ? bw_glushkov_new(expression, &error) : NULL;

  if (glushkov == NULL) {
    self->why_no_glushkov =
        g_strdup(error != NULL ? error->message : bw_explain_lack_of_expression());
    self->findings[BW_UNAMBIGUITY].reason = g_strdup(self->why_no_glushkov);
    return;
  }

  g_auto(BwAmbiguity) ambiguity = bw_find_ambiguity(glushkov);
  g_autoptr(BwGraph) graph = bw_graph_new(glushkov, legend, &error);

  self->findings[BW_UNAMBIGUITY] =
      (BwFinding){ambiguity.before == NULL ? BW_ANSWER_YES : BW_ANSWER_NO,
                  bw_explain_ambiguity(&ambiguity, expression->alphabet)};
  if (graph == NULL) {
    self->why_no_glushkov = g_strdup(error->message);
    return;
  }
  self->glushkov = bw_graph_draw(graph, NULL);
  self->glushkov->title = g_strdup(_("Glushkov automaton"));
  self->glushkov->description = g_strdup(self->findings[BW_UNAMBIGUITY].reason);
}

static BwStartTree *
intersect(const BwTarget *target, const Question *question, GError **error)
{
  if (*question->second == '\0')
    return NULL;

  g_autoptr(BwTarget) second = read_regular(question->second, question->symbols, error);

  return second != NULL ? bw_intersect_targets(target, second, error) : NULL;
}

static BwDerived
derive(BwDerivedKind kind, const BwTarget *target, const Question *question, const BwLegend *legend)
{
  g_autoptr(GError) error = NULL;
  const BwDerived derived = {kind == BW_DERIVED_HULL
                                 ? bw_hull_new(bw_target_get_dfa(target), &error)
                                 : intersect(target, question, &error),
                             bw_label_new()};

  if (error != NULL)
    bw_label_append(derived.label, error->message, BW_INK_TEXT);
  if (derived.tree == NULL)
    return derived;

  g_autoptr(BwExpression) csle = bw_csle_new((BwHypothesis){derived.tree, BW_LEARNER_SL});
  g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(csle, BW_DIALECT_CSLE, CSLE_BYTES);

  bw_label_append_excerpt(derived.label, excerpt, legend);
  return derived;
}

static BwAnalysis *
analyze(const Question *question, GError **error)
{
  g_autoptr(BwTarget) target = read_regular(question->text, question->symbols, error);

  if (target == NULL)
    return NULL;

  BwAnalysis *self = g_atomic_rc_box_new0(BwAnalysis);
  g_autoptr(BwLegend) legend =
      bw_legend_new(bw_target_get_alphabet(target), bw_target_get_letters(target));

  for (BwLearner learner = 0; learner < BW_N_CLASSES; learner++)
    self->findings[learner] = find_membership(target, learner);
  for (BwDerivedKind kind = 0; kind < BW_N_DERIVED; kind++)
    self->derived[kind] = derive(kind, target, question, legend);
  study_positions(self, bw_target_get_expression(target), legend);
  return self;
}

static void
analyze_in_thread(GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  GError *error = NULL;

  bw_interrupt_by(cancellable);

  BwAnalysis *self = analyze(question, &error);

  bw_end_work(task, self, (GDestroyNotify)bw_analysis_unref, error);
}

static void
free_question(gpointer data)
{
  Question *question = data;

  g_free(question->text);
  g_free(question->second);
  g_free(question);
}

/**
 * bw_analyze_async:
 * @text: an expression, or the path of an automaton
 * @second: the same, to intersect with; may be empty
 * @callback: (scope async): calls bw_analyze_finish()
 */
void
bw_analyze_async(const char *text, const char *second, BwSymbolKind symbols,
                 GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
  const Question question = {g_strdup(text), g_strdup(second), symbols};

  g_task_set_task_data(task, g_memdup2(&question, sizeof question), free_question);
  g_task_run_in_thread(task, analyze_in_thread);
}

/**
 * bw_analyze_finish:
 *
 * Returns: (transfer full) (nullable): %NULL if cancelled, or for a mistake in the first text
 */
BwAnalysis *
bw_analyze_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

BwAnalysis *
bw_analysis_ref(BwAnalysis *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwAnalysis *self = data;

  for (guint i = 0; i < BW_N_FINDINGS; i++)
    g_free(self->findings[i].reason);
  for (BwDerivedKind kind = 0; kind < BW_N_DERIVED; kind++) {
    g_clear_pointer(&self->derived[kind].tree, bw_start_tree_unref);
    bw_label_free(self->derived[kind].label);
  }
  g_clear_pointer(&self->glushkov, bw_scene_free);
  g_free(self->why_no_glushkov);
}

void
bw_analysis_unref(BwAnalysis *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

static void
export_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  BwImageFormat format = BW_IMAGE_SVG;
  GError *error = NULL;
  g_autoptr(GBytes) contents = NULL;

  if (bw_require_image_format(export->path, &format, &error))
    contents = bw_render(export->analysis->glushkov, format, export->theme, &error);
  if (contents != NULL)
    bw_write_file(export->path, contents, &error);
  bw_end_export(task, error);
}

static void
free_export(gpointer data)
{
  Export *export = data;

  bw_analysis_unref(export->analysis);
  g_free(export->path);
  g_free(export);
}

/**
 * bw_analysis_export_async:
 * @path: (type filename): its suffix chooses the format
 * @callback: (scope async): calls g_task_propagate_boolean()
 *
 * Writes the figure of the Glushkov automaton, which there must be.
 */
void
bw_analysis_export_async(BwAnalysis *self, BwTheme theme, const char *path,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, user_data);
  const Export export = {bw_analysis_ref(self), theme, g_strdup(path)};

  g_task_set_task_data(task, g_memdup2(&export, sizeof export), free_export);
  g_task_run_in_thread(task, export_in_thread);
}
