#include "cli/bw-cli.h"

#include "core/learn/bw-csle.h"
#include "core/learn/bw-tree-builder.h"
#include "formats/bw-printer.h"

#include <glib/gi18n-lib.h>

static BwDialect dialect = BW_DIALECT_CSLE;

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
  return bw_dialect_from_name(value, &dialect) || bw_cli_refuse_value(option, value, error);
}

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

  g_autoptr(BwExpression) expression = bw_csle_new((BwHypothesis){tree, options->learner});
  GString *text = bw_print_expression(expression, dialect, error);

  return text == NULL ? NULL : g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

static const GOptionEntry entries[] = {
    {"format", 'f', 0, G_OPTION_ARG_CALLBACK, parse_format,
     N_("csle (default), pcre, python, javascript or ere"), N_("NAME")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_learn = {
    .name = "learn",
    .arguments = N_("[FILE…]"),
    .summary = N_("Learn an expression from samples, one a line"),
    .traits = BW_CLI_LEARNS | BW_CLI_READS_SAMPLES,
    .entries = entries,
    .run = run,
};
