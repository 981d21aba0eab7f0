#pragma once

#include "app/views/bw-scene-view.h"

#define BW_TYPE_TRACE_VIEW (bw_trace_view_get_type())
G_DECLARE_FINAL_TYPE(BwTraceView, bw_trace_view, BW, TRACE_VIEW, BwSceneView)
