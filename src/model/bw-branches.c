/* The branches that are worth a look: the likely typos, then the others from left to right. */
#include "model/bw-branches.h"

#include "diagram/figures/bw-legend.h"
#include "formats/bw-describe.h"

#define MOST_LISTED 60U
#define MOST_NODES 4000U /* a larger expression has too many branches to read */
#define TEXT_BYTES 40

static void
clear_branch(gpointer data)
{
  const BwListedBranch *listed = data;

  g_free(listed->text);
  g_free(listed->example);
}

static BwLine
find_line(const GString *lines, guint index)
{
  BwLine line = {0};

  for (guint i = 0; i <= index; i++)
    bw_next_line(lines, &line);
  return line;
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
    const BwListedBranch listed = {
        branch, bw_describe_expression(own, TEXT_BYTES),
        branch.n_samples > 0 ? bw_quote_line(find_line(lines, branch.example)) : NULL};

    g_array_append_val(list, listed);
  }
  return list;
}
