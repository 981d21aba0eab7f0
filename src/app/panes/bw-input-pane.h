#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_INPUT_PANE (bw_input_pane_get_type())
G_DECLARE_FINAL_TYPE(BwInputPane, bw_input_pane, BW, INPUT_PANE, BwPane)

void bw_input_pane_start_afresh(BwInputPane *self);
void bw_input_pane_show_lesson(BwInputPane *self, const char *title, const char *text);
void bw_input_pane_close_lesson(BwInputPane *self);
