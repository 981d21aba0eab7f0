#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_SLIDE_HEADING (bw_slide_heading_get_type())
G_DECLARE_FINAL_TYPE(BwSlideHeading, bw_slide_heading, BW, SLIDE_HEADING, BwPane)
