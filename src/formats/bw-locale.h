#pragma once

#include <glib.h>

void bw_bind_translations(void);
void bw_set_up_locale(void);
guint bw_count_columns(const char *text);
