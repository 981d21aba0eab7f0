#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_REJECTS_PANE (bw_rejects_pane_get_type())
G_DECLARE_FINAL_TYPE(BwRejectsPane, bw_rejects_pane, BW, REJECTS_PANE, BwPane)
