#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_EXPRESSION_PANE (bw_expression_pane_get_type())
G_DECLARE_FINAL_TYPE(BwExpressionPane, bw_expression_pane, BW, EXPRESSION_PANE, BwPane)
