#pragma once

#include <gio/gio.h>

#define BW_PATIENCE_MILLISECONDS 250 /* before what is out of date is withdrawn */

typedef enum {
  BW_STATUS_EMPTY,    /* there are no samples */
  BW_STATUS_READY,    /* there is a result */
  BW_STATUS_LEARNING, /* and it is taking a while */
  BW_STATUS_CANCELLED,
  BW_STATUS_FAILED,
} BwStatus;

#define BW_TYPE_STATUS (bw_status_get_type())
GType bw_status_get_type(void);

void bw_interrupt_by(GCancellable *cancellable);
void bw_end_work(GTask *task, gpointer result, GDestroyNotify free_result, GError *error);
void bw_end_export(GTask *task, GError *error);
gboolean bw_export_finish(GAsyncResult *result, GError **error);
void bw_refuse_without_result(GTask *task);
