#include "cli/bw-cli.h"

#include "core/learn/bw-csle.h"
#include "core/learn/bw-growth.h"

#include <glib/gi18n-lib.h>

static gboolean
add_sample(const BwSampleLine *line, gpointer builder, GError **error)
{
  return bw_tree_builder_add(builder, line->word, NULL, error);
}

static BwStartTree *
read_tree(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);

  if (bw_learner_adds_words(options->learner)) {
    g_autoptr(BwWords) samples = bw_cli_read_all_samples(options, alphabet, error);

    return samples == NULL ? NULL
                           : bw_grow_tree(options->learner, alphabet, samples,
                                          bw_words_get_count(samples), NULL, NULL, error);
  }

  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(alphabet);

  if (!bw_cli_read_samples(options, alphabet, add_sample, builder, error))
    return NULL;
  return bw_tree_builder_snapshot(builder, NULL);
}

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

  return expression != NULL ? bw_cli_write_expression(options, expression, error) : NULL;
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  if (options->dialect == BW_DIALECT_FINITE && !options->writes_automaton)
    return write_finite_expression(options, error);

  g_autoptr(BwStartTree) tree = read_tree(options, error);

  if (tree == NULL)
    return NULL;
  return bw_cli_write_hypothesis(options, (BwHypothesis){tree, options->learner}, error);
}

const BwCliCommand bw_cli_learn = {
    .name = "learn",
    .arguments = N_("[FILE…]"),
    .summary = N_("Learn an expression from samples, one a line"),
    .traits = BW_CLI_LEARNS | BW_CLI_READS_SAMPLES | BW_CLI_WRITES_HYPOTHESIS,
    .run = run,
};
