#pragma once

#include <adwaita.h>

#define BW_RESOURCE(path) "/app/blockwise/Blockwise/" path

void bw_connect(gpointer source, const char *signal, GCallback handler, gpointer receiver);
gboolean bw_pointer_has_moved(GtkWidget *widget, double x, double y);
void bw_set_css_class(gpointer widget, const char *css_class, gboolean present);
void bw_show_playing(GtkButton *button, gboolean playing, const char *name);
void bw_replace_text(GtkTextBuffer *buffer, const char *text, int length);
void bw_bind_stack(gpointer object, const char *property, GtkStack *stack);
void bw_offer_menu(GtkMenuButton *button, GMenuModel *menu);
void bw_bind_buffer(gpointer object, const char *property, GtkTextBuffer *buffer);
