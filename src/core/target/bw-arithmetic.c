/* Exponents and conditions are calculated on ranges, so that one calculation speaks for infinitely
 * many values of the counters. A result may be wider than the truth, but is never narrower, and is
 * exact for single values unless they grow past BW_RANGE_EXACT. */
#include "core/target/bw-arithmetic.h"

/**
 * bw_terms_add:
 * @terms: (element-type BwTerm):
 *
 * Returns: the index of @term, whose counters are filled in
 */
guint
bw_terms_add(GArray *terms, BwTerm term)
{
  if (term.kind == BW_TERM_COUNTER)
    term.counters = G_GUINT64_CONSTANT(1) << term.value;
  else if (term.kind != BW_TERM_NUMBER)
    term.counters = g_array_index(terms, BwTerm, term.left).counters |
                    g_array_index(terms, BwTerm, term.right).counters;
  g_array_append_val(terms, term);
  return terms->len - 1;
}

/* Moves an end that may have been rounded outwards. */
static BwInterval
widen(double low, double high)
{
  return (BwInterval){low < -BW_RANGE_EXACT ? -INFINITY : MIN(low, BW_RANGE_EXACT),
                      high > BW_RANGE_EXACT ? INFINITY : MAX(high, -BW_RANGE_EXACT)};
}

BwInterval
bw_interval_add(BwInterval a, BwInterval b)
{
  return widen(a.low + b.low, a.high + b.high);
}

static double
times(double a, double b)
{
  return a == 0 || b == 0 ? 0 : a * b;
}

static BwInterval
span(double a, double b, double c, double d)
{
  return widen(MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d)));
}

BwInterval
bw_interval_multiply(BwInterval a, BwInterval b)
{
  return span(times(a.low, b.low), times(a.low, b.high), times(a.high, b.low),
              times(a.high, b.high));
}

static double
raise_to(double base, double exponent)
{
  double power = 1;

  /* By squaring, as pow() need not be exact. */
  for (guint64 rest = (guint64)CLAMP(exponent, 0, BW_RANGE_EXACT); rest > 0; rest >>= 1) {
    if (rest & 1)
      power *= base;
    base *= base;
  }
  return power;
}

/* A negative exponent counts as 0; a pattern rules it out by a condition. */
static BwInterval
range_power(BwInterval base, BwInterval exponent)
{
  const BwInterval corners =
      span(raise_to(base.low, exponent.low), raise_to(base.low, exponent.high),
           raise_to(base.high, exponent.low), raise_to(base.high, exponent.high));

  if (base.low >= 0 || (base.high <= 0 && bw_interval_is_point(exponent)))
    return corners;
  return (BwInterval){-INFINITY, INFINITY};
}

static BwInterval
calculate(BwTermKind kind, BwInterval a, BwInterval b)
{
  const gboolean may_be_equal = a.low <= b.high && b.low <= a.high;
  const gboolean are_equal = a.low == b.high && b.low == a.high;

  switch (kind) {
  case BW_TERM_SUM:
    return bw_interval_add(a, b);
  case BW_TERM_DIFFERENCE:
    return bw_interval_add(a, (BwInterval){-b.high, -b.low});
  case BW_TERM_PRODUCT:
    return bw_interval_multiply(a, b);
  case BW_TERM_POWER:
    return range_power(a, b);
  case BW_TERM_LESS:
    return (BwInterval){a.high < b.low, a.low < b.high};
  case BW_TERM_AT_MOST:
    return (BwInterval){a.high <= b.low, a.low <= b.high};
  case BW_TERM_EQUAL:
    return (BwInterval){are_equal, may_be_equal};
  default:
    return (BwInterval){!may_be_equal, !are_equal};
  }
}

/**
 * bw_terms_evaluate:
 * @terms: (element-type BwTerm):
 * @values: (out caller-allocates): one for each term
 */
void
bw_terms_evaluate(const GArray *terms, const BwInterval *counters, BwInterval *values)
{
  for (guint i = 0; i < terms->len; i++) {
    const BwTerm *term = &g_array_index(terms, BwTerm, i);

    if (term->kind == BW_TERM_NUMBER)
      values[i] = (BwInterval){term->value, term->value};
    else if (term->kind == BW_TERM_COUNTER)
      values[i] = counters[term->value];
    else
      values[i] = calculate(term->kind, values[term->left], values[term->right]);
  }
}
