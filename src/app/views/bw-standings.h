#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_STANDINGS (bw_standings_get_type())
G_DECLARE_FINAL_TYPE(BwStandings, bw_standings, BW, STANDINGS, BwPane)
