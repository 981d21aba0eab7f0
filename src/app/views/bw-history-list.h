#pragma once

#include "app/views/bw-sample-list.h"

#define BW_TYPE_HISTORY_LIST (bw_history_list_get_type())
G_DECLARE_FINAL_TYPE(BwHistoryList, bw_history_list, BW, HISTORY_LIST, BwSampleList)
