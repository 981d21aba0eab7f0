/* What `learn` says on standard error besides its result: --coverage and --reject. */
#include "cli/bw-cli.h"

#include "core/automata/bw-coverage.h"
#include "core/bw-line.h"
#include "formats/bw-describe.h"

#include <glib/gi18n-lib.h>

#define BRANCH_BYTES 60
#define DEEPEST_INDENT 20U

static void
print_branch(const BwExpression *expression, BwBranch branch, const GArray *lines)
{
  g_autoptr(BwExpression) part = bw_expression_extract(expression, branch.node);
  g_autofree char *text = bw_describe_expression(part, BRANCH_BYTES);

  g_printerr("%8u  %*s%s", branch.n_samples, 2 * (int)MIN(branch.depth, DEEPEST_INDENT), "", text);
  if (branch.is_rare) {
    const BwLine example = g_array_index(lines, BwLine, branch.example);

    g_printerr(_("  (rare; a typo in sample %u, “%.*s”?)"), branch.example + 1, (int)example.length,
               example.text);
  }
  g_printerr("\n");
}

gboolean
bw_cli_print_coverage(const BwExpression *expression, const GString *samples, GError **error)
{
  g_autoptr(GArray) branches = bw_measure_coverage(expression, samples, NULL, error);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BwLine));

  if (branches == NULL)
    return FALSE;
  for (BwLine line = {0}; bw_next_line(samples, &line);)
    g_array_append_val(lines, line);
  g_printerr("%8u  %s\n", lines->len, _("in all"));
  for (guint i = 0; i < branches->len; i++)
    print_branch(expression, g_array_index(branches, BwBranch, i), lines);
  return TRUE;
}

/* The papers' learners know no counterexamples, so they can only own up to them. */
void
bw_cli_print_accepted(BwHypothesis hypothesis, const GString *rejects)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(hypothesis.tree->alphabet, BW_CUTTER_KNOWN_TOKENS);

  for (BwLine line = {0}; bw_next_line(rejects, &line);) {
    g_autofree char *word = g_strndup(line.text, line.length);

    if (bw_hypothesis_accepts_text(hypothesis, cutter, line.text, line.length))
      g_printerr(_("blockwise-cli: The rejected word “%s” matches\n"), word);
  }
}
