#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_TURN_LIST (bw_turn_list_get_type())
G_DECLARE_FINAL_TYPE(BwTurnList, bw_turn_list, BW, TURN_LIST, BwPane)
