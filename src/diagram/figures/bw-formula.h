#pragma once

#include "diagram/figures/bw-legend.h"
#include "diagram/scene/bw-scene.h"
#include "formats/bw-printer.h"

#define BW_FORMULA_LEADING 1.35

BwLabel *bw_label_append_excerpt(BwLabel *label, const BwExcerpt *excerpt, const BwLegend *legend);
gboolean bw_formula_is_shortened(const BwExcerpt *excerpt);
BwScene *bw_draw_formula(const BwExcerpt *excerpt, const BwLegend *legend, double size,
                         double width);
