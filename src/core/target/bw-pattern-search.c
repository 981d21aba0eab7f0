/* All questions about a pattern are answered by branch and bound. A box gives each counter a range.
 * It is dropped if no values in it can serve, and else cut in two along a counter that still
 * matters. Taking boxes by the least length of their words finds the words shortest first, whatever
 * the exponents and conditions are like. */
#include "core/target/bw-valuation.h"

/* Marks a box as open even where no counter is to blame, but a number too large to calculate. */
#define UNDECIDED (G_GUINT64_CONSTANT(1) << BW_MAX_COUNTERS)

typedef enum {
  GOAL_VALUES, /* any that meet the conditions */
  GOAL_WORD,   /* those that spell a given word */
  GOAL_LIST,
} Goal;

typedef struct {
  double rank;
  guint box;        /* where its ranges start */
  guint64 counters; /* those that still matter; none if the box has reached the goal */
} Entry;

typedef struct {
  const BwPattern *pattern;
  Goal goal;
  BwBudget *budget;
  BwWord word;
  double word_length;
  BwValuation *valuation;
  GArray *ranges;
  GArray *heap;
} Search;

static void
search_clear(Search *self)
{
  bw_valuation_free(self->valuation);
  g_array_unref(self->ranges);
  g_array_unref(self->heap);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static BwInterval *
get_box(const Search *self, guint box)
{
  return &g_array_index(self->ranges, BwInterval, box);
}

static Entry *
get_entry(const Search *self, guint index)
{
  return &g_array_index(self->heap, Entry, index);
}

static void
push(Search *self, Entry entry)
{
  guint hole = self->heap->len;

  g_array_append_val(self->heap, entry);
  for (; hole > 0 && get_entry(self, (hole - 1) / 2)->rank >= entry.rank; hole = (hole - 1) / 2)
    *get_entry(self, hole) = *get_entry(self, (hole - 1) / 2);
  *get_entry(self, hole) = entry;
}

static Entry
pop(Search *self)
{
  const Entry first = *get_entry(self, 0);
  const guint last = self->heap->len - 1;
  guint hole = 0;

  for (guint child = 1; child < last; hole = child, child = 2 * child + 1) {
    child += child + 1 < last && get_entry(self, child + 1)->rank < get_entry(self, child)->rank;
    if (get_entry(self, child)->rank >= get_entry(self, last)->rank)
      break;
    *get_entry(self, hole) = *get_entry(self, child);
  }
  *get_entry(self, hole) = *get_entry(self, last);
  g_array_set_size(self->heap, last);
  return first;
}

static gboolean
may_spell_word(Search *self)
{
  const BwInterval length = self->valuation->lengths[0];

  if (self->word_length < length.low || self->word_length > length.high ||
      !bw_valuation_spell(self->valuation, self->budget))
    return FALSE;

  const BwWord start = bw_word_of_blocks(self->valuation->blocks);
  const gsize last = start.n_blocks - 1;

  return start.n_blocks == 0 ||
         (start.n_blocks <= self->word.n_blocks &&
          bw_word_equal((BwWord){start.blocks, last}, (BwWord){self->word.blocks, last}) &&
          start.blocks[last].symbol == self->word.blocks[last].symbol &&
          start.blocks[last].length <= self->word.blocks[last].length);
}

/* A given word is matched from left to right, so only the first unsettled part counts, with those
 * in it, which may make it empty. */
static guint64
find_counters_in_exponents(const Search *self)
{
  const BwPattern *pattern = self->pattern;
  guint end = pattern->parts->len;
  guint64 counters = 0;

  for (guint i = bw_valuation_find_unsettled(self->valuation, 0); i < end;
       i = bw_valuation_find_unsettled(self->valuation, i + 1)) {
    if (self->goal == GOAL_WORD && counters == 0)
      end = bw_pattern_get_part(pattern, i)->end;
    counters |= bw_pattern_get_term(pattern, bw_pattern_get_part(pattern, i)->exponent)->counters |
                UNDECIDED;
  }
  return counters;
}

static void
consider(Search *self, guint box)
{
  const BwPattern *pattern = self->pattern;
  BwValuation *valuation = self->valuation;
  Entry entry = {.box = box};

  bw_budget_spend(self->budget, 16 + 2 * (guint64)(pattern->terms->len + pattern->parts->len));
  bw_valuation_set(valuation, get_box(self, box));
  if (valuation->holds == BW_ANSWER_NO || (self->goal == GOAL_WORD && !may_spell_word(self)))
    return;
  if (self->goal != GOAL_VALUES)
    entry.counters = find_counters_in_exponents(self);

  if (self->goal == GOAL_LIST) {
    entry.rank = valuation->lengths[0].low;
    if (entry.counters != 0)
      entry.counters |= valuation->in_conditions;
  } else {
    for (guint i = 0; i < pattern->n_counters; i++)
      entry.rank += get_box(self, box)[i].low;
    if (entry.counters == 0 && valuation->holds == BW_ANSWER_UNKNOWN)
      entry.counters = valuation->in_conditions | UNDECIDED;
  }
  push(self, entry);
}

/* Cuts the counter that starts lowest, so that none is put off for ever. */
static void
cut(Search *self, Entry entry)
{
  const guint n_counters = self->pattern->n_counters;
  const guint upper = self->ranges->len;
  BwInterval range = {BW_RANGE_EXACT / 4, 0};
  guint chosen = n_counters;

  for (guint i = 0; i < n_counters; i++) {
    const BwInterval candidate = get_box(self, entry.box)[i];

    if ((entry.counters >> i & 1) && !bw_interval_is_point(candidate) &&
        candidate.low < range.low) {
      range = candidate;
      chosen = i;
    }
  }
  if (chosen == n_counters) {
    bw_budget_give_up(self->budget);
    return;
  }

  const guint64 middle = (guint64)MIN(2 * range.low, (range.low + range.high) / 2);

  g_array_set_size(self->ranges, upper + n_counters);
  memcpy(get_box(self, upper), get_box(self, entry.box), n_counters * sizeof(BwInterval));
  get_box(self, entry.box)[chosen].high = (double)middle;
  get_box(self, upper)[chosen].low = (double)middle + 1;
  consider(self, upper);
  consider(self, entry.box);
}

static void
begin(Search *self, const BwInterval *counters)
{
  self->valuation = bw_valuation_new(self->pattern);
  self->ranges = g_array_sized_new(FALSE, FALSE, sizeof(BwInterval), 64);
  self->heap = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_append_vals(self->ranges, counters, self->pattern->n_counters);
  consider(self, 0);
}

static BwAnswer
find_one(Search *self, const BwInterval *counters)
{
  begin(self, counters);
  while (self->heap->len > 0 && !bw_budget_is_spent(self->budget)) {
    const Entry entry = pop(self);

    if (entry.counters == 0)
      return BW_ANSWER_YES;
    cut(self, entry);
  }
  return bw_budget_is_spent(self->budget) ? BW_ANSWER_UNKNOWN : BW_ANSWER_NO;
}

/* Whether some values within the ranges of @counters meet the conditions. */
BwAnswer
bw_pattern_has_values(const BwPattern *self, const BwInterval *counters, BwBudget *budget)
{
  g_auto(Search) search = {.pattern = self, .goal = GOAL_VALUES, .budget = budget};

  return find_one(&search, counters);
}

BwAnswer
bw_pattern_contains(const BwPattern *self, BwWord word, BwBudget *budget)
{
  const guint64 length = bw_word_get_length(word);

  if (length > G_MAXUINT32)
    return BW_ANSWER_UNKNOWN;

  g_auto(Search) search = {self, GOAL_WORD, budget, word, .word_length = (double)length};

  return find_one(&search, self->counters);
}

/* Returns: (transfer full): the words of the boxes that come first, as they come */
static BwWords *
find_shortest(Search *self)
{
  const double length = get_entry(self, 0)->rank;
  BwWords *words = bw_words_new();

  while (self->heap->len > 0 && get_entry(self, 0)->rank <= length &&
         !bw_budget_is_spent(self->budget)) {
    const Entry entry = pop(self);
    const BwInterval *box = get_box(self, entry.box);

    if (entry.counters != 0) {
      cut(self, entry);
      continue;
    }
    bw_valuation_set(self->valuation, box);
    if ((self->valuation->holds == BW_ANSWER_YES ||
         bw_pattern_has_values(self->pattern, box, self->budget) == BW_ANSWER_YES) &&
        bw_valuation_spell(self->valuation, self->budget))
      bw_words_add(words, bw_word_of_blocks(self->valuation->blocks));
  }
  return words;
}

void
bw_pattern_list(const BwPattern *self, BwLister *lister)
{
  g_auto(Search) search = {.pattern = self, .goal = GOAL_LIST, .budget = &lister->budget};

  begin(&search, self->counters);
  while (bw_lister_reach(lister, search.heap->len > 0 ? (guint64)get_entry(&search, 0)->rank
                                                      : G_MAXUINT64)) {
    g_autoptr(BwWords) found = find_shortest(&search);

    if (!bw_budget_spend(&lister->budget, 64))
      return;

    g_autoptr(BwWords) sorted = bw_lister_sort(lister, found);

    if (!bw_lister_add(lister, sorted))
      return;
  }
}
