#pragma once

#include "formats/bw-sample-sinks.h"

/* Where samples come from. They are read anew for each job, so a file is never held in memory. */
typedef struct {
  char **samples; /* or else */
  char *path;
  const char *encoding; /* borrowed; may be NULL */
} BwSampleSource;

gboolean bw_sample_source_read(const BwSampleSource *self, BwAlphabet *alphabet, BwSampleFunc func,
                               gpointer user_data, GError **error);
GString *bw_sample_source_read_lines(const BwSampleSource *self, GError **error);
void bw_sample_source_clear(BwSampleSource *self);
