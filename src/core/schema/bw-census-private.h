#pragma once

#include "core/bw-limits.h"
#include "core/schema/bw-census.h"
#include "core/schema/bw-values.h"

#define BW_N_RECENT_NAMES 1024

typedef struct {
  char *name;
  GHashTable *namespaces;
  const char *last_namespace;
  guint64 count; /* in tags */
  BwValues *values;
} BwAttributeRecord;

typedef struct {
  char *name;
  BwSymbol symbol;
  GHashTable *namespaces;
  guint64 count;
  gboolean is_root;
  guint fillings;
  BwContent *content;
  GHashTable *attributes; /* BwAttributeRecord by name */
} BwElementRecord;

typedef struct {
  BwXmlName name;
  BwElementRecord *record;
} BwRecentName;

typedef struct {
  BwElementRecord *record;
  BwChildren children;
} BwOpenElement;

struct BwCensus {
  GMutex lock; /* held while a schema is derived */
  BwAlphabet *names;
  GPtrArray *elements;  /* BwElementRecord by symbol */
  GHashTable *entities; /* characters by name */
  guint n_names;        /* of elements and attributes, once for each of their namespaces */
  guint n_documents;

  /* Of the document being read. */
  BwIdentifiers *identifiers;
  BwRecentName recent[BW_N_RECENT_NAMES]; /* by address, to spare hashing the letters */
  BwOpenElement open[BW_MAX_XML_DEPTH];
  guint depth;
};
