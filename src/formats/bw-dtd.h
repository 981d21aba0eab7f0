#pragma once

#include "core/schema/bw-schema.h"
#include "formats/bw-printer.h"

#include <gio/gio.h>

GString *bw_schema_to_dtd(const BwSchema *schema);
BwContentKind bw_element_get_dtd_kind(const BwElement *element);
/* What follows the name in <!ELEMENT …>, on one line, with a span for each name in it. */
BwExcerpt *bw_element_to_content_model(const BwSchema *schema, const BwElement *element);

typedef struct {
  guint line;
  char *message; /* translated */
} BwViolation;

/* Returns an array of BwViolation by line, which frees its messages: empty if the document is
 * valid, and at most BW_MAX_VIOLATIONS long. NULL if the document is malformed. */
GArray *bw_schema_check(const BwSchema *schema, GInputStream *document, const char *name,
                        GError **error);
