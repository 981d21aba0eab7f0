#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_ALIGNMENT_PANE (bw_alignment_pane_get_type())
G_DECLARE_FINAL_TYPE(BwAlignmentPane, bw_alignment_pane, BW, ALIGNMENT_PANE, BwPane)
