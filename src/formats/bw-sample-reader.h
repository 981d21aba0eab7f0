#pragma once

#include "core/automata/bw-word.h"

#include <gio/gio.h>

/* A line that is not empty. It and its word are valid during the call that is given them. */
typedef struct {
  BwWord word;
  guint64 offset; /* in bytes of the decoded text */
  const char *text;
  gsize length; /* in bytes, without the line end */
  gboolean ends_in_cr;
} BwSampleLine;

/* Returns FALSE, with @error set, to stop the reading. */
typedef gboolean (*BwSampleFunc)(const BwSampleLine *line, gpointer user_data, GError **error);

gboolean bw_read_samples(GInputStream *source, const char *encoding, BwAlphabet *alphabet,
                         BwSampleFunc func, gpointer user_data, GCancellable *cancellable,
                         GError **error);
GBytes *bw_read_sample_text(GInputStream *source, const char *encoding, GCancellable *cancellable,
                            GError **error);
