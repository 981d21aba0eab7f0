#pragma once

#include "app/views/bw-cursor-view.h"
#include "diagram/plots/bw-plots.h"

#define BW_TYPE_PLOT_VIEW (bw_plot_view_get_type())
G_DECLARE_FINAL_TYPE(BwPlotView, bw_plot_view, BW, PLOT_VIEW, BwCursorView)

void bw_plot_view_set_plot(BwPlotView *self, BwPlot plot);
