#include "cli/bw-cli.h"

#include "core/guess/bw-guess.h"
#include "core/guess/bw-memorizing.h"
#include "core/learn/bw-csle.h"

#include <glib/gi18n-lib.h>

static struct {
  guint generality; /* from 1; 0 if not given */
  char *reject;
  gboolean coverage;
} own;

static gboolean
parse_generality(const char *option, const char *value, gpointer data, GError **error)
{
  guint64 level = 0;

  if (!g_ascii_string_to_unsigned(value, 10, 1, BW_N_GENERALITIES, &level, NULL))
    return bw_cli_refuse_value(option, value, error);
  own.generality = (guint)level;
  return TRUE;
}

static const GOptionEntry entries[] = {
    {"generality", 0, 0, G_OPTION_ARG_CALLBACK, parse_generality,
     N_("For the learner auto: from 1, strict, to 5, general (default: 3)"), N_("N")},
    {"reject", 0, 0, G_OPTION_ARG_FILENAME, &own.reject,
     N_("Words that must not match, one a line"), N_("FILE")},
    {"coverage", 0, 0, G_OPTION_ARG_NONE, &own.coverage,
     N_("Tell how many samples take each branch")},
    G_OPTION_ENTRY_NULL,
};

/* The generalized NFA needs whole spectra, so the samples are kept. */
static GBytes *
write_finite_expression(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);
  g_autoptr(BwWords) samples = bw_cli_read_all_samples(options, alphabet, error);
  g_autoptr(BwAlignment) alignment =
      samples != NULL ? bw_alignment_new_for_learner(alphabet, samples, options->learner, error)
                      : NULL;
  g_autoptr(BwExpression) expression =
      alignment != NULL ? bw_finite_expression_new(alignment) : NULL;

  return expression != NULL ? bw_cli_write_expression(options, expression, NULL, error) : NULL;
}

static GBytes *
write_guess(const BwCliOptions *options, const GString *rejects, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);

  if (!bw_cli_read_samples(options, alphabet, NULL, NULL, error))
    return NULL;

  g_autoptr(BwGuess) guess =
      bw_guess_new(alphabet, options->sample_log, rejects,
                   own.generality > 0 ? own.generality - 1 : BW_USUAL_GENERALITY, error);

  if (guess == NULL)
    return NULL;
  if (guess->n_left_out > 0)
    g_printerr(ngettext("blockwise-cli: Left out %u sample that is also a rejected word\n",
                        "blockwise-cli: Left out %u samples that are also rejected words\n",
                        guess->n_left_out),
               guess->n_left_out);
  if (own.coverage && !bw_cli_print_coverage(guess->expression, options->sample_log, error))
    return NULL;
  if (!options->writes_automaton)
    return bw_cli_write_expression(options, guess->expression, guess->evidence, error);

  GString *text = bw_exchange_write_guess(options->exchange, guess->expression, error);

  return text == NULL ? NULL : g_string_free_to_bytes(text);
}

static GBytes *
write_hypothesis(const BwCliOptions *options, const GString *rejects, GError **error)
{
  g_autoptr(BwStartTree) tree = bw_cli_read_tree(options, error);

  if (tree == NULL)
    return NULL;

  const BwHypothesis hypothesis = {tree, options->learner};
  g_autoptr(BwExpression) csle = own.coverage ? bw_csle_new(hypothesis) : NULL;

  if (csle != NULL && !bw_cli_print_coverage(csle, options->sample_log, error))
    return NULL;
  bw_cli_print_accepted(hypothesis, rejects);
  if (bw_has_memorized(hypothesis, options->intake->n_samples))
    bw_cli_keep_hint(
        _("Most samples were only memorized. To find their pattern, try --learner auto"));
  return bw_cli_write_hypothesis(options, hypothesis, error);
}

static gboolean
is_finite(const BwCliOptions *options)
{
  return options->dialect == BW_DIALECT_FINITE && !options->writes_automaton;
}

static gboolean
check_options(const BwCliOptions *options, GError **error)
{
  const gboolean guesses = options->learner == BW_LEARNER_AUTO;
  const char *problem = NULL;

  if (own.generality > 0 && !guesses)
    problem = _("--generality needs --learner auto");
  else if (own.coverage && options->tokens)
    problem = _("--coverage follows characters, so it cannot take --tokens");
  else if (is_finite(options) && (guesses || own.coverage || own.reject != NULL))
    problem = _("--format finite only lists the samples, so it cannot take --learner auto, "
                "--coverage or --reject");
  if (problem != NULL)
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, problem);
  return problem == NULL;
}

static GBytes *
run(const BwCliOptions *given, GError **error)
{
  const gboolean guesses = given->learner == BW_LEARNER_AUTO;
  g_autoptr(GString) rejects =
      check_options(given, error) ? bw_cli_read_lines(given, own.reject, error) : NULL;
  g_autoptr(GString) samples = guesses || own.coverage ? g_string_new(NULL) : NULL;
  BwCliIntake intake = {0};
  BwCliOptions options = *given;

  if (rejects == NULL)
    return NULL;
  options.sample_log = samples;
  options.intake = &intake;
  if (is_finite(given))
    return write_finite_expression(given, error);
  return guesses ? write_guess(&options, rejects, error)
                 : write_hypothesis(&options, rejects, error);
}

const BwCliCommand bw_cli_learn = {
    .name = "learn",
    .arguments = N_("[FILE…]"),
    .summary = N_("Learn an expression from samples, one a line"),
    .traits = BW_CLI_LEARNS | BW_CLI_READS_SAMPLES | BW_CLI_WRITES_HYPOTHESIS | BW_CLI_GUESSES,
    .entries = entries,
    .run = run,
};
