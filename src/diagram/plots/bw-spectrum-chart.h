#pragma once

#include "diagram/figures/bw-legend.h"
#include "diagram/scene/bw-scene.h"

BwScene *bw_draw_spectrum_chart(const BwAlignment *alignment, const BwLegend *legend, BwState state,
                                double width, double height);
