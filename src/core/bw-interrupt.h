#pragma once

#include <glib.h>

typedef gboolean (*BwInterruptFunc)(gpointer user_data);

void bw_set_interrupt_func(BwInterruptFunc func, gpointer user_data);
gboolean bw_is_interrupted(GError **error);
