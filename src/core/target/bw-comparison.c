/* Judges a hypothesis: exactly, by products, if the target has a DFA and they stay within their
 * limit, and otherwise by a bounded search for witnesses. */
#include "core/target/bw-comparison-private.h"

#include "core/bw-interrupt.h"
#include "core/learn/bw-spelled-dfa.h"
#include "core/learn/bw-tree-builder.h"

static BwStartTree *
learn(const BwCourse *course, guint n_given, GError **error)
{
  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(bw_target_get_alphabet(course->target));

  for (guint i = 0; i < n_given; i++) {
    if (bw_is_interrupted(error) ||
        !bw_tree_builder_add(builder, bw_words_get(course->words, i), NULL, error))
      return NULL;
  }
  return bw_tree_builder_snapshot(builder, NULL);
}

static BwWords *
list_difference(const BwAutomaton *with, const BwAutomaton *without, GError **error)
{
  g_autoptr(BwAutomaton) difference = bw_product(with, without, BW_PRODUCT_ONLY_FIRST, error);

  return difference == NULL ? NULL : bw_list_words(difference, BW_MOST_WITNESSES, error);
}

static gboolean
compare_exactly(BwComparison *self, const BwAutomaton *target, GError **error)
{
  g_autoptr(BwAutomaton) learned =
      bw_spelled_dfa_new((BwHypothesis){self->tree, self->learner}, error);
  g_autoptr(BwWords) surplus = learned == NULL ? NULL : list_difference(learned, target, error);

  self->missing = surplus == NULL ? NULL : list_difference(target, learned, error);
  if (self->missing == NULL)
    return FALSE;
  self->surplus = g_steal_pointer(&surplus);
  self->checked_up_to = G_MAXUINT64;
  return TRUE;
}

static BwVerdict
judge(const BwComparison *self)
{
  if (bw_words_get_count(self->surplus) > 0)
    return BW_VERDICT_OVERGENERALIZED;
  /* No hypothesis has words of ever more blocks, so it misses some even if none was met. */
  if (bw_words_get_count(self->missing) > 0 || self->converges == BW_ANSWER_NO)
    return BW_VERDICT_INCOMPLETE;
  return BW_VERDICT_IDENTIFIED;
}

/**
 * bw_comparison_new:
 * @n_given: from 1 to the number of words in @course
 *
 * Returns: (transfer full): the comparison, or %NULL if the start tree passes its limit or the work
 *   is interrupted
 */
BwComparison *
bw_comparison_new(const BwCourse *course, BwLearner learner, guint n_given, GError **error)
{
  g_return_val_if_fail(n_given >= 1 && n_given <= bw_words_get_count(course->words), NULL);

  const BwAutomaton *dfa = bw_target_get_dfa(course->target);
  g_autoptr(BwComparison) self = g_new0(BwComparison, 1);
  g_autoptr(GError) failure = NULL;

  self->learner = learner;
  self->n_given = n_given;
  self->history = bw_course_follow(course, learner, n_given, NULL, NULL, error);
  self->tree = self->history == NULL ? NULL : learn(course, n_given, error);
  if (self->tree == NULL)
    return NULL;
  if (dfa == NULL || !compare_exactly(self, dfa, &failure)) {
    if (!bw_may_fall_back(failure, error))
      return NULL;
    bw_comparison_search(self, course);
  }
  self->converges = bw_target_has_bounded_blocks(course->target);
  self->verdict = judge(self);
  return g_steal_pointer(&self);
}

void
bw_comparison_free(BwComparison *self)
{
  g_clear_pointer(&self->history, g_array_unref);
  g_clear_pointer(&self->tree, bw_start_tree_unref);
  g_clear_pointer(&self->surplus, bw_words_unref);
  g_clear_pointer(&self->missing, bw_words_unref);
  g_free(self);
}

/* The first hypothesis is not a change. */
guint
bw_comparison_count_mind_changes(const BwComparison *self)
{
  guint count = 0;

  for (guint i = 1; i < self->history->len; i++)
    count += g_array_index(self->history, BwHistoryEntry, i).changed_mind ? 1 : 0;
  return count;
}
