#pragma once

#include <glib.h>

/* What learning goes through, in this order. */
typedef enum {
  BW_PHASE_READING,
  BW_PHASE_GROWING,
  BW_PHASE_LAYING_OUT,
  BW_PHASE_DESCRIBING,
} BwPhase;

#define BW_N_PHASES (BW_PHASE_DESCRIBING + 1)

typedef struct {
  BwPhase phase;
  double share; /* of the phase */
} BwProgress;

/* Where one thread notes its progress for another to read. It starts as zero. */
typedef struct {
  gint mark;
} BwGauge;

void bw_set_gauge(BwGauge *gauge);
void bw_report_progress(BwPhase phase, guint64 done, guint64 total);
BwProgress bw_gauge_read(const BwGauge *self);

/* Of all phases, each counting the same. */
static inline double
bw_progress_get_fraction(BwProgress progress)
{
  return (progress.phase + progress.share) / BW_N_PHASES;
}
