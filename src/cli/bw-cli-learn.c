#include "cli/bw-cli.h"

#include "core/learn/bw-tree-builder.h"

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
  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(alphabet);

  if (!bw_cli_read_samples(options, alphabet, add_sample, builder, error))
    return NULL;
  return bw_tree_builder_snapshot(builder, NULL);
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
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
