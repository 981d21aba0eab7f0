#pragma once

#include <glib.h>

typedef enum {
  BW_DIALECT_CSLE,
  BW_DIALECT_SLE,
  BW_DIALECT_FINITE, /* the notation of the CSLE, for the expression of the generalized NFA */
  BW_DIALECT_LATEX,
  BW_DIALECT_PCRE,
  BW_DIALECT_PYTHON,
  BW_DIALECT_JAVASCRIPT,
  BW_DIALECT_ERE,
} BwDialect;

#define BW_N_DIALECTS (BW_DIALECT_ERE + 1)

const char *bw_dialect_get_name(BwDialect dialect);
const char *bw_dialect_get_title(BwDialect dialect);
gboolean bw_dialect_from_name(const char *name, BwDialect *dialect);
gboolean bw_dialect_takes_depth(BwDialect dialect);

void bw_append_superscript(GString *out, guint64 number);
gboolean bw_is_invisible(gunichar character);
