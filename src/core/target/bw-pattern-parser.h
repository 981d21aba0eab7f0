#pragma once

#include "core/automata/bw-scanner.h"
#include "core/target/bw-pattern.h"

/* What the readers of a pattern's parts, exponents and conditions share. */
typedef struct {
  BwScanner scanner;
  BwPattern *pattern;
  GString *reading;
  gunichar names[BW_MAX_COUNTERS]; /* 0 for a counter that stands for an operator */
  guint64 with_start;              /* the counters whose least value a condition gives */
  const char *brace;               /* that opens a set, as in {aⁿ | n ≥ 0}; NULL without one */
  gboolean in_conditions;
  gboolean has_difference; /* so far; without one, nothing is negative */
} BwPatternParser;

gboolean bw_add_counter(BwPatternParser *self, gunichar name, BwInterval range, guint *term);
gboolean bw_read_exponent(BwPatternParser *self, guint *term);
gboolean bw_read_calculation(BwPatternParser *self, guint *term);
gboolean bw_begins_conditions(const BwPatternParser *self);
gboolean bw_read_conditions(BwPatternParser *self);

static inline guint
bw_pattern_add_number(BwPattern *self, guint32 number)
{
  return bw_terms_add(self->terms, (BwTerm){.kind = BW_TERM_NUMBER, .value = number});
}

static inline guint
bw_pattern_add_operation(BwPattern *self, BwTermKind kind, guint left, guint right)
{
  return bw_terms_add(self->terms, (BwTerm){.kind = kind, .left = left, .right = right});
}

static inline void
bw_pattern_add_condition(BwPattern *self, BwTermKind kind, guint left, guint right)
{
  const guint term = bw_pattern_add_operation(self, kind, left, right);

  g_array_append_val(self->conditions, term);
}
