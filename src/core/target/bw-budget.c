#include "core/target/bw-budget.h"

#include "core/bw-interrupt.h"

#define STEPS_BETWEEN_ASKING 65536

/* Returns whether the search may go on. An interruption spends all that is left. */
gboolean
bw_budget_spend(BwBudget *self, guint64 steps)
{
  if (bw_budget_is_spent(self) || steps > (guint64)self->steps) {
    bw_budget_give_up(self);
    return FALSE;
  }
  self->steps -= (gint64)steps;
  self->since_asking += (gint64)steps;
  if (self->since_asking >= STEPS_BETWEEN_ASKING) {
    self->since_asking = 0;
    if (bw_is_interrupted(NULL))
      bw_budget_give_up(self);
  }
  return !bw_budget_is_spent(self);
}
