#pragma once

#include "model/bw-analysis.h"
#include "model/bw-session.h"

#include <adwaita.h>

#define BW_TYPE_ANALYSIS_DIALOG (bw_analysis_dialog_get_type())
G_DECLARE_FINAL_TYPE(BwAnalysisDialog, bw_analysis_dialog, BW, ANALYSIS_DIALOG, AdwWindow)

BwAnalysisDialog *bw_analysis_dialog_new(const BwSession *session);
void bw_analysis_dialog_set_text(BwAnalysisDialog *self, const char *text);
BwAnalysis *bw_analysis_dialog_get_analysis(const BwAnalysisDialog *self);
