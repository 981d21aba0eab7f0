#pragma once

#include "app/views/bw-cursor-view.h"

#define BW_TYPE_GRID_VIEW (bw_grid_view_get_type())
G_DECLARE_FINAL_TYPE(BwGridView, bw_grid_view, BW, GRID_VIEW, BwCursorView)
