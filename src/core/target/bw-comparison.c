/* Judges a hypothesis: exactly, by products, if the target has a DFA and they stay within their
 * limit, and otherwise by a bounded search for witnesses. */
#include "core/target/bw-comparison-private.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/learn/bw-growth.h"
#include "core/learn/bw-spelled-dfa.h"
#include "core/target/bw-relearning.h"

#include <glib/gi18n-lib.h>

#define STEPS_FOR_A_RIVAL 300000U
#define WORDS_FORESEEN 64U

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

/* Every listed word is given in the end, and no learner takes a word back. So a surplus of the
 * hypothesis for the first few is one of the language that the learner converges to. */
static gboolean
foresee_surplus(BwComparison *self, const BwCourse *course, GError **error)
{
  BwWords *listed = course->listing->words;
  g_autoptr(BwComparison) later = g_new0(BwComparison, 1);
  g_autoptr(GError) failure = NULL;

  later->learner = self->learner;
  later->tree = bw_grow_tree(self->learner, bw_target_get_alphabet(course->target), listed,
                             MIN(bw_words_get_count(listed), WORDS_FORESEEN),
                             &(BwBudget){STEPS_FOR_A_RIVAL}, NULL, &failure);
  if (later->tree == NULL)
    return bw_may_fall_back(failure, error);
  bw_comparison_search(later, course);
  self->will_overgeneralize = bw_words_get_count(later->surplus) > 0;
  return TRUE;
}

static BwComparison *
compare(const BwCourse *course, BwLearner learner, guint n_given, BwBudget budget, GError **error)
{
  g_return_val_if_fail(n_given >= 1 && n_given <= bw_words_get_count(course->words), NULL);

  const BwAutomaton *dfa = bw_target_get_dfa(course->target);
  g_autoptr(BwComparison) self = g_new0(BwComparison, 1);
  g_autoptr(GError) failure = NULL;

  self->learner = learner;
  self->n_given = n_given;
  self->history = bw_learner_adds_words(learner)
                      ? bw_course_relearn(course, learner, n_given, &budget, NULL, NULL, error)
                      : bw_course_follow(course, learner, n_given, NULL, NULL, error);
  if (self->history != NULL)
    self->tree = bw_grow_tree(learner, bw_target_get_alphabet(course->target), course->words,
                              n_given, NULL, NULL, error);
  if (self->tree == NULL)
    return NULL;
  if (dfa == NULL || !compare_exactly(self, dfa, &failure)) {
    if (!bw_may_fall_back(failure, error))
      return NULL;
    bw_comparison_search(self, course);
  }
  self->converges = bw_target_has_bounded_blocks(course->target);
  self->verdict = judge(self);
  if (self->verdict == BW_VERDICT_INCOMPLETE && self->converges == BW_ANSWER_YES &&
      !foresee_surplus(self, course, error))
    return NULL;
  return g_steal_pointer(&self);
}

/**
 * bw_comparison_new:
 * @n_given: from 1 to the number of words in @course
 *
 * Returns: (transfer full): the comparison, or %NULL if @learner does not read plain letters, the
 *   start tree passes its limit or the work is interrupted
 */
BwComparison *
bw_comparison_new(const BwCourse *course, BwLearner learner, guint n_given, GError **error)
{
  if (learner >= BW_N_LETTER_LEARNERS) {
    g_set_error(error, BW_ERROR, BW_ERROR_INPUT,
                _("The learner “%s” takes samples, not a target. Choose another learner"),
                bw_learner_get_name(learner));
    return NULL;
  }
  return compare(course, learner, n_given, (BwBudget){BW_MAX_LEARNING_STEPS}, error);
}

/**
 * bw_comparison_try_rival:
 * @rival: (out) (transfer full) (nullable): %NULL if @learner would need more than a moment
 *
 * For a table of learners, which should not wait for one that was not asked for.
 *
 * Returns: %FALSE if the work is interrupted
 */
gboolean
bw_comparison_try_rival(const BwCourse *course, BwLearner learner, guint n_given,
                        BwComparison **rival, GError **error)
{
  g_autoptr(GError) failure = NULL;

  *rival = compare(course, learner, n_given, (BwBudget){STEPS_FOR_A_RIVAL}, &failure);
  return *rival != NULL || bw_may_fall_back(failure, error);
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
