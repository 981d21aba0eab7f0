#pragma once

#include "model/bw-result.h"
#include "model/bw-word-list.h"

#include <adwaita.h>

BwTheme bw_get_theme(void);
GdkRGBA bw_get_rgba(BwInk ink);
void bw_add_ink(PangoAttrList *attributes, BwInk ink, gsize start, gsize end);
void bw_show_label(gpointer widget, const BwLabel *label);
void bw_show_word(gpointer widget, const BwWordItem *item, guint max_blocks);
void bw_show_excerpt(GtkLabel *widget, const BwExcerpt *excerpt, const BwLegend *legend);
void bw_show_target(GtkLabel *widget, const BwResult *result);
void bw_show_verdict(GtkLabel *widget, BwVerdict verdict);
