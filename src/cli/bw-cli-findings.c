/* What `learn` says on standard error besides its result: --coverage and --reject. */
#include "cli/bw-cli.h"

#include "core/automata/bw-coverage.h"
#include "core/learn/bw-cutter.h"

#include <glib/gi18n-lib.h>

#define BRANCH_BYTES 60

/* Returns the lines of @text, as pointers into it. */
static GPtrArray *
find_lines(const GString *text)
{
  GPtrArray *lines = g_ptr_array_new();

  for (char *line = text->str; *line != '\0'; line += strcspn(line, "\n") + 1)
    g_ptr_array_add(lines, line);
  return lines;
}

static void
print_branch(const BwExpression *expression, BwBranch branch, const GPtrArray *lines)
{
  g_autoptr(BwExpression) part = bw_expression_extract(expression, branch.node);
  g_autoptr(BwExcerpt) text = bw_excerpt_new(part, BW_DIALECT_CSLE, BRANCH_BYTES);

  g_printerr("%8u  %s%s", branch.n_samples, text->text, text->is_whole ? "" : "…");
  if (branch.is_rare) {
    const char *example = lines->pdata[branch.example];

    g_printerr(_("  (rare; a typo in sample %u, “%.*s”?)"), branch.example + 1,
               (int)strcspn(example, "\n"), example);
  }
  g_printerr("\n");
}

gboolean
bw_cli_print_coverage(const BwExpression *expression, const GString *samples, GError **error)
{
  g_autoptr(GArray) branches = bw_measure_coverage(expression, samples, error);
  g_autoptr(GPtrArray) lines = find_lines(samples);

  if (branches == NULL)
    return FALSE;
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
  g_autoptr(GPtrArray) lines = find_lines(rejects);

  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *line = g_strndup(lines->pdata[i], strcspn(lines->pdata[i], "\n"));
    BwWord word = {0};

    if (bw_cutter_cut(cutter, line, strlen(line), &word) &&
        bw_hypothesis_trace(hypothesis, word).outcome == BW_TRACE_ACCEPTED)
      g_printerr(_("blockwise-cli: The rejected word “%s” matches\n"), line);
  }
}
