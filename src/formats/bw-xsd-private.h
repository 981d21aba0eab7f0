#pragma once

#include "core/schema/bw-resolved.h"
#include "formats/bw-xml-writer.h"

#define BW_XSI_NAMESPACE "http://www.w3.org/2001/XMLSchema-instance"

/* One file of an XML Schema, while it is written. */
typedef struct {
  const BwResolved *resolved;
  GHashTable *prefixes; /* URI → prefix, for all files */
  const char *uri;      /* its target namespace */
  BwXmlWriter *xml;
  gboolean needs_blank;
} BwXsdFile;

gboolean bw_xsd_can_declare(const BwResolvedAttribute *attribute);
gboolean bw_xsd_type_has(const BwElementType *type, const char *uri, const char *local);
void bw_xsd_file_add_declarations(BwXsdFile *self);
