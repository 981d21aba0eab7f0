/* The history of a learner that must start afresh for each number of words.
 *
 * Its hypotheses only grow, so if two are equal, so are all between them. The next change of mind
 * is found by doubling the stride and then halving it, and a long calm costs next to nothing. */
#include "core/target/bw-relearning.h"

#include "core/learn/bw-growth.h"

typedef struct {
  const BwCourse *course;
  BwLearner learner;
  guint n_words;
  BwBudget *budget;
  BwStartTree *tree; /* NULL before the first word */
  guint n_calm;      /* so many words are known to give that tree */
} Pupil;

static BwStartTree *
learn(const Pupil *self, guint n_words, GError **error)
{
  const BwWords *words = self->course->words;

  if (!bw_budget_spend_on_learning(self->budget, bw_words_get_first_block(words, n_words), error))
    return NULL;
  return bw_grow_tree(self->learner, bw_target_get_alphabet(self->course->target), words, n_words,
                      self->budget, NULL, error);
}

/* As @later holds the pupil's tree, the same number of states means the same shape. */
static gboolean
is_same_mind(const Pupil *self, const BwStartTree *later)
{
  if (self->tree == NULL || self->tree->n_states != later->n_states)
    return FALSE;
  for (BwState state = 0; state < later->n_states; state++) {
    const BwAtom old = bw_learner_generalize(self->learner, &self->tree->nodes[state]);
    const BwAtom new = bw_learner_generalize(self->learner, &later->nodes[state]);

    if (old.arc != new.arc || old.loop != new.loop ||
        self->tree->nodes[state].is_final != later->nodes[state].is_final)
      return FALSE;
  }
  return TRUE;
}

/* Moves n_calm as far as it goes. @next gets the tree after one more word, if there is one. */
static gboolean
find_change(Pupil *self, BwStartTree **next, GError **error)
{
  guint n_changed = self->n_words + 1;

  for (guint stride = 1; self->n_calm + 1 < n_changed;) {
    const guint n_words = self->n_calm + MIN(stride, (n_changed - self->n_calm) / 2);
    g_autoptr(BwStartTree) tree = learn(self, n_words, error);

    if (tree == NULL)
      return FALSE;
    if (is_same_mind(self, tree)) {
      self->n_calm = n_words;
      stride = MIN(2 * stride, self->n_words);
    } else {
      n_changed = n_words;
      g_clear_pointer(next, bw_start_tree_unref);
      *next = g_steal_pointer(&tree);
    }
  }
  return TRUE;
}

/**
 * bw_course_relearn:
 * @func: (scope call) (nullable): as for bw_course_follow()
 *
 * Returns: (transfer full) (element-type BwHistoryEntry) (nullable): an entry for each word
 */
GArray *
bw_course_relearn(const BwCourse *course, BwLearner learner, guint n_words, BwBudget *budget,
                  BwMindChangeFunc func, gpointer user_data, GError **error)
{
  g_autoptr(GArray) history = g_array_sized_new(FALSE, FALSE, sizeof(BwHistoryEntry), n_words);
  g_autoptr(BwStartTree) tree = NULL;

  while (history->len < n_words) {
    Pupil pupil = {course, learner, n_words, budget, tree, history->len};
    g_autoptr(BwStartTree) next = NULL;

    if (!find_change(&pupil, &next, error))
      return NULL;
    while (tree != NULL && history->len < pupil.n_calm)
      g_array_append_vals(history, &(BwHistoryEntry){FALSE, tree->n_states}, 1);
    if (next == NULL)
      break;
    if (func != NULL && !func(history->len, (BwHypothesis){next, learner}, user_data, error))
      return NULL;
    g_array_append_vals(history, &(BwHistoryEntry){TRUE, next->n_states}, 1);
    g_clear_pointer(&tree, bw_start_tree_unref);
    tree = g_steal_pointer(&next);
  }
  return g_steal_pointer(&history);
}
