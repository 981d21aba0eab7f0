#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_SAMPLE_LIST (bw_sample_list_get_type())
G_DECLARE_FINAL_TYPE(BwSampleList, bw_sample_list, BW, SAMPLE_LIST, BwPane)
