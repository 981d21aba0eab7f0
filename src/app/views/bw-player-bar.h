#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_PLAYER_BAR (bw_player_bar_get_type())
G_DECLARE_FINAL_TYPE(BwPlayerBar, bw_player_bar, BW, PLAYER_BAR, BwPane)
