#pragma once

#include "diagram/figures/bw-legend.h"

BwLabel *bw_legend_append_arc(const BwLegend *legend, BwLabel *label, const BwStartTree *tree,
                              BwState state, guint32 length);
BwLabel *bw_legend_append_arc_set(const BwLegend *legend, BwLabel *label,
                                  const BwAlignment *alignment, BwState state);
