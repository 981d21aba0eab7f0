/* Witnesses without automata. Missing words come from the target's listing. Surplus words come from
 * the hypothesis's own words, which arrive in the listing's order, so one pass over both tells most
 * of them apart; only past the listing is the target itself asked. Budgets are counted in work, so
 * the result is the same on every machine. */
#include "core/target/bw-comparison-private.h"

#include "core/bw-limits.h"
#include "core/learn/bw-looping-words.h"

#define WALK_STEPS 40000U
#define STEPS_PER_STATE 8U /* more, so that a large hypothesis is walked through too */
#define QUESTION_WORK 100000U
#define LEAST_QUESTION_WORK 500U

typedef struct {
  const BwCourse *course;
  guint next_listed; /* the listed words before it come before the last candidate */
  guint64 work;      /* spent on questions to the target */
  BwWords *surplus;
} Search;

static gboolean
is_full(const BwWords *witnesses)
{
  return bw_words_get_count(witnesses) >= BW_MOST_WITNESSES;
}

/* Shortest first, then by the first letter that differs. */
static int
compare_words(BwWord a, BwWord b, const BwAlphabet *alphabet)
{
  const guint64 length_a = bw_word_get_length(a);
  const guint64 length_b = bw_word_get_length(b);

  if (length_a != length_b)
    return length_a < length_b ? -1 : 1;
  for (gsize i = 0; i < a.n_blocks; i++) {
    if (a.blocks[i].symbol != b.blocks[i].symbol)
      return bw_alphabet_compare(alphabet, a.blocks[i].symbol, b.blocks[i].symbol);
    if (a.blocks[i].length < b.blocks[i].length)
      return bw_alphabet_compare(alphabet, a.blocks[i + 1].symbol, b.blocks[i].symbol);
    if (a.blocks[i].length > b.blocks[i].length)
      return bw_alphabet_compare(alphabet, a.blocks[i].symbol, b.blocks[i + 1].symbol);
  }
  return 0;
}

static gboolean
is_listed(Search *search, BwWord word)
{
  const BwWords *listed = search->course->listing->words;
  const BwAlphabet *alphabet = bw_target_get_alphabet(search->course->target);

  for (; search->next_listed < bw_words_get_count(listed); search->next_listed++) {
    const int order = compare_words(bw_words_get(listed, search->next_listed), word, alphabet);

    if (order >= 0)
      return order == 0;
  }
  return FALSE;
}

static BwAnswer
look_up(Search *search, BwWord word, guint64 length)
{
  const BwTarget *target = search->course->target;

  if (is_listed(search, word))
    return BW_ANSWER_YES;
  if (length < search->course->listing->complete_below)
    return BW_ANSWER_NO;
  if (search->work >= QUESTION_WORK)
    return BW_ANSWER_UNKNOWN;
  search->work +=
      LEAST_QUESTION_WORK +
      (bw_target_get_kind(target) == BW_TARGET_GRAMMAR ? length * length : word.n_blocks);
  return bw_target_contains(target, word);
}

static gboolean
check_candidate(BwWord word, guint64 length, gpointer data)
{
  Search *search = data;
  const BwAnswer in_target =
      length > BW_MAX_SAMPLE_BYTES ? BW_ANSWER_UNKNOWN : look_up(search, word, length);

  if (in_target == BW_ANSWER_NO)
    bw_words_add(search->surplus, word);
  return in_target != BW_ANSWER_UNKNOWN && !is_full(search->surplus);
}

static BwWords *
find_missing(const BwWords *listed, BwHypothesis hypothesis)
{
  BwWords *missing = bw_words_new();

  for (guint i = 0; i < bw_words_get_count(listed) && !is_full(missing); i++) {
    if (!bw_hypothesis_accepts(hypothesis, bw_words_get(listed, i)))
      bw_words_add(missing, bw_words_get(listed, i));
  }
  return missing;
}

/* Sets the witnesses of @self, and how far they were looked for. */
void
bw_comparison_search(BwComparison *self, const BwCourse *course)
{
  const BwHypothesis hypothesis = {self->tree, self->learner};
  const guint64 steps = WALK_STEPS + (guint64)STEPS_PER_STATE * self->tree->n_states;
  Search search = {course, .surplus = bw_words_new()};
  const guint64 walked = bw_walk_looping_words(hypothesis, steps, check_candidate, &search);

  self->surplus = search.surplus;
  self->missing = find_missing(course->listing->words, hypothesis);
  self->checked_up_to = is_full(self->surplus) ? G_MAXUINT64 : walked;
  if (!is_full(self->missing))
    self->checked_up_to = MIN(self->checked_up_to, bw_listing_get_reach(course->listing));
}
