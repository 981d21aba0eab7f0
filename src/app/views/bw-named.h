#pragma once

#include <gtk/gtk.h>

void bw_show_named(GtkWidget *root, const char *name, gboolean shown);
void bw_go_to_control(GtkWidget *root, const char *name);
