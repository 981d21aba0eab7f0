#pragma once

#include "core/target/bw-pattern.h"

/* What is known of a pattern's words while each counter keeps within a range. */
typedef struct {
  const BwPattern *pattern;
  BwInterval *terms;
  BwInterval *lengths;   /* of each part with its repetitions; the first is the word's */
  BwAnswer holds;        /* whether the conditions do: for all values, for none, or unknown */
  guint64 in_conditions; /* the counters of the conditions that are undecided */
  GArray *blocks;        /* what bw_valuation_spell() wrote */
  GArray *open;
  GArray *body;
} BwValuation;

BwValuation *bw_valuation_new(const BwPattern *pattern);
void bw_valuation_free(BwValuation *self);

void bw_valuation_set(BwValuation *self, const BwInterval *counters);
BwInterval bw_valuation_get_exponent(const BwValuation *self, guint part);
guint bw_valuation_find_unsettled(const BwValuation *self, guint from);
gboolean bw_valuation_spell(BwValuation *self, BwBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwValuation, bw_valuation_free)
