/* What a pattern's form shows about its whole language: that it is regular, or whether the number
 * of its blocks is bounded. Each rule is sound, and none is complete. */
#include "core/bw-limits.h"
#include "core/target/bw-valuation.h"

/* Larger than any constant that a pattern can name. */
#define FAR 0x1p33

/* Whether each term is c·n + d, for one counter n that it names once. */
static gboolean *
find_linear_terms(const BwPattern *self)
{
  gboolean *is_linear = g_new0(gboolean, self->terms->len);

  for (guint i = 0; i < self->terms->len; i++) {
    const BwTerm *term = bw_pattern_get_term(self, i);

    if (term->kind == BW_TERM_COUNTER)
      is_linear[i] = TRUE;
    else if (term->kind >= BW_TERM_SUM && term->kind <= BW_TERM_PRODUCT)
      is_linear[i] =
          (is_linear[term->left] && bw_pattern_get_term(self, term->right)->counters == 0) ||
          (is_linear[term->right] && bw_pattern_get_term(self, term->left)->counters == 0);
  }
  return is_linear;
}

/* Finds for each part its counts, and fails unless they are independent of all others. */
static gboolean
find_repeats(const BwPattern *self, BwRepeat *repeats)
{
  g_autoptr(BwValuation) whole = bw_valuation_new(self);
  g_autoptr(BwValuation) near = bw_valuation_new(self);
  g_autofree gboolean *is_linear = find_linear_terms(self);
  BwInterval first_two[BW_MAX_COUNTERS];
  guint repeated_until = 0;
  guint64 used = 0;

  for (guint i = 0; i < self->n_counters; i++)
    first_two[i] = (BwInterval){self->counters[i].low, self->counters[i].low + 1};
  bw_valuation_set(near, first_two);
  for (guint i = 0; i < self->parts->len; i++) {
    const BwPatternPart *part = bw_pattern_get_part(self, i);
    const guint64 counters = bw_pattern_get_term(self, part->exponent)->counters;
    const BwInterval range = part->kind == BW_PART_ALTERNATIVE
                                 ? (BwInterval){1, 1}
                                 : bw_valuation_get_exponent(whole, i);
    double step = 1;

    if (!bw_interval_is_point(range) && !part->is_operator) {
      if (!is_linear[part->exponent] || (used & counters) != 0 || i < repeated_until)
        return FALSE;
      used |= counters;
      step = near->terms[part->exponent].high - near->terms[part->exponent].low;
    }
    if (MAX(range.low, step) > BW_MAX_AUTOMATON_STATES ||
        (range.high > BW_MAX_AUTOMATON_STATES && !isinf(range.high)))
      return FALSE;
    repeats[i] =
        (BwRepeat){(guint32)range.low, (guint32)MIN(range.high, BW_UNBOUNDED), (guint32)step};
    if (range.high > 1)
      repeated_until = MAX(repeated_until, part->end);
  }
  return whole->holds == BW_ANSWER_YES;
}

static guint
add_sequence(BwExpression *expression, guint32 min, guint32 max)
{
  return bw_expression_add(expression, (BwNode){.kind = BW_NODE_SEQUENCE, .repeat = {min, max, 1}});
}

/* Appends @nodes as x, repeated: xᵐⁱⁿ(xˢᵗᵉᵖ)*, since a group cannot have a step. */
static void
add_repeated(BwExpression *expression, const GArray *nodes, BwRepeat repeat)
{
  const guint whole =
      add_sequence(expression, repeat.min, repeat.step > 1 ? repeat.min : repeat.max);

  g_array_append_vals(expression->nodes, nodes->data, nodes->len);
  bw_expression_close(expression, whole);
  if (repeat.step > 1) {
    const guint more = add_sequence(
        expression, 0,
        repeat.max == BW_UNBOUNDED ? BW_UNBOUNDED : (repeat.max - repeat.min) / repeat.step);
    const guint step = add_sequence(expression, repeat.step, repeat.step);

    g_array_append_vals(expression->nodes, nodes->data, nodes->len);
    bw_expression_close(expression, step);
    bw_expression_close(expression, more);
  }
}

/**
 * bw_pattern_to_expression:
 *
 * Returns: (transfer full) (nullable): an expression for the same language, if each counter is used
 *   once, linearly, outside any repetition, and has only constant bounds
 */
BwExpression *
bw_pattern_to_expression(const BwPattern *self)
{
  g_autofree BwRepeat *repeats = g_new0(BwRepeat, self->parts->len);

  if (!find_repeats(self, repeats))
    return NULL;

  BwExpression *expression = bw_expression_new(self->alphabet, self->parts->len);
  g_autofree guint *first_nodes = g_new0(guint, self->parts->len);
  g_autoptr(GArray) body = g_array_new(FALSE, FALSE, sizeof(BwNode));

  for (guint i = 0; i < self->parts->len; i++) {
    const BwPatternPart *part = bw_pattern_get_part(self, i);
    BwNode node = {.kind = BW_NODE_SYMBOL, .symbol = part->symbol, .repeat = BW_ONCE};

    if (part->kind == BW_PART_GROUP)
      node.kind = BW_NODE_CHOICE;
    else if (part->kind == BW_PART_ALTERNATIVE)
      node.kind = part->end == i + 1 ? BW_NODE_EMPTY_WORD : BW_NODE_SEQUENCE;
    first_nodes[i] = bw_expression_add(expression, node);

    for (guint done = i; bw_pattern_get_part(self, done)->end == i + 1;
         done = bw_pattern_get_part(self, done)->parent) {
      const guint first = first_nodes[done];

      if (done != i)
        bw_expression_close(expression, first);
      if (done == 0)
        break;
      if (!bw_repeat_is_once(repeats[done])) {
        g_array_set_size(body, 0);
        g_array_append_vals(body, &g_array_index(expression->nodes, BwNode, first),
                            expression->nodes->len - first);
        g_array_set_size(expression->nodes, first);
        add_repeated(expression, body, repeats[done]);
      }
    }
  }
  return expression;
}

/* Whether two different letters stand below @index. If @surely, both must occur for all values. */
static gboolean
mixes_letters(const BwValuation *valuation, guint index, gboolean surely)
{
  const guint end = bw_pattern_get_part(valuation->pattern, index)->end;
  BwSymbol seen = BW_NO_SYMBOL;

  for (guint i = index; i < end; i++) {
    const BwPatternPart *part = bw_pattern_get_part(valuation->pattern, i);

    if ((surely ? valuation->lengths[i].low : valuation->lengths[i].high) == 0)
      i = part->end - 1;
    else if (part->kind == BW_PART_LETTER && seen == BW_NO_SYMBOL)
      seen = part->symbol;
    else if (part->kind == BW_PART_LETTER && seen != part->symbol)
      return TRUE;
  }
  return FALSE;
}

/* Blocks multiply only where a group of two letters is repeated without bound. That surely happens
 * if the conditions let all counters grow, and the least exponent grows with them. */
BwAnswer
bw_pattern_has_bounded_blocks(const BwPattern *self)
{
  g_autoptr(BwValuation) whole = bw_valuation_new(self);
  g_autoptr(BwValuation) near = bw_valuation_new(self);
  g_autoptr(BwValuation) far = bw_valuation_new(self);
  BwInterval near_counters[BW_MAX_COUNTERS];
  BwInterval far_counters[BW_MAX_COUNTERS];
  BwAnswer answer = BW_ANSWER_YES;

  for (guint i = 0; i < self->n_counters; i++) {
    const BwInterval range = self->counters[i];
    const double value = isinf(range.high) ? MAX(range.low, 2) : range.high;

    near_counters[i] = (BwInterval){value, value};
    far_counters[i] = (BwInterval){isinf(range.high) ? MAX(value, FAR) : value, range.high};
  }
  bw_valuation_set(near, near_counters);
  bw_valuation_set(far, far_counters);

  for (guint i = 0, optional_until = 0; i < self->parts->len; i++) {
    const BwPatternPart *part = bw_pattern_get_part(self, i);
    const double least = bw_valuation_get_exponent(far, i).low;

    if (least == 0 && part->kind != BW_PART_ALTERNATIVE)
      optional_until = MAX(optional_until, part->end);
    if (!isinf(bw_valuation_get_exponent(whole, i).high) || !mixes_letters(whole, i, FALSE))
      continue;
    if (far->holds == BW_ANSWER_YES && i >= optional_until &&
        least > bw_valuation_get_exponent(near, i).high && mixes_letters(far, i, TRUE))
      return BW_ANSWER_NO;
    answer = BW_ANSWER_UNKNOWN;
  }
  return answer;
}
