/* How work on a thread begins and ends. */
#include "model/bw-work.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ENUM_TYPE(BwStatus, bw_status, G_DEFINE_ENUM_VALUE(BW_STATUS_EMPTY, "empty"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_READY, "ready"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_LEARNING, "learning"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_CANCELLED, "cancelled"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_FAILED, "failed"))

static gboolean
is_cancelled(gpointer cancellable)
{
  return g_cancellable_is_cancelled(cancellable);
}

/* Lets the core's long loops on this thread see @cancellable, until this is called with %NULL. */
void
bw_interrupt_by(GCancellable *cancellable)
{
  bw_set_interrupt_func(cancellable != NULL ? is_cancelled : NULL, cancellable);
}

/**
 * bw_end_work:
 * @result: (transfer full) (nullable): what the thread made
 * @error: (transfer full) (nullable): why there is no @result
 *
 * Undoes bw_interrupt_by(), and completes @task.
 */
void
bw_end_work(GTask *task, gpointer result, GDestroyNotify free_result, GError *error)
{
  bw_interrupt_by(NULL);
  if (result != NULL)
    g_task_return_pointer(task, result, free_result);
  else
    g_task_return_error(task, error);
}

/**
 * bw_end_export:
 * @error: (transfer full) (nullable): if it failed
 *
 * Likewise for work that only writes a file.
 */
void
bw_end_export(GTask *task, GError *error)
{
  bw_end_work(task, error == NULL ? task : NULL, NULL, error);
}

/* For any work that ends by bw_end_export(). */
gboolean
bw_export_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error) != NULL;
}

void
bw_refuse_without_result(GTask *task)
{
  g_task_return_new_error(task, BW_ERROR, BW_ERROR_INPUT, "%s", _("Nothing has been learned yet"));
}
