#pragma once

#include <glib.h>

/* A line of a text, which it borrows. */
typedef struct {
  const char *text;
  gsize length;
} BwLine;

gboolean bw_next_line(const GString *text, BwLine *line);
