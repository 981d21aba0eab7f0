/* The learner `auto`. It studies a few hundred lines, and tries the result on all. Lines that it
 * misses join those studied, until there are none. See bw-field.h for how lines are studied. */
#include "core/guess/bw-compose.h"

#include "core/bw-error.h"
#include "core/bw-line.h"

#include <glib/gi18n-lib.h>

#define LINES_STUDIED 600U
#define LINES_ADDED 100U
#define PATIENT_ROUNDS 4U /* after these, ever more lines are added at a time */

void
bw_guess_free(BwGuess *self)
{
  bw_expression_free(self->expression);
  g_ptr_array_unref(self->evidence);
  g_free(self);
}

/* Classes that are only tried out go into an alphabet of their own. */
static gboolean
count_intruders(const BwSurvey *survey, const GString *rejects, guint *found, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwGuess) guess = bw_survey_compose(survey, alphabet);
  g_autoptr(BwMatcher) matcher = bw_matcher_new(guess->expression, error);

  *found = 0;
  for (BwLine line = {0}; matcher != NULL && bw_next_line(rejects, &line);)
    *found += bw_matcher_accepts(matcher, line.text, line.length);
  return matcher != NULL;
}

/* A narrowed field has fewer words, so the whole stays unambiguous. Listing values is the last
 * resort, and the fewer the better. */
static gboolean
narrow_one_field(BwSurvey *survey, const GString *rejects, guint *left, GError **error)
{
  g_autoptr(GPtrArray) chosen = bw_survey_list_chosen(survey);
  BwField *best = survey->root;
  BwNarrowing best_narrowing = BW_ONLY_THE_VALUES;
  double best_gain = 0;

  for (guint i = 0; i < 2 * chosen->len; i++) {
    BwField *field = g_ptr_array_index(chosen, i / 2);
    const BwNarrowing before = field->narrowing;
    const BwNarrowing narrowing = i % 2 == 0 ? BW_ONLY_WHAT_WAS_SEEN : BW_ONLY_THE_VALUES;
    guint found = 0;

    if (narrowing <= before || (field == survey->root && narrowing == BW_ONLY_THE_VALUES))
      continue;
    field->narrowing = narrowing;
    if (!count_intruders(survey, rejects, &found, error))
      return FALSE;
    field->narrowing = before;

    const double gain =
        ((double)*left - found) / (narrowing == BW_ONLY_THE_VALUES ? 1.0 + field->values->len : 1);

    if (gain > best_gain) {
      best = field;
      best_narrowing = narrowing;
      best_gain = gain;
    }
  }
  best->narrowing = best_narrowing;
  return count_intruders(survey, rejects, left, error);
}

/* No sample is a rejected word, so at worst the list of the samples will do. */
static gboolean
avoid(BwSurvey *survey, const GString *rejects, GError **error)
{
  guint left = 0;

  if (!count_intruders(survey, rejects, &left, error))
    return FALSE;
  while (left > 0 && survey->root->narrowing != BW_ONLY_THE_VALUES) {
    if (!narrow_one_field(survey, rejects, &left, error))
      return FALSE;
  }
  return TRUE;
}

static BwGuess *
study(BwAlphabet *alphabet, const GArray *lines, const GString *rejects, guint generality,
      GError **error)
{
  g_autoptr(BwCorpus) corpus = bw_corpus_new(lines);
  g_autoptr(BwSurvey) survey = bw_survey_new(corpus, generality);

  if (!bw_survey_search(survey, error) || (rejects != NULL && !avoid(survey, rejects, error)))
    return NULL;
  return bw_survey_compose(survey, alphabet);
}

static BwGuess *
study_until_all_match(BwAlphabet *alphabet, const GString *samples, const GString *rejects,
                      guint generality, GError **error)
{
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BwDistinctLine));
  guint wanted = LINES_ADDED;

  bw_pick_lines(samples, NULL, LINES_STUDIED, lines);
  for (guint round = 1;; round++) {
    g_autoptr(BwGuess) guess = study(alphabet, lines, rejects, generality, error);
    g_autoptr(BwMatcher) matcher = guess != NULL ? bw_matcher_new(guess->expression, error) : NULL;

    if (matcher == NULL)
      return NULL;
    /* Or the rounds would never end. */
    for (guint i = 0; i < lines->len; i++)
      g_assert(bw_matcher_accepts(matcher, g_array_index(lines, BwDistinctLine, i).text,
                                  g_array_index(lines, BwDistinctLine, i).length));
    if (bw_pick_lines(samples, matcher, wanted, lines) == 0)
      return g_steal_pointer(&guess);
    if (round >= PATIENT_ROUNDS)
      wanted = MIN(wanted, G_MAXINT / 4) * 4;
  }
}

/**
 * bw_guess_new:
 * @alphabet: of characters; gets the classes
 * @samples: at least one line; in UTF-8, and each with its line feed
 * @rejects: (nullable): likewise, the words that must not match; equal samples are left out
 *
 * Returns: (transfer full) (nullable): the guess, the same for any order of the lines
 */
BwGuess *
bw_guess_new(BwAlphabet *alphabet, const GString *samples, const GString *rejects, guint generality,
             GError **error)
{
  g_return_val_if_fail(samples->len > 0 && generality < BW_N_GENERALITIES, NULL);
  if (rejects == NULL || rejects->len == 0)
    return study_until_all_match(alphabet, samples, NULL, generality, error);

  guint n_left_out = 0;
  g_autoptr(GString) kept = bw_subtract_lines(samples, rejects, &n_left_out);

  if (kept->len == 0) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("Every sample is also a word that must not match"));
    return NULL;
  }

  BwGuess *self = study_until_all_match(alphabet, kept, rejects, generality, error);

  if (self != NULL)
    self->n_left_out = n_left_out;
  return self;
}
