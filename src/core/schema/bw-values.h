#pragma once

#include "core/schema/bw-schema.h"

/* What the values of one attribute have in common, in bounded memory. */
typedef struct BwValues BwValues;

/* The values in one document that may be IDs: a table that frees its keys, which are strings. */
typedef GHashTable BwIdentifiers;

BwValues *bw_values_new(const char *attribute);
void bw_values_free(BwValues *self);

void bw_values_add(BwValues *self, const char *value, gsize length, guint document,
                   BwIdentifiers *identifiers);
BwAttributeType bw_values_choose_type(const BwValues *self, guint n_documents,
                                      GPtrArray **enumeration);

gboolean bw_attribute_declares_namespace(const char *name);
GPtrArray *bw_list_sorted_keys(GHashTable *table);
