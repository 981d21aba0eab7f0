#pragma once

#include <gtk/gtk.h>

void bw_install_shortcuts(GtkApplication *application);
GtkWindow *bw_shortcuts_window_new(void);
