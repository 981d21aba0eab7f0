#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_SAMPLES_PANE (bw_samples_pane_get_type())
G_DECLARE_FINAL_TYPE(BwSamplesPane, bw_samples_pane, BW, SAMPLES_PANE, BwPane)

void bw_samples_pane_start_afresh(BwSamplesPane *self);
