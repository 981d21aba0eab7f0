#pragma once

#include "app/views/bw-cursor-view.h"

#define BW_TYPE_CANVAS (bw_canvas_get_type())
G_DECLARE_FINAL_TYPE(BwCanvas, bw_canvas, BW, CANVAS, BwCursorView)

void bw_canvas_zoom(BwCanvas *self, double factor);
void bw_canvas_fit(BwCanvas *self);
void bw_canvas_reset_view(BwCanvas *self);
