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

/* A rare branch takes along those that lie in it, or they would seem to lie in another. */
static GArray *
put_rare_first(const GArray *branches)
{
  const BwBranch *all = (const BwBranch *)branches->data;
  GArray *sorted = g_array_new(FALSE, FALSE, sizeof(BwBranch));
  g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(BwBranch));
  const BwBranch *outermost_rare = NULL;

  for (guint i = 0; i < branches->len; i++) {
    BwBranch branch = all[i];

    if (outermost_rare == NULL || branch.depth <= outermost_rare->depth)
      outermost_rare = branch.is_rare ? &all[i] : NULL;
    if (outermost_rare != NULL)
      branch.depth -= outermost_rare->depth;
    g_array_append_val(outermost_rare != NULL ? sorted : others, branch);
  }
  return g_array_append_vals(sorted, others->data, others->len);
}

/**
 * bw_list_branches:
 * @lines: the samples, each with a line end
 * @rare_samples: (nullable): see bw_measure_coverage()
 *
 * Returns: (transfer full) (nullable) (element-type BwListedBranch): %NULL for too large an
 *   expression
 */
GArray *
bw_list_branches(const BwExpression *expression, const GString *lines, GString *rare_samples)
{
  g_autoptr(GArray) measured = expression->nodes->len <= MOST_NODES
                                   ? bw_measure_coverage(expression, lines, rare_samples, NULL)
                                   : NULL;

  if (measured == NULL)
    return NULL;

  g_autoptr(GArray) branches = put_rare_first(measured);
  GArray *list = g_array_new(FALSE, FALSE, sizeof(BwListedBranch));

  g_array_set_clear_func(list, clear_branch);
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
