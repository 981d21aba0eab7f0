/* The core knows no GCancellable. Whoever runs it on a thread says how to tell that the work is no
 * longer wanted, and long loops ask now and then. */
#include "core/bw-interrupt.h"

#include "core/bw-error.h"

#include <glib/gi18n-lib.h>

static _Thread_local BwInterruptFunc thread_func;
static _Thread_local gpointer thread_data;

/**
 * bw_set_interrupt_func:
 * @func: (nullable) (scope forever): for the calling thread, until the next is set
 */
void
bw_set_interrupt_func(BwInterruptFunc func, gpointer user_data)
{
  thread_func = func;
  thread_data = user_data;
}

/* Sets @error if the calling thread should give up. */
gboolean
bw_is_interrupted(GError **error)
{
  if (thread_func == NULL || !thread_func(thread_data))
    return FALSE;
  g_set_error_literal(error, BW_ERROR, BW_ERROR_INTERRUPTED, _("The work was cancelled"));
  return TRUE;
}
