/* Long loops say how far they are, to whoever has given their thread a gauge. A phase and its share
 * are one number, so that they are read together, and it only ever rises. */
#include "core/bw-progress.h"

#define MARKS_A_PHASE 1000

static _Thread_local BwGauge *thread_gauge;

/**
 * bw_set_gauge: (skip)
 * @gauge: (nullable): for the calling thread, until the next is set
 */
void
bw_set_gauge(BwGauge *gauge)
{
  thread_gauge = gauge;
}

void
bw_report_progress(BwPhase phase, guint64 done, guint64 total)
{
  if (thread_gauge == NULL)
    return;

  const gint mark = (gint)phase * MARKS_A_PHASE +
                    (gint)MIN(done * MARKS_A_PHASE / MAX(total, 1), MARKS_A_PHASE - 1);

  if (mark > g_atomic_int_get(&thread_gauge->mark))
    g_atomic_int_set(&thread_gauge->mark, mark);
}

BwProgress
bw_gauge_read(const BwGauge *self)
{
  const gint mark = g_atomic_int_get(&self->mark);

  return (BwProgress){(BwPhase)(mark / MARKS_A_PHASE),
                      (double)(mark % MARKS_A_PHASE) / MARKS_A_PHASE};
}
