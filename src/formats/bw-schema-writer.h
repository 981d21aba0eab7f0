#pragma once

#include "core/schema/bw-schema.h"

typedef enum {
  BW_SCHEMA_DTD,
  BW_SCHEMA_RELAX_NG,
  BW_SCHEMA_XSD,
} BwSchemaFormat;

#define BW_N_SCHEMA_FORMATS (BW_SCHEMA_XSD + 1)

const char *bw_schema_format_get_suffix(BwSchemaFormat format);
gboolean bw_schema_format_from_suffix(const char *suffix, BwSchemaFormat *format);
char *bw_schema_suggest_name(const BwSchema *schema, BwSchemaFormat format);
GString *bw_schema_write(const BwSchema *schema, BwSchemaFormat format, const char *path,
                         GError **error);
GBytes *bw_schema_prepare_saving(const BwSchema *schema, BwSchemaFormat format, const char *path,
                                 GError **error);
