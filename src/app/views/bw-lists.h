#pragma once

#include <gtk/gtk.h>

void bw_list_view_set_rows(GtkListView *list, GCallback set_up, GCallback fill, gpointer receiver);
void bw_list_view_reveal(GtkListView *list, guint position);
