#pragma once

#include "core/schema/bw-content.h"

/* All that reading has found in a set of documents. See bw-census.h. */
typedef struct BwCensus BwCensus;

typedef enum {
  BW_CONTENT_EMPTY,    /* nothing at all between the tags */
  BW_CONTENT_BLANK,    /* at most white space, comments and processing instructions */
  BW_CONTENT_TEXT,     /* text, and no children */
  BW_CONTENT_MIXED,    /* text and children, which a DTD can only allow in any order */
  BW_CONTENT_ELEMENTS, /* children, and no text */
} BwContentKind;

typedef enum {
  BW_ATTRIBUTE_CDATA,
  BW_ATTRIBUTE_NMTOKEN,
  BW_ATTRIBUTE_ID,
  BW_ATTRIBUTE_ENUMERATION,
} BwAttributeType;

/* Names are as the documents spell them, prefix included. The namespaces of a name are the URIs
 * (char *) that it has stood for, sorted, at least one; "" is no namespace. */
typedef struct {
  const char *name;
  GPtrArray *namespaces;
  gboolean declares_namespace; /* xmlns or xmlns:…, which only a DTD takes for an attribute */
  BwAttributeType type;
  GPtrArray *values; /* of an enumeration, sorted; else NULL */
  gboolean is_required;
  guint64 count;
} BwAttribute;

typedef struct {
  const char *name;
  BwSymbol symbol;
  GPtrArray *namespaces;
  guint64 count;
  gboolean is_root; /* of some document */
  BwContentKind kind;
  gboolean has_standalone_space; /* it held white space in a document that is standalone="yes" */
  BwContent *content;
  BwContentModel *model; /* for BW_CONTENT_ELEMENTS; else NULL */
  GArray *children;      /* BwSymbol: the names of its children, sorted by name */
  GArray *attributes;    /* BwAttribute: declarations of namespaces first, then by name */
} BwElement;

/* An entity that documents use and leave to their DTD. */
typedef struct {
  const char *name;
  gunichar character; /* what HTML means by the name; 0 if unknown */
} BwEntity;

/* What is learned from documents. It never changes, and threads may share it. */
typedef struct {
  BwCensus *census; /* bw_schema_new(schema->census, …) learns again without reading again */
  BwAlphabet *names;
  BwLearner learner;
  guint n_documents;
  GArray *elements; /* BwElement: from each root down, depth first */
  GArray *entities; /* BwEntity, by name */
  guint *places;    /* in elements, by symbol */
} BwSchema;

BwSchema *bw_schema_new(BwCensus *census, BwLearner learner, GError **error);
BwSchema *bw_schema_ref(BwSchema *self);
void bw_schema_unref(BwSchema *self);

const BwElement *bw_schema_find_element(const BwSchema *self, const char *name);
const BwElement *bw_schema_choose_element(const BwSchema *schema, const char *name);

static inline const BwElement *
bw_schema_get_element(const BwSchema *self, BwSymbol symbol)
{
  return &g_array_index(self->elements, BwElement, self->places[symbol]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwSchema, bw_schema_unref)
