#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_WORD_ROW (bw_word_row_get_type())
G_DECLARE_FINAL_TYPE(BwWordRow, bw_word_row, BW, WORD_ROW, BwPane)

void bw_word_row_show(BwWordRow *self, GListModel *words);
