#pragma once

#include "core/schema/bw-schema.h"

/* Within one document, a name or a namespace has one address, which stands for nothing else. */
typedef struct {
  const char *name; /* with its prefix */
  const char *uri;  /* NULL for no namespace */
} BwXmlName;

typedef struct {
  BwXmlName name;
  const char *value; /* not ended by NUL */
  gsize length;
  gboolean is_default; /* not in the tag, but in the document's own DTD */
} BwTagAttribute;

typedef struct {
  BwXmlName name;
  const BwTagAttribute *attributes; /* declarations of namespaces included */
  guint n_attributes;
} BwTag;

/* What an element holds besides children. */
typedef enum {
  BW_FILLING_BLANK = 1 << 0, /* white space, a comment, a processing instruction, a reference */
  BW_FILLING_STANDALONE_SPACE = 1 << 1, /* white space in a document that is standalone="yes" */
  BW_FILLING_TEXT = 1 << 2,
} BwFilling;

BwCensus *bw_census_new(void);
BwCensus *bw_census_ref(BwCensus *self);
void bw_census_unref(BwCensus *self);

/* A census that saw only part of a document is good for nothing but to go on reading. */
void bw_census_begin_document(BwCensus *self);
gboolean bw_census_open(BwCensus *self, const BwTag *tag, GError **error);
void bw_census_fill(BwCensus *self, BwFilling filling);
void bw_census_close(BwCensus *self);
void bw_census_add_entity(BwCensus *self, const char *name, gunichar character);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwCensus, bw_census_unref)
