#pragma once

#include "app/bw-window.h"

#define BW_TYPE_ANALYSIS_DIALOG (bw_analysis_dialog_get_type())
G_DECLARE_FINAL_TYPE(BwAnalysisDialog, bw_analysis_dialog, BW, ANALYSIS_DIALOG, AdwWindow)

void bw_window_show_analysis(BwWindow *window);
