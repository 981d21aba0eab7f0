#include "model/bw-trial.h"

#include "core/bw-error.h"
#include "core/learn/bw-csle.h"
#include "formats/bw-target-reader.h"

#define SHORT_EXCERPT_BYTES 120
#define READING_BYTES 300

/* The slider reaches a little beyond the words that are given. */
static guint
choose_horizon(guint n_words)
{
  static const guint horizons[] = {20, 100, BW_MOST_WORDS_FED};
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS(horizons) && horizons[i] < n_words)
    i++;
  return horizons[i];
}

static gboolean
can_reuse(const BwTrial *previous, const char *text, BwSymbolKind symbols)
{
  return previous != NULL && g_str_equal(previous->text, text) &&
         bw_alphabet_has_tokens(bw_target_get_alphabet(previous->study->course->target)) ==
             (symbols == BW_SYMBOLS_TOKENS);
}

static BwCourse *
plan_course(const BwFeed *feed, const char *text, BwSymbolKind symbols, const BwTrial *previous,
            BwTextPlace *place, GError **error)
{
  const guint wanted = choose_horizon(feed->most_words);

  if (!can_reuse(previous, text, symbols)) {
    g_autoptr(BwTarget) target = bw_read_target(text, symbols, place, error);

    return target != NULL ? bw_course_new(target, feed->order, wanted, error) : NULL;
  }

  BwCourse *course = previous->study->course;

  if (course->wanted >= wanted && course->order.shuffled == feed->order.shuffled &&
      course->order.seed == feed->order.seed)
    return bw_course_ref(course);
  return bw_course_new(course->target, feed->order, wanted, error);
}

static BwExcerpt *
print_briefly(BwHypothesis hypothesis)
{
  g_autoptr(BwExpression) csle = bw_csle_new(hypothesis);

  return bw_excerpt_new(csle, BW_DIALECT_CSLE, SHORT_EXCERPT_BYTES);
}

static gboolean
note_hypothesis(guint word, BwHypothesis hypothesis, gpointer hypotheses, GError **error)
{
  ((GPtrArray *)hypotheses)->pdata[word] = print_briefly(hypothesis);
  return TRUE;
}

static gboolean
write_history(BwTrial *self, guint most_words, GError **error)
{
  const BwCourse *course = self->study->course;
  const guint n_words = MIN(most_words, bw_words_get_count(course->words));

  for (guint i = 0; i < n_words; i++)
    bw_words_add(self->fed, bw_words_get(course->words, i));
  g_ptr_array_set_size(self->hypotheses, (int)n_words);

  g_autoptr(GArray) history = bw_course_follow(course, self->study->comparison->learner, n_words,
                                               note_hypothesis, self->hypotheses, error);

  return history != NULL;
}

static gboolean
rank_learners(BwTrial *self, GError **error)
{
  const BwComparison *own = self->study->comparison;

  for (BwLearner learner = 0; learner < BW_N_LETTER_LEARNERS; learner++) {
    g_autoptr(BwComparison) other = NULL;

    if (learner != own->learner &&
        !bw_comparison_try_rival(self->study->course, learner, own->n_given, &other, error))
      return FALSE;

    const BwComparison *comparison = learner == own->learner ? own : other;

    if (comparison == NULL)
      continue;
    self->standings[learner] =
        (BwStanding){print_briefly((BwHypothesis){comparison->tree, learner}), comparison->verdict,
                     bw_comparison_count_mind_changes(comparison), comparison->tree->n_states};
  }
  return TRUE;
}

static void
free_excerpt(gpointer excerpt)
{
  if (excerpt != NULL)
    bw_excerpt_free(excerpt);
}

static BwTrial *
run_course(BwCourse *course, const char *text, const BwFeed *feed, BwLearner learner,
           GError **error)
{
  g_autoptr(BwTrial) self = g_atomic_rc_box_new0(BwTrial);
  const BwExpression *expression = bw_target_get_expression(course->target);

  self->text = g_strdup(text);
  self->fed = bw_words_new();
  self->hypotheses = g_ptr_array_new_with_free_func(free_excerpt);
  self->reading =
      expression != NULL ? bw_excerpt_new(expression, BW_DIALECT_CSLE, READING_BYTES) : NULL;
  self->study = bw_study_new(course, learner, MIN(feed->n_words, bw_words_get_count(course->words)),
                             feed->axes, error);
  if (self->study == NULL || !write_history(self, feed->most_words, error) ||
      !rank_learners(self, error))
    return NULL;
  return g_steal_pointer(&self);
}

/**
 * bw_trial_new:
 * @previous: (nullable): its target and words are used again where they can be
 * @mistake: (out caller-allocates): set if the feed's target cannot be used. The previous one then
 *   stands in for it, if there is one.
 *
 * Returns: (transfer full) (nullable): the trial
 */
BwTrial *
bw_trial_new(const BwFeed *feed, BwLearner learner, BwSymbolKind symbols, const BwTrial *previous,
             BwMistake *mistake, GError **error)
{
  g_autoptr(GError) failure = NULL;
  g_autoptr(BwCourse) course =
      plan_course(feed, feed->target, symbols, previous, &mistake->place, &failure);

  if (course != NULL)
    return run_course(course, feed->target, feed, learner, error);
  g_assert(failure != NULL);
  mistake->message = g_strdup(failure->message);
  if (previous == NULL || !can_reuse(previous, previous->text, symbols) ||
      g_error_matches(failure, BW_ERROR, BW_ERROR_INTERRUPTED)) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
  }
  course = plan_course(feed, previous->text, symbols, previous, NULL, error);
  return course != NULL ? run_course(course, previous->text, feed, learner, error) : NULL;
}

BwTrial *
bw_trial_ref(BwTrial *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwTrial *self = data;

  g_free(self->text);
  g_clear_pointer(&self->study, bw_study_free);
  free_excerpt(self->reading);
  bw_words_unref(self->fed);
  g_ptr_array_unref(self->hypotheses);
  for (BwLearner learner = 0; learner < BW_N_LETTER_LEARNERS; learner++)
    free_excerpt(self->standings[learner].csle);
}

void
bw_trial_unref(BwTrial *self)
{
  g_atomic_rc_box_release_full(self, clear);
}
