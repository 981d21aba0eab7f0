#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_GROUPS_BUTTON (bw_groups_button_get_type())
G_DECLARE_FINAL_TYPE(BwGroupsButton, bw_groups_button, BW, GROUPS_BUTTON, BwPane)
