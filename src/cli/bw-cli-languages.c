/* The commands that take a regular language, and no samples. */
#include "cli/bw-cli.h"

#include "core/learn/bw-characteristic.h"
#include "core/learn/bw-hull.h"
#include "formats/bw-findings.h"

#include <glib/gi18n-lib.h>

/* Reads the argument at @index, of which there must be @count. */
static BwTarget *
read_operand(const BwCliOptions *options, guint index, guint count, GError **error)
{
  if (options->arguments == NULL || g_strv_length(options->arguments) != count) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                g_dngettext(GETTEXT_PACKAGE, "Give %u expression, in quotes",
                            "Give %u expressions, each in quotes", count),
                count);
    return NULL;
  }

  g_autoptr(BwTarget) target = bw_cli_read_target(options, options->arguments[index], error);

  return target != NULL && bw_require_regular(target, error) ? g_steal_pointer(&target) : NULL;
}

static void
append_finding(GString *out, const char *name, gboolean holds, const char *reason)
{
  g_string_append_printf(out, "%s: %s. %s\n", name, holds ? _("yes") : _("no"), reason);
}

static gboolean
append_membership(GString *out, const BwTarget *target, BwLearner learner, GError **error)
{
  g_auto(BwMembership) membership = {0};

  if (!bw_classify(bw_target_get_dfa(target), learner, &membership, error))
    return FALSE;

  g_autofree char *reason = bw_explain_membership(&membership);

  append_finding(out, bw_class_get_name(learner), bw_membership_holds(&membership), reason);
  return TRUE;
}

static gboolean
append_unambiguity(GString *out, const BwExpression *expression, GError **error)
{
  if (expression == NULL) {
    g_string_append_printf(out, _("1-unambiguous: does not apply. %s\n"),
                           bw_explain_lack_of_expression());
    return TRUE;
  }

  g_autoptr(BwAutomaton) glushkov = bw_glushkov_new(expression, error);

  if (glushkov == NULL)
    return FALSE;

  g_auto(BwAmbiguity) ambiguity = bw_find_ambiguity(glushkov);
  g_autofree char *reason = bw_explain_ambiguity(&ambiguity, expression->alphabet);

  append_finding(out, _("1-unambiguous"), ambiguity.before == NULL, reason);
  return TRUE;
}

static GBytes *
classify(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwTarget) target = read_operand(options, 0, 1, error);
  g_autoptr(GString) out = g_string_new(NULL);

  if (target == NULL)
    return NULL;
  for (BwLearner learner = 0; learner < BW_N_CLASSES; learner++) {
    if (!append_membership(out, target, learner, error))
      return NULL;
  }
  if (!append_unambiguity(out, bw_target_get_expression(target), error))
    return NULL;
  return g_string_free_to_bytes(g_steal_pointer(&out));
}

static GBytes *
write_sl(const BwCliOptions *options, const BwStartTree *tree, GError **error)
{
  return tree != NULL ? bw_cli_write_hypothesis(options, (BwHypothesis){tree, BW_LEARNER_SL}, error)
                      : NULL;
}

static GBytes *
hull(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwTarget) target = read_operand(options, 0, 1, error);
  g_autoptr(BwStartTree) tree =
      target != NULL ? bw_hull_new(bw_target_get_dfa(target), error) : NULL;

  return write_sl(options, tree, error);
}

static GBytes *
intersect(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwTarget) first = read_operand(options, 0, 2, error);
  g_autoptr(BwTarget) second = first != NULL ? read_operand(options, 1, 2, error) : NULL;
  g_autoptr(BwStartTree) tree = second != NULL ? bw_intersect_targets(first, second, error) : NULL;

  return write_sl(options, tree, error);
}

static GBytes *
characteristic(const BwCliOptions *options, GError **error)
{
  if (options->learner >= BW_N_CLASSES) {
    bw_cli_refuse_value("--learner", bw_learner_get_name(options->learner), error);
    return NULL;
  }

  g_autoptr(BwTarget) target = read_operand(options, 0, 1, error);
  g_autoptr(BwStartTree) tree =
      target != NULL ? bw_require_class(target, options->learner, error) : NULL;

  if (tree == NULL)
    return NULL;

  const BwHypothesis hypothesis = {tree, options->learner};
  g_autoptr(GArray) sample = bw_characteristic_new(hypothesis);
  GBytes *text = bw_characteristic_to_text(sample, hypothesis, error);

  if (text != NULL && tree->nodes[BW_ROOT].is_final)
    g_printerr("blockwise-cli: %s\n", _("The first line is the empty word; learn it with "
                                        "--empty-word"));
  return text;
}

const BwCliCommand bw_cli_classify = {
    .name = "classify",
    .arguments = N_("EXPR"),
    .summary = N_("Tell which classes a language is in, and why"),
    .run = classify,
};

const BwCliCommand bw_cli_hull = {
    .name = "hull",
    .arguments = N_("EXPR"),
    .summary = N_("Find the least SL language that contains a language"),
    .traits = BW_CLI_WRITES_HYPOTHESIS,
    .run = hull,
};

const BwCliCommand bw_cli_intersect = {
    .name = "intersect",
    .arguments = N_("EXPR EXPR"),
    .summary = N_("Intersect two SL languages"),
    .traits = BW_CLI_WRITES_HYPOTHESIS,
    .run = intersect,
};

const BwCliCommand bw_cli_characteristic = {
    .name = "characteristic",
    .arguments = N_("EXPR"),
    .summary = N_("List words from which sl, periodic or plus learns a language"),
    .traits = BW_CLI_LEARNS,
    .run = characteristic,
};
