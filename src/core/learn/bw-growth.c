/* The first half of a learner: from all its samples to the tree that its rule then reads. */
#include "core/learn/bw-growth.h"

#include "core/bw-interrupt.h"
#include "core/bw-limits.h"
#include "core/bw-progress.h"
#include "core/learn/bw-wildcards.h"

#define WORDS_AT_A_TIME 4096U

static BwStartTree *
finish(const BwGrowth *growth)
{
  g_autofree BwState *states = NULL;
  BwStartTree *tree = bw_tree_builder_snapshot(growth->builder, &states);
  const BwGrowthRecord *record = growth->record;

  if (record == NULL)
    return tree;
  for (guint i = 0; i < growth->n_samples; i++)
    record->last_states[i] = states[growth->last_nodes[i]];
  for (guint i = 0; i < record->added->len; i++) {
    BwAddedBlocks *blocks = &g_array_index(record->added, BwAddedBlocks, i);

    blocks->node = states[blocks->node];
  }
  return tree;
}

/**
 * bw_grow_tree:
 * @n_samples: how many of @samples to learn from
 * @budget: (nullable): %NULL for all that the limit allows
 * @record: (nullable): filled in
 *
 * Returns: (transfer full) (nullable): the tree, unless a limit is passed or the work interrupted
 */
BwStartTree *
bw_grow_tree(BwLearner learner, BwAlphabet *alphabet, const BwWords *samples, guint n_samples,
             BwBudget *budget, BwGrowthRecord *record, GError **error)
{
  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(alphabet);
  g_autofree guint32 *last_nodes = g_new0(guint32, n_samples + 1);
  BwBudget whole = {BW_MAX_LEARNING_STEPS};
  const BwGrowth growth = {
      samples, n_samples, last_nodes, builder, budget != NULL ? budget : &whole, record};

  for (guint i = 0; i < n_samples; i += WORDS_AT_A_TIME) {
    bw_report_progress(BW_PHASE_GROWING, i, n_samples);
    if (bw_is_interrupted(error) ||
        !bw_tree_builder_add_all(builder, samples, i, MIN(i + WORDS_AT_A_TIME, n_samples),
                                 last_nodes, error))
      return NULL;
  }
  if (learner == BW_LEARNER_WILDCARD && !bw_add_wildcard_words(&growth, error))
    return NULL;
  return finish(&growth);
}
