#pragma once

#include "model/bw-word-list.h"

#include <adwaita.h>

BwTheme bw_get_theme(void);
GdkRGBA bw_get_rgba(BwInk ink);
PangoAttribute *bw_new_ink_attribute(BwInk ink, gsize start, gsize end);
void bw_show_label(GtkLabel *widget, const BwLabel *label);
void bw_show_word(GtkLabel *widget, const BwWordItem *item, guint max_blocks);
