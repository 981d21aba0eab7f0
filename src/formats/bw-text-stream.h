#pragma once

#include <gio/gio.h>

GInputStream *bw_text_stream_new(GInputStream *source, const char *encoding,
                                 GCancellable *cancellable, GError **error);
gboolean bw_is_encoding(const char *name);
