/* From ranges for the counters follow ranges for the exponents and for the word's length, and the
 * letters with which the word must begin. A part that can only be empty is passed over, so that it
 * does not matter what n is in (aⁿb)⁰. */
#include "core/target/bw-valuation.h"

/* A part being spelled for the first of its times. */
typedef struct {
  guint part;
  guint first_block;
} Open;

/**
 * bw_valuation_new:
 *
 * Returns: (transfer full): a valuation that borrows @pattern, set to its counters' whole ranges
 */
BwValuation *
bw_valuation_new(const BwPattern *pattern)
{
  BwValuation *self = g_new0(BwValuation, 1);

  self->pattern = pattern;
  self->terms = g_new0(BwInterval, pattern->terms->len);
  self->lengths = g_new0(BwInterval, pattern->parts->len);
  self->blocks = g_array_sized_new(FALSE, FALSE, sizeof(BwBlock), 8);
  self->open = g_array_new(FALSE, FALSE, sizeof(Open));
  self->body = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  bw_valuation_set(self, pattern->counters);
  return self;
}

void
bw_valuation_free(BwValuation *self)
{
  g_free(self->terms);
  g_free(self->lengths);
  g_array_unref(self->blocks);
  g_array_unref(self->open);
  g_array_unref(self->body);
  g_free(self);
}

/* Leaves out negative values, which a condition rules out. */
BwInterval
bw_valuation_get_exponent(const BwValuation *self, guint part)
{
  const BwInterval range = self->terms[bw_pattern_get_part(self->pattern, part)->exponent];

  return (BwInterval){MAX(range.low, 0), MAX(range.high, 0)};
}

void
bw_valuation_set(BwValuation *self, const BwInterval *counters)
{
  const BwPattern *pattern = self->pattern;

  bw_terms_evaluate(pattern->terms, counters, self->terms);
  self->holds = BW_ANSWER_YES;
  self->in_conditions = 0;
  for (guint i = 0; i < pattern->conditions->len && self->holds != BW_ANSWER_NO; i++) {
    const guint term = g_array_index(pattern->conditions, guint, i);

    if (self->terms[term].low == 0) {
      self->holds = self->terms[term].high == 0 ? BW_ANSWER_NO : BW_ANSWER_UNKNOWN;
      self->in_conditions |= bw_pattern_get_term(pattern, term)->counters;
    }
  }

  memset(self->lengths, 0, pattern->parts->len * sizeof(BwInterval));
  for (guint i = pattern->parts->len - 1; i > 0; i--) {
    const BwPatternPart *part = bw_pattern_get_part(pattern, i);
    const BwInterval exponent = bw_valuation_get_exponent(self, i);

    if (part->kind == BW_PART_LETTER)
      self->lengths[i] = exponent;
    else if (part->exponent != BW_TERM_ONE)
      self->lengths[i] = bw_interval_multiply(self->lengths[i], exponent);
    self->lengths[part->parent] = bw_interval_add(self->lengths[part->parent], self->lengths[i]);
  }
}

/* The next part whose exponent matters and is not a single number, or the number of parts. */
guint
bw_valuation_find_unsettled(const BwValuation *self, guint from)
{
  while (from < self->pattern->parts->len) {
    if (self->lengths[from].high == 0)
      from = bw_pattern_get_part(self->pattern, from)->end;
    else if (bw_interval_is_point(bw_valuation_get_exponent(self, from)))
      from++;
    else
      break;
  }
  return from;
}

static const Open *
get_innermost(const BwValuation *self)
{
  return self->open->len > 0 ? &g_array_index(self->open, Open, self->open->len - 1) : NULL;
}

/* The blocks of an open part are kept apart from those before it. */
static void
append(BwValuation *self, BwBlock block)
{
  const Open *open = get_innermost(self);

  if (open == NULL || open->first_block < self->blocks->len)
    bw_blocks_append(self->blocks, block.symbol, block.length);
  else if (block.length > 0)
    g_array_append_val(self->blocks, block);
}

static gboolean
close_part(BwValuation *self, guint32 times, BwBudget *budget)
{
  const guint first = get_innermost(self)->first_block;
  const guint n_blocks = self->blocks->len - first;

  g_array_set_size(self->open, self->open->len - 1);
  g_array_set_size(self->body, 0);
  g_array_append_vals(self->body, &g_array_index(self->blocks, BwBlock, first), n_blocks);
  g_array_set_size(self->blocks, first);
  if (n_blocks == 1)
    g_array_index(self->body, BwBlock, 0).length *= times;
  if (n_blocks <= 1)
    times = 1;
  if (!bw_budget_spend(budget, 2 * (guint64)n_blocks * times))
    return FALSE;
  for (guint32 time = 0; time < times; time++) {
    for (guint i = 0; i < n_blocks; i++)
      append(self, g_array_index(self->body, BwBlock, i));
  }
  return TRUE;
}

/**
 * bw_valuation_spell:
 *
 * Writes the word up to the fewest repetitions of its first unsettled part. The least length must
 * fit a block.
 *
 * Returns: whether the budget allowed it
 */
gboolean
bw_valuation_spell(BwValuation *self, BwBudget *budget)
{
  gboolean is_cut = FALSE;
  guint next = 0;

  g_array_set_size(self->blocks, 0);
  g_array_set_size(self->open, 0);
  while (self->open->len > 0 || (!is_cut && next < self->pattern->parts->len)) {
    const Open *open = get_innermost(self);
    const gboolean closes =
        open != NULL && (is_cut || bw_pattern_get_part(self->pattern, open->part)->end == next);
    const guint index = closes ? open->part : next;
    const BwPatternPart *part = bw_pattern_get_part(self->pattern, index);
    const BwInterval exponent = bw_valuation_get_exponent(self, index);
    const guint32 times = (guint32)MIN(exponent.low, G_MAXUINT32);

    if (closes) {
      if (!close_part(self, is_cut ? 1 : times, budget))
        return FALSE;
    } else if (self->lengths[index].high == 0) {
      next = part->end;
      continue;
    } else if (part->kind == BW_PART_LETTER) {
      append(self, (BwBlock){part->symbol, times});
      next++;
    } else if (times > 0) {
      const Open opened = {next++, self->blocks->len};

      if (part->exponent != BW_TERM_ONE)
        g_array_append_val(self->open, opened);
      continue;
    }
    is_cut = is_cut || !bw_interval_is_point(exponent);
  }
  return TRUE;
}
