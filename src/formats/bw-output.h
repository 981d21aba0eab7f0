#pragma once

#include <glib.h>

gboolean bw_write_descriptor(int descriptor, GBytes *contents, GError **error);
gboolean bw_write_file(const char *path, GBytes *contents, GError **error);
