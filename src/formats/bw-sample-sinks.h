#pragma once

#include "formats/bw-sample-reader.h"

/* Each is a BwSampleFunc, whose user data is a BwWords, a GString or a BwGrower. */
gboolean bw_keep_sample(const BwSampleLine *line, gpointer words, GError **error);
gboolean bw_keep_sample_line(const BwSampleLine *line, gpointer text, GError **error);
gboolean bw_grow_by_sample(const BwSampleLine *line, gpointer grower, GError **error);
