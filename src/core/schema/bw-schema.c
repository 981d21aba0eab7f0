/* From a census to declarations. Their order follows the documents' structure from the roots down,
 * and depends neither on the order of the documents nor on that of a hash table. */
#include "core/schema/bw-schema.h"

#include "core/bw-interrupt.h"
#include "core/schema/bw-census-private.h"

#define NO_PLACE G_MAXUINT

static void
clear_attribute(gpointer data)
{
  BwAttribute *self = data;

  g_ptr_array_unref(self->namespaces);
  g_clear_pointer(&self->values, g_ptr_array_unref);
}

static void
clear_element(gpointer data)
{
  BwElement *self = data;

  g_ptr_array_unref(self->namespaces);
  g_clear_pointer(&self->model, bw_content_model_free);
  g_array_unref(self->children);
  g_array_unref(self->attributes);
}

static int
compare_attributes(gconstpointer first, gconstpointer second)
{
  const BwAttribute *a = first;
  const BwAttribute *b = second;

  return a->declares_namespace != b->declares_namespace
             ? b->declares_namespace - a->declares_namespace
             : strcmp(a->name, b->name);
}

static GArray *
list_attributes(const BwElementRecord *element, guint n_documents)
{
  GArray *attributes = g_array_new(FALSE, FALSE, sizeof(BwAttribute));
  const gboolean has_xml_id = g_hash_table_contains(element->attributes, "xml:id");
  GHashTableIter iter;
  gpointer value = NULL;

  g_array_set_clear_func(attributes, clear_attribute);
  g_hash_table_iter_init(&iter, element->attributes);
  while (g_hash_table_iter_next(&iter, NULL, &value)) {
    const BwAttributeRecord *record = value;
    BwAttribute attribute = {
        .name = record->name,
        .namespaces = bw_list_sorted_keys(record->namespaces),
        .declares_namespace = bw_attribute_declares_namespace(record->name),
        .count = record->count,
    };

    /* A prefix may as well be declared elsewhere, or not at all where it is not used. */
    attribute.is_required =
        record->count == element->count && !g_str_has_prefix(record->name, "xmlns:");
    attribute.type = bw_values_choose_type(record->values, n_documents, &attribute.values);
    /* An element has at most one ID. */
    if (attribute.type == BW_ATTRIBUTE_ID && has_xml_id && !g_str_equal(record->name, "xml:id"))
      attribute.type = BW_ATTRIBUTE_NMTOKEN;
    g_array_append_val(attributes, attribute);
  }
  g_array_sort(attributes, compare_attributes);
  return attributes;
}

static BwContentKind
choose_kind(guint fillings, gboolean has_children)
{
  if (fillings & BW_FILLING_TEXT)
    return has_children ? BW_CONTENT_MIXED : BW_CONTENT_TEXT;
  if (has_children)
    return BW_CONTENT_ELEMENTS;
  return fillings != 0 ? BW_CONTENT_BLANK : BW_CONTENT_EMPTY;
}

static const BwElement *
add_element(BwSchema *self, const BwElementRecord *record, GError **error)
{
  const GArray *names = bw_content_get_names(record->content);
  BwElement element = {
      .name = record->name,
      .symbol = record->symbol,
      .namespaces = bw_list_sorted_keys(record->namespaces),
      .count = record->count,
      .is_root = record->is_root,
      .kind = choose_kind(record->fillings, names->len > 0),
      .has_standalone_space = (record->fillings & BW_FILLING_STANDALONE_SPACE) != 0,
      .content = record->content,
      .children = g_array_new(FALSE, FALSE, sizeof(BwSymbol)),
      .attributes = list_attributes(record, self->n_documents),
  };

  g_array_append_vals(element.children, names->data, names->len);
  bw_alphabet_sort(self->names, element.children);
  if (element.kind == BW_CONTENT_ELEMENTS)
    element.model = bw_content_model_new(record->content, self->learner, error);
  self->places[record->symbol] = self->elements->len;
  g_array_append_val(self->elements, element);
  if (element.kind == BW_CONTENT_ELEMENTS && element.model == NULL) {
    g_prefix_error(error, "<%s>: ", record->name);
    return NULL;
  }
  return bw_schema_get_element(self, record->symbol);
}

/* So that they come off @stack in the order in which the element's declaration names them. */
static void
push_children(GArray *stack, const BwElement *element)
{
  if (element->model == NULL) {
    for (guint i = element->children->len; i-- > 0;)
      g_array_append_val(stack, g_array_index(element->children, BwSymbol, i));
    return;
  }
  for (guint i = element->model->expression->nodes->len; i-- > 0;) {
    const BwNode *node = &g_array_index(element->model->expression->nodes, BwNode, i);

    if (node->kind == BW_NODE_SYMBOL)
      g_array_append_val(stack, node->symbol);
  }
}

static gboolean
add_elements(BwSchema *self, GError **error)
{
  const GPtrArray *records = self->census->elements;
  g_autoptr(GArray) roots = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(BwSymbol));

  for (BwSymbol symbol = 0; symbol < records->len; symbol++) {
    const BwElementRecord *record = g_ptr_array_index(records, symbol);

    self->places[symbol] = NO_PLACE;
    if (record->is_root)
      g_array_append_val(roots, symbol);
  }
  bw_alphabet_sort(self->names, roots);
  push_children(stack, &(BwElement){.children = roots});
  while (stack->len > 0) {
    const BwSymbol symbol = g_array_index(stack, BwSymbol, stack->len - 1);

    g_array_set_size(stack, stack->len - 1);
    if (self->places[symbol] != NO_PLACE)
      continue;

    const BwElement *element = add_element(self, g_ptr_array_index(records, symbol), error);

    if (element == NULL || bw_is_interrupted(error))
      return FALSE;
    push_children(stack, element);
  }
  return TRUE;
}

static GArray *
list_entities(GHashTable *characters)
{
  g_autoptr(GPtrArray) names = bw_list_sorted_keys(characters);
  GArray *entities = g_array_new(FALSE, FALSE, sizeof(BwEntity));

  for (guint i = 0; i < names->len; i++) {
    const char *name = g_ptr_array_index(names, i);
    const BwEntity entity = {name, GPOINTER_TO_UINT(g_hash_table_lookup(characters, name))};

    g_array_append_val(entities, entity);
  }
  return entities;
}

/**
 * bw_schema_new:
 * @census: of whole documents; it must read no more
 *
 * Returns: (transfer full) (nullable): the schema, under which all those documents are valid
 */
BwSchema *
bw_schema_new(BwCensus *census, BwLearner learner, GError **error)
{
  g_autoptr(BwSchema) self = g_atomic_rc_box_new0(BwSchema);

  self->census = bw_census_ref(census);
  self->names = census->names;
  self->learner = learner;
  self->n_documents = census->n_documents;
  self->entities = list_entities(census->entities);
  self->places = g_new(guint, census->elements->len);
  self->elements = g_array_new(FALSE, FALSE, sizeof(BwElement));
  g_array_set_clear_func(self->elements, clear_element);

  g_mutex_lock(&census->lock);

  const gboolean is_whole = add_elements(self, error);

  g_mutex_unlock(&census->lock);
  return is_whole ? g_steal_pointer(&self) : NULL;
}

BwSchema *
bw_schema_ref(BwSchema *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwSchema *self = data;

  g_array_unref(self->elements);
  g_array_unref(self->entities);
  g_free(self->places);
  bw_census_unref(self->census);
}

void
bw_schema_unref(BwSchema *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/* NULL if no document had such an element. */
const BwElement *
bw_schema_find_element(const BwSchema *self, const char *name)
{
  const BwSymbol symbol = bw_alphabet_lookup(self->names, name);

  return symbol != BW_NO_SYMBOL ? bw_schema_get_element(self, symbol) : NULL;
}

/* The element called @name, or else the first root. */
const BwElement *
bw_schema_choose_element(const BwSchema *schema, const char *name)
{
  const BwElement *element = bw_schema_find_element(schema, name);

  return element != NULL ? element : &g_array_index(schema->elements, BwElement, 0);
}
