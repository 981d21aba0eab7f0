#pragma once

#include <glib.h>

/* How much a search may still do, in steps of a few nanoseconds. Steps are counted, not time, so
 * that a result is the same on every machine. */
typedef struct {
  gint64 steps;
  gint64 since_asking; /* whether the work is still wanted */
} BwBudget;

gboolean bw_budget_spend(BwBudget *self, guint64 steps);
gboolean bw_budget_spend_on_learning(BwBudget *self, guint64 steps, GError **error);

static inline gboolean
bw_budget_is_spent(const BwBudget *self)
{
  return self->steps < 0;
}

static inline void
bw_budget_give_up(BwBudget *self)
{
  self->steps = -1;
}
