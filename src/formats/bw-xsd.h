#pragma once

#include "core/schema/bw-schema.h"

#define BW_COMPANION_MARK "<!-- Written by Blockwise, which may replace it. -->\n"

/* A file that an XML Schema imports, and that must lie beside it. */
typedef struct {
  char *path;
  GBytes *contents;
} BwCompanion;

GString *bw_schema_to_xsd(const BwSchema *schema, const char *path, GPtrArray **companions,
                          GError **error);
