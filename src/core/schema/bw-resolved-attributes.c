/* The attributes of an element type: one for each expanded name, which allows all that its
 * spellings on the type's elements allow. */
#include "core/schema/bw-resolved-private.h"

typedef struct {
  BwExpandedName name;
  const BwAttribute *attribute;
} Use;

static void
list_uses(const BwElement *element, GArray *uses)
{
  for (guint i = 0; i < element->attributes->len; i++) {
    const BwAttribute *attribute = &g_array_index(element->attributes, BwAttribute, i);

    for (guint j = 0; !attribute->declares_namespace && j < attribute->namespaces->len; j++) {
      const Use use = {bw_expand_name(attribute->name, attribute->namespaces->pdata[j]), attribute};

      g_array_append_val(uses, use);
    }
  }
}

static int
compare_values(gconstpointer a, gconstpointer b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void
widen(BwResolvedAttribute *merged, const BwAttribute *attribute)
{
  if (merged->type != attribute->type)
    merged->type = merged->type == BW_ATTRIBUTE_CDATA || attribute->type == BW_ATTRIBUTE_CDATA
                       ? BW_ATTRIBUTE_CDATA
                       : BW_ATTRIBUTE_NMTOKEN;
  for (guint i = 0; merged->type == BW_ATTRIBUTE_ENUMERATION && i < attribute->values->len; i++)
    if (!g_ptr_array_find_with_equal_func(merged->values, attribute->values->pdata[i], g_str_equal,
                                          NULL))
      g_ptr_array_add(merged->values, attribute->values->pdata[i]);
}

static BwResolvedAttribute
merge(const BwElementType *type, guint64 n_elements, const Use *uses, guint n_uses)
{
  BwResolvedAttribute merged = {uses->name, uses->attribute->type, g_ptr_array_new(), FALSE};
  guint64 count = 0;
  gboolean is_plain = type->elements->len == 1 && type->names->len == 1;

  for (guint i = 0; i < n_uses; i++) {
    widen(&merged, uses[i].attribute);
    /* How the count of a spelling divides among its namespaces is not known. */
    if (uses[i].attribute->namespaces->len == 1)
      count += uses[i].attribute->count;
    else
      is_plain = FALSE;
  }
  g_ptr_array_sort(merged.values, compare_values);
  merged.is_required = count == n_elements;
  /* An element may have just one ID, and RELAX NG wants both to have just one name. */
  if (merged.type == BW_ATTRIBUTE_ID && !is_plain)
    merged.type = BW_ATTRIBUTE_NMTOKEN;
  return merged;
}

static void
clear_attribute(gpointer data)
{
  g_ptr_array_unref(((BwResolvedAttribute *)data)->values);
}

void
bw_element_type_merge_attributes(BwElementType *self)
{
  g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(Use));
  guint64 n_elements = 0;

  for (guint i = 0; i < self->elements->len; i++) {
    const BwElement *element = self->elements->pdata[i];

    list_uses(element, uses);
    n_elements += element->count;
  }
  g_array_sort(uses, bw_expanded_name_compare);
  self->attributes = g_array_new(FALSE, FALSE, sizeof(BwResolvedAttribute));
  g_array_set_clear_func(self->attributes, clear_attribute);
  for (guint start = 0, end = 0; start < uses->len; start = end) {
    const Use *first = &g_array_index(uses, Use, start);

    while (end < uses->len && bw_expanded_name_compare(first, &g_array_index(uses, Use, end)) == 0)
      end++;

    const BwResolvedAttribute merged = merge(self, n_elements, first, end - start);

    g_array_append_val(self->attributes, merged);
  }
}
