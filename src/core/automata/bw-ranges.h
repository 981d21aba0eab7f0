#pragma once

#include <glib.h>

/* A set of characters is a GArray of these: in order, and with gaps between them. */
typedef struct {
  gunichar first;
  gunichar last;
} BwRange;

GArray *bw_ranges_new(void);
void bw_ranges_add(GArray *ranges, gunichar first, gunichar last);
void bw_ranges_add_all(GArray *ranges, const GArray *others);
gboolean bw_ranges_contain(const GArray *ranges, gunichar character);
guint bw_ranges_count(const GArray *ranges);
