#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_BRANCH_LIST (bw_branch_list_get_type())
G_DECLARE_FINAL_TYPE(BwBranchList, bw_branch_list, BW, BRANCH_LIST, BwPane)
