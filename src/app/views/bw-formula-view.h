#pragma once

#include "app/views/bw-scene-view.h"

#define BW_TYPE_FORMULA_VIEW (bw_formula_view_get_type())
G_DECLARE_FINAL_TYPE(BwFormulaView, bw_formula_view, BW, FORMULA_VIEW, BwSceneView)
