#pragma once

#include "app/views/bw-scene-view.h"

#define BW_TYPE_SPECTRUM_VIEW (bw_spectrum_view_get_type())
G_DECLARE_FINAL_TYPE(BwSpectrumView, bw_spectrum_view, BW, SPECTRUM_VIEW, BwSceneView)

void bw_spectrum_view_set_state(BwSpectrumView *self, BwState state);
