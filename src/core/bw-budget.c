#include "core/bw-budget.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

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

/* The same for a learner, to which half a result is of no use. */
gboolean
bw_budget_spend_on_learning(BwBudget *self, guint64 steps, GError **error)
{
  if (bw_budget_spend(self, steps))
    return TRUE;
  if (!bw_is_interrupted(error))
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("Learning with wildcards would pass the limit of %u million steps"),
                BW_MAX_LEARNING_STEPS / 1000000);
  return FALSE;
}
