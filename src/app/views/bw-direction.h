#pragma once

#include <gtk/gtk.h>

void bw_set_directions(GtkWidget *root);
