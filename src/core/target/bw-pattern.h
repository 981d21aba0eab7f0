#pragma once

#include "core/bw-limits.h"
#include "core/target/bw-arithmetic.h"
#include "core/target/bw-lister.h"

typedef enum {
  BW_PART_LETTER,
  BW_PART_GROUP,       /* its children are its alternatives */
  BW_PART_ALTERNATIVE, /* its children follow one another */
} BwPartKind;

/* A part is written as often as its exponent says. An operator is a counter without a name: `a*` is
 * aᵏ for k ≥ 0, and the exponent of the i-th alternative is the comparison k = i. */
typedef struct {
  BwPartKind kind;
  BwSymbol symbol;
  guint parent;
  guint end;            /* the part after it and all below it */
  guint exponent;       /* a term */
  gboolean is_operator; /* whether the exponent stands for one */
} BwPatternPart;

/* The term that is the exponent of a part without one. */
#define BW_TERM_ONE 0

/* A pattern with counters, such as aⁿbᵐ : m > n. */
typedef struct {
  BwAlphabet *alphabet;
  GArray *parts;      /* BwPatternPart in prefix order; the first is a group */
  GArray *terms;      /* BwTerm */
  GArray *conditions; /* the terms that must be 1 */
  guint n_counters;
  BwInterval counters[BW_MAX_COUNTERS];
  gboolean has_inner_operator; /* no counter can stand for one inside a repetition */
} BwPattern;

BwPattern *bw_pattern_parse(const char *text, BwAlphabet *alphabet, GString *reading,
                            BwTextPlace *place, GError **error);
void bw_pattern_free(BwPattern *self);

BwAnswer bw_pattern_has_values(const BwPattern *self, const BwInterval *counters, BwBudget *budget);
BwAnswer bw_pattern_contains(const BwPattern *self, BwWord word, BwBudget *budget);
void bw_pattern_list(const BwPattern *self, BwLister *lister);

BwExpression *bw_pattern_to_expression(const BwPattern *self);
BwAnswer bw_pattern_has_bounded_blocks(const BwPattern *self);

static inline BwPatternPart *
bw_pattern_get_part(const BwPattern *self, guint index)
{
  return &g_array_index(self->parts, BwPatternPart, index);
}

static inline const BwTerm *
bw_pattern_get_term(const BwPattern *self, guint index)
{
  return &g_array_index(self->terms, BwTerm, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwPattern, bw_pattern_free)
