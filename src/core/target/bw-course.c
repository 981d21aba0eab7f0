/* Gives a target's words to a learner, one at a time. */
#include "core/target/bw-course.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"
#include "core/learn/bw-tree-builder.h"
#include "core/target/bw-relearning.h"

#include <glib/gi18n-lib.h>

/* Listed after those that are given. They also fill the last batch of a shuffle. */
#define WORDS_TO_CHECK 2000U

static void
shuffle(guint *indices, guint count, GRand *random)
{
  for (; count > 1; count--) {
    const gint32 pick = g_rand_int_range(random, 0, (gint32)count);
    const guint last = indices[count - 1];

    indices[count - 1] = indices[pick];
    indices[pick] = last;
  }
}

static BwWords *
arrange(const BwWords *listed, BwOrder order, guint count)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(order.seed);
  BwWords *words = bw_words_new();

  for (guint first = 0; first < count; first += BW_SHUFFLE_BATCH) {
    const guint size = MIN(BW_SHUFFLE_BATCH, bw_words_get_count(listed) - first);
    guint batch[BW_SHUFFLE_BATCH];

    for (guint i = 0; i < BW_SHUFFLE_BATCH; i++)
      batch[i] = first + i;
    if (order.shuffled)
      shuffle(batch, size, random);
    for (guint i = 0; i < size && first + i < count; i++)
      bw_words_add(words, bw_words_get(listed, batch[i]));
  }
  return words;
}

/**
 * bw_course_new:
 * @wanted: at least 1
 *
 * Returns: (transfer full): the course, or %NULL if @wanted is past its limit or not even one word
 *   of @target is found
 */
BwCourse *
bw_course_new(BwTarget *target, BwOrder order, guint wanted, GError **error)
{
  g_return_val_if_fail(wanted > 0, NULL);

  if (wanted > BW_MAX_WORDS_GIVEN) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT, _("The words given would pass the limit of %u"),
                BW_MAX_WORDS_GIVEN);
    return NULL;
  }

  g_autoptr(BwListing) listing = bw_target_list(target, wanted + WORDS_TO_CHECK, error);

  if (listing == NULL)
    return NULL;

  const guint n_listed = bw_words_get_count(listing->words);

  if (n_listed == 0) {
    if (listing->shortfall != NULL)
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT, _("No word of the target was found. %s"),
                  listing->shortfall);
    else
      g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                          _("The target is the empty language: it has no word to learn from"));
    return NULL;
  }

  BwCourse *self = g_atomic_rc_box_new0(BwCourse);

  self->target = bw_target_ref(target);
  self->order = order;
  self->wanted = wanted;
  self->words = arrange(listing->words, order, MIN(wanted, n_listed));
  self->is_all = n_listed <= wanted && listing->complete_below == G_MAXUINT64;
  self->shortfall = n_listed < wanted ? g_strdup(listing->shortfall) : NULL;
  self->listing = g_steal_pointer(&listing);
  return self;
}

BwCourse *
bw_course_ref(BwCourse *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwCourse *self = data;

  bw_target_unref(self->target);
  bw_words_unref(self->words);
  g_free(self->shortfall);
  bw_listing_free(self->listing);
}

void
bw_course_unref(BwCourse *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/**
 * bw_course_follow:
 * @n_words: at most as many as the course has
 * @func: (scope call) (nullable): called at each change of mind, with the word's index from 0
 *
 * Learners that add no words are conservative: only a word that the hypothesis rejects changes it.
 *
 * Returns: (transfer full) (element-type BwHistoryEntry): an entry for each word
 */
GArray *
bw_course_follow(const BwCourse *self, BwLearner learner, guint n_words, BwMindChangeFunc func,
                 gpointer user_data, GError **error)
{
  g_return_val_if_fail(n_words <= bw_words_get_count(self->words), NULL);

  if (bw_learner_adds_words(learner))
    return bw_course_relearn(self, learner, n_words, &(BwBudget){BW_MAX_LEARNING_STEPS}, func,
                             user_data, error);

  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(bw_target_get_alphabet(self->target));
  g_autoptr(GArray) history = g_array_sized_new(FALSE, FALSE, sizeof(BwHistoryEntry), n_words);

  for (guint i = 0; i < n_words; i++) {
    const BwWord word = bw_words_get(self->words, i);
    BwHistoryEntry entry = {!bw_tree_builder_accepts(builder, learner, word)};

    if (bw_is_interrupted(error) || !bw_tree_builder_add(builder, word, NULL, error))
      return NULL;
    entry.n_states = bw_tree_builder_get_n_states(builder);
    g_array_append_val(history, entry);
    if (entry.changed_mind && func != NULL) {
      g_autoptr(BwStartTree) tree = bw_tree_builder_snapshot(builder, NULL);

      if (!func(i, (BwHypothesis){tree, learner}, user_data, error))
        return NULL;
    }
  }
  return g_steal_pointer(&history);
}
