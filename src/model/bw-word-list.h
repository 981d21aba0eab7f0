#pragma once

#include "diagram/figures/bw-legend.h"

#include <gio/gio.h>

#define BW_TYPE_WORD_ITEM (bw_word_item_get_type())
G_DECLARE_FINAL_TYPE(BwWordItem, bw_word_item, BW, WORD_ITEM, GObject)

BwWord bw_word_item_get_word(const BwWordItem *self);
const BwLegend *bw_word_item_get_legend(const BwWordItem *self);
char *bw_word_item_dup_text(const BwWordItem *self);

#define BW_TYPE_WORD_LIST (bw_word_list_get_type())
G_DECLARE_FINAL_TYPE(BwWordList, bw_word_list, BW, WORD_LIST, GObject)

BwWordList *bw_word_list_new(void);
void bw_word_list_set_words(BwWordList *self, const BwWords *words, BwLegend *legend);
