#pragma once

#include "diagram/plots/bw-study.h"
#include "diagram/scene/bw-cursor.h"

typedef enum {
  BW_PLOT_LATTICE,
  BW_PLOT_LENGTHS,
  BW_PLOT_SIZE,
} BwPlot;

#define BW_N_PLOTS (BW_PLOT_SIZE + 1)

char *bw_plot_get_title(BwPlot plot, const BwStudy *study, const BwLegend *legend);
BwPoint bw_plot_choose_size(BwPoint room, double tallest);
BwScene *bw_plot_draw(BwPlot plot, const BwStudy *study, const BwLegend *legend, BwPoint size);
char *bw_lattice_describe(const BwLattice *lattice, const BwLegend *legend, BwCell point);
