#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_VERDICT_VIEW (bw_verdict_view_get_type())
G_DECLARE_FINAL_TYPE(BwVerdictView, bw_verdict_view, BW, VERDICT_VIEW, BwPane)
