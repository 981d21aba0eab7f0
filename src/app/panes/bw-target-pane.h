#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_TARGET_PANE (bw_target_pane_get_type())
G_DECLARE_FINAL_TYPE(BwTargetPane, bw_target_pane, BW, TARGET_PANE, BwPane)
