#pragma once

#include "app/views/bw-cursor-view.h"

#define BW_TYPE_TABLE_VIEW (bw_table_view_get_type())
G_DECLARE_FINAL_TYPE(BwTableView, bw_table_view, BW, TABLE_VIEW, BwCursorView)
