/* The branches that are worth a look: the likely typos, then the others from left to right. */
#include "model/bw-branches.h"

#include "diagram/figures/bw-legend.h"
#include "formats/bw-printer.h"

#define MOST_LISTED 60U
#define MOST_NODES 4000U /* a larger expression has too many branches to read */
#define TEXT_BYTES 40
#define EXAMPLE_CHARACTERS 40

static void
clear_branch(gpointer data)
{
  const BwListedBranch *listed = data;

  g_free(listed->text);
  g_free(listed->example);
}

static char *
quote_line(const GString *lines, guint index)
{
  GString *quoted = g_string_new(NULL);
  const char *at = lines->str;

  for (guint i = 0; i < index; i++)
    at += strcspn(at, "\n") + 1;
  for (guint i = 0; *at != '\n' && i < EXAMPLE_CHARACTERS; i++, at = g_utf8_next_char(at))
    bw_append_visible(quoted, g_utf8_get_char(at), i > 0);
  g_string_append(quoted, *at != '\n' ? "…" : quoted->len == 0 ? "λ" : "");
  return g_string_free(quoted, FALSE);
}

static int
compare_rarity(gconstpointer a, gconstpointer b)
{
  return ((const BwBranch *)b)->is_rare - ((const BwBranch *)a)->is_rare;
}

/**
 * bw_list_branches:
 * @lines: the samples, each with a line end
 *
 * Returns: (transfer full) (nullable) (element-type BwListedBranch): %NULL for too large an
 *   expression
 */
GArray *
bw_list_branches(const BwExpression *expression, const GString *lines)
{
  g_autoptr(GArray) branches =
      expression->nodes->len <= MOST_NODES ? bw_measure_coverage(expression, lines, NULL) : NULL;

  if (branches == NULL)
    return NULL;

  GArray *list = g_array_new(FALSE, FALSE, sizeof(BwListedBranch));

  g_array_set_clear_func(list, clear_branch);
  g_array_sort(branches, compare_rarity);
  for (guint i = 0; i < MIN(branches->len, MOST_LISTED); i++) {
    const BwBranch branch = g_array_index(branches, BwBranch, i);
    g_autoptr(BwExpression) own = bw_expression_extract(expression, branch.node);
    g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(own, BW_DIALECT_CSLE, TEXT_BYTES);
    const BwListedBranch listed = {branch,
                                   g_strconcat(excerpt->text, excerpt->is_whole ? "" : "…", NULL),
                                   branch.n_samples > 0 ? quote_line(lines, branch.example) : NULL};

    g_array_append_val(list, listed);
  }
  return list;
}
