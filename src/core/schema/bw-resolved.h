#pragma once

#include "core/schema/bw-schema.h"

#define BW_XML_NAMESPACE "http://www.w3.org/XML/1998/namespace"

/* A name as Namespaces in XML reads it. The URI "" is no namespace. */
typedef struct {
  const char *uri;
  const char *local;
} BwExpandedName;

typedef struct {
  BwExpandedName name;
  BwAttributeType type;
  GPtrArray *values; /* of an enumeration, sorted */
  gboolean is_required;
} BwResolvedAttribute;

/* The elements that share a spelling or an expanded name, and so one declaration. */
typedef struct {
  char *id;            /* unique, and fit to be a name without a prefix */
  GPtrArray *elements; /* BwElement */
  GArray *names;       /* BwExpandedName, which no other type has */
  gboolean is_root;
  BwContentKind kind;
  BwExpression *model; /* if it has children, deterministic over types; else NULL */
  GArray *attributes;  /* BwResolvedAttribute, without the declarations of namespaces */
} BwElementType;

/* A schema with its namespaces resolved. It borrows from the BwSchema. */
typedef struct {
  GPtrArray *types;          /* BwElementType, a root first */
  BwElementType **by_symbol; /* what the symbols of the models stand for */
  GHashTable *prefixes;      /* URI → a prefix (char *) that the documents give it, if any */
  const char *main_uri;      /* a namespace of the first root */
} BwResolved;

BwResolved *bw_resolved_new(const BwSchema *schema, GError **error);
void bw_resolved_free(BwResolved *self);

char *bw_claim_name(GHashTable *taken, const char *wish);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwResolved, bw_resolved_free)
