#pragma once

#include <glib.h>
#include <math.h>

/* The whole numbers from low to high; either end may be infinite. */
typedef struct {
  double low;
  double high;
} BwInterval;

/* Up to here a double holds every whole number, and the sum of two. */
#define BW_RANGE_EXACT 0x1p52

typedef enum {
  BW_TERM_NUMBER,
  BW_TERM_COUNTER,
  BW_TERM_SUM,
  BW_TERM_DIFFERENCE,
  BW_TERM_PRODUCT,
  BW_TERM_POWER,
  /* A comparison is 1 where it holds, and 0 elsewhere. */
  BW_TERM_LESS,
  BW_TERM_AT_MOST,
  BW_TERM_EQUAL,
  BW_TERM_UNEQUAL,
} BwTermKind;

/* A step of a calculation. Its operands are earlier terms of the same array. */
typedef struct {
  BwTermKind kind;
  guint32 value; /* the number, or which counter */
  guint left;
  guint right;
  guint64 counters; /* a bit for each that it depends on */
} BwTerm;

guint bw_terms_add(GArray *terms, BwTerm term);
void bw_terms_evaluate(const GArray *terms, const BwInterval *counters, BwInterval *values);

BwInterval bw_interval_add(BwInterval a, BwInterval b);
BwInterval bw_interval_multiply(BwInterval a, BwInterval b);

static inline gboolean
bw_interval_is_point(BwInterval range)
{
  return range.low == range.high;
}
