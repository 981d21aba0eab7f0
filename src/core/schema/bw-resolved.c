/* A DTD declares names as they are spelled, and later schema languages as they expand. One spelling
 * may expand in several ways and several spellings in one, so the unit here is a connected
 * component of that relation. No two such types share a name, which keeps models deterministic. */
#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/schema/bw-resolved-private.h"

#include <glib/gi18n-lib.h>

BwExpandedName
bw_expand_name(const char *spelling, const char *uri)
{
  const char *colon = strchr(spelling, ':');

  return (BwExpandedName){uri, colon != NULL ? colon + 1 : spelling};
}

int
bw_expanded_name_compare(gconstpointer a, gconstpointer b)
{
  const BwExpandedName *first = a;
  const BwExpandedName *second = b;
  const int order = strcmp(first->uri, second->uri);

  return order != 0 ? order : strcmp(first->local, second->local);
}

/**
 * bw_claim_name:
 * @taken: a set that frees its strings, and gains the result
 *
 * Returns: (transfer full): @wish, with a number after it if it was taken
 */
char *
bw_claim_name(GHashTable *taken, const char *wish)
{
  char *name = g_strdup(wish);

  for (guint number = 2; g_hash_table_contains(taken, name); number++) {
    g_free(name);
    name = g_strdup_printf("%s%u", wish, number);
  }
  g_hash_table_add(taken, g_strdup(name));
  return name;
}

static gboolean
note_prefix(BwResolved *self, const char *spelling, const GPtrArray *namespaces, GError **error)
{
  const char *colon = strchr(spelling, ':');

  for (guint i = 0; colon != NULL && i < namespaces->len; i++) {
    char *uri = namespaces->pdata[i];

    if (*uri == '\0' || strchr(colon + 1, ':') != NULL) {
      g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT,
                  _("The prefix of “%s” is bound to no namespace, which only a DTD allows"),
                  spelling);
      return FALSE;
    }
    if (!g_hash_table_contains(self->prefixes, uri))
      g_hash_table_insert(self->prefixes, uri, g_strndup(spelling, (gsize)(colon - spelling)));
  }
  return TRUE;
}

static gboolean
note_prefixes(BwResolved *self, const BwElement *element, GError **error)
{
  for (guint i = 0; i < element->attributes->len; i++) {
    const BwAttribute *attribute = &g_array_index(element->attributes, BwAttribute, i);

    if (!attribute->declares_namespace &&
        !note_prefix(self, attribute->name, attribute->namespaces, error))
      return FALSE;
  }
  return note_prefix(self, element->name, element->namespaces, error);
}

static guint
find_leader(guint *leaders, guint place)
{
  while (leaders[place] != place)
    place = leaders[place] = leaders[leaders[place]];
  return place;
}

typedef struct {
  BwExpandedName name;
  guint place; /* of an element that has it */
} Use;

/* Every expanded name once. The leaders link each element to the first of its type. */
static GArray *
link_elements(const BwSchema *schema, guint *leaders)
{
  g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(Use));
  GArray *distinct = g_array_new(FALSE, FALSE, sizeof(Use));

  for (guint place = 0; place < schema->elements->len; place++) {
    const BwElement *element = &g_array_index(schema->elements, BwElement, place);

    leaders[place] = place;
    for (guint i = 0; i < element->namespaces->len; i++) {
      const Use use = {bw_expand_name(element->name, element->namespaces->pdata[i]), place};

      g_array_append_val(uses, use);
    }
  }
  g_array_sort(uses, bw_expanded_name_compare);
  for (guint i = 0; i < uses->len; i++) {
    const Use *use = &g_array_index(uses, Use, i);

    if (i == 0 || bw_expanded_name_compare(use - 1, use) != 0) {
      g_array_append_vals(distinct, use, 1);
    } else {
      const guint a = find_leader(leaders, use[-1].place);
      const guint b = find_leader(leaders, use->place);

      leaders[MAX(a, b)] = MIN(a, b);
    }
  }
  return distinct;
}

static BwElementType *
add_type(BwResolved *self, const char *spelling, GHashTable *ids)
{
  BwElementType *type = g_new0(BwElementType, 1);
  g_autofree char *wish = g_strdelimit(g_strdup(spelling), ":", '.');

  type->id = bw_claim_name(ids, wish);
  type->elements = g_ptr_array_new();
  type->names = g_array_new(FALSE, FALSE, sizeof(BwExpandedName));
  g_ptr_array_add(self->types, type);
  return type;
}

static void
free_type(gpointer data)
{
  BwElementType *type = data;

  g_free(type->id);
  g_ptr_array_unref(type->elements);
  g_array_unref(type->names);
  g_clear_pointer(&type->model, bw_expression_free);
  g_clear_pointer(&type->attributes, g_array_unref);
  g_free(type);
}

static void
make_types(BwResolved *self, const BwSchema *schema)
{
  const BwElement *elements = &g_array_index(schema->elements, BwElement, 0);
  g_autofree guint *leaders = g_new0(guint, schema->elements->len);
  g_autoptr(GArray) uses = link_elements(schema, leaders);
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint place = 0; place < schema->elements->len; place++) {
    const guint leader = find_leader(leaders, place);
    BwElementType *type = leader == place ? add_type(self, elements[place].name, ids)
                                          : self->by_symbol[elements[leader].symbol];

    self->by_symbol[elements[place].symbol] = type;
    type->is_root |= elements[place].is_root;
    g_ptr_array_add(type->elements, (gpointer)&elements[place]);
  }
  for (guint i = 0; i < uses->len; i++) {
    const Use *use = &g_array_index(uses, Use, i);

    g_array_append_vals(self->by_symbol[elements[use->place].symbol]->names, &use->name, 1);
  }
}

/**
 * bw_resolved_new:
 * @schema: of at least one document; must outlive the result
 *
 * Returns: (transfer full) (nullable): NULL if a prefix is unbound
 */
BwResolved *
bw_resolved_new(const BwSchema *schema, GError **error)
{
  g_autoptr(BwResolved) self = g_new0(BwResolved, 1);
  BwSymbol last = 0;

  self->types = g_ptr_array_new_with_free_func(free_type);
  self->prefixes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  for (guint i = 0; i < schema->elements->len; i++) {
    const BwElement *element = &g_array_index(schema->elements, BwElement, i);

    if (!note_prefixes(self, element, error))
      return NULL;
    last = MAX(last, element->symbol);
  }
  self->by_symbol = g_new0(BwElementType *, last + 1);
  make_types(self, schema);
  self->main_uri = g_array_index(schema->elements, BwElement, 0).namespaces->pdata[0];
  for (guint i = 0; i < self->types->len; i++) {
    bw_element_type_merge_attributes(self->types->pdata[i]);
    if (bw_is_interrupted(error) ||
        !bw_element_type_merge_content(self->types->pdata[i], self, schema, error))
      return NULL;
  }
  return g_steal_pointer(&self);
}

void
bw_resolved_free(BwResolved *self)
{
  g_ptr_array_unref(self->types);
  g_hash_table_unref(self->prefixes);
  g_free((gpointer)self->by_symbol);
  g_free(self);
}
