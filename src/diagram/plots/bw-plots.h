#pragma once

#include "diagram/plots/bw-study.h"

typedef enum {
  BW_PLOT_LATTICE,
  BW_PLOT_LENGTHS,
  BW_PLOT_SIZE,
} BwPlot;

#define BW_N_PLOTS (BW_PLOT_SIZE + 1)

char *bw_plot_get_title(BwPlot plot, const BwStudy *study, const BwLegend *legend);
BwScene *bw_plot_draw(BwPlot plot, const BwStudy *study, const BwLegend *legend, BwPoint size);
