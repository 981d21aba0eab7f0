#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_PROGRESS_VIEW (bw_progress_view_get_type())
G_DECLARE_FINAL_TYPE(BwProgressView, bw_progress_view, BW, PROGRESS_VIEW, BwPane)
