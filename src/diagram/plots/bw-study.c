#include "diagram/plots/bw-study.h"

/* The lengths that are counted: so many from that of the shortest word, within reason. */
#define LENGTHS_COUNTED 16
#define LONGEST_COUNTED 200

/**
 * bw_study_new:
 * @n_given: from 1 to the number of the course's words
 *
 * Returns: (transfer full) (nullable): the verdict and the data of the plots
 */
BwStudy *
bw_study_new(BwCourse *course, BwLearner learner, guint n_given, BwAxes axes, GError **error)
{
  g_autoptr(BwStudy) self = g_new0(BwStudy, 1);
  const guint64 shortest = bw_word_get_length(bw_words_get(course->listing->words, 0));

  self->course = bw_course_ref(course);
  self->comparison = bw_comparison_new(course, learner, n_given, error);
  if (self->comparison == NULL)
    return NULL;

  const BwHypothesis hypothesis = {self->comparison->tree, learner};

  self->lattice = bw_lattice_new(course, n_given, hypothesis, axes);
  self->tallies = bw_tally_by_length(
      course, hypothesis, (guint)MIN(shortest + LENGTHS_COUNTED, LONGEST_COUNTED), error);
  return self->tallies != NULL ? g_steal_pointer(&self) : NULL;
}

void
bw_study_free(BwStudy *self)
{
  bw_course_unref(self->course);
  g_clear_pointer(&self->comparison, bw_comparison_free);
  g_clear_pointer(&self->tallies, g_array_unref);
  g_free(self->lattice);
  g_free(self);
}

/**
 * bw_film_new_for_course:
 *
 * Returns: (transfer full) (nullable): the film of the first @n_given words. Its legend has all the
 *   target's letters, so they keep their colours from word to word.
 */
BwFilm *
bw_film_new_for_course(const BwCourse *course, BwLearner learner, guint n_given, GError **error)
{
  BwAlphabet *alphabet = bw_target_get_alphabet(course->target);
  g_autoptr(BwWords) samples = bw_words_new();

  for (guint i = 0; i < n_given; i++)
    bw_words_add(samples, bw_words_get(course->words, i));

  return bw_film_new_for_samples(alphabet, samples, bw_target_get_letters(course->target), learner,
                                 error);
}
