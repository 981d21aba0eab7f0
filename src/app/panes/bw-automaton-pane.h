#pragma once

#include "app/views/bw-canvas.h"

#define BW_TYPE_AUTOMATON_PANE (bw_automaton_pane_get_type())
G_DECLARE_FINAL_TYPE(BwAutomatonPane, bw_automaton_pane, BW, AUTOMATON_PANE, BwPane)

BwCanvas *bw_automaton_pane_get_canvas(const BwAutomatonPane *self);
void bw_automaton_pane_reset_view(BwAutomatonPane *self);
