#pragma once

#include "core/schema/bw-resolved.h"

BwExpandedName bw_expand_name(const char *spelling, const char *uri);
int bw_expanded_name_compare(gconstpointer a, gconstpointer b);

void bw_element_type_merge_attributes(BwElementType *self);
gboolean bw_element_type_merge_content(BwElementType *self, const BwResolved *resolved,
                                       const BwSchema *schema, GError **error);
