#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_REPLY_BAR (bw_reply_bar_get_type())
G_DECLARE_FINAL_TYPE(BwReplyBar, bw_reply_bar, BW, REPLY_BAR, BwPane)
