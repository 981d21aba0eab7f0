/* What a stream of tags says about each name: its children, its attributes, and what else it holds.
 * Memory grows with the number of names, and not with the length of the documents. */
#include "core/schema/bw-census-private.h"

#include "core/bw-error.h"

#include <glib/gi18n-lib.h>

static GHashTable *
new_string_table(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void
free_attribute(gpointer data)
{
  BwAttributeRecord *self = data;

  g_free(self->name);
  g_hash_table_unref(self->namespaces);
  bw_values_free(self->values);
  g_free(self);
}

static void
free_element(gpointer data)
{
  BwElementRecord *self = data;

  g_free(self->name);
  g_hash_table_unref(self->namespaces);
  g_hash_table_unref(self->attributes);
  bw_content_free(self->content);
  g_free(self);
}

BwCensus *
bw_census_new(void)
{
  BwCensus *self = g_atomic_rc_box_new0(BwCensus);

  g_mutex_init(&self->lock);
  self->names = bw_alphabet_new(BW_SYMBOLS_TOKENS);
  self->elements = g_ptr_array_new_with_free_func(free_element);
  self->entities = new_string_table();
  self->identifiers = new_string_table();
  return self;
}

BwCensus *
bw_census_ref(BwCensus *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwCensus *self = data;

  for (guint i = 0; i < BW_MAX_XML_DEPTH; i++)
    bw_children_clear(&self->open[i].children);
  g_hash_table_unref(self->identifiers);
  g_hash_table_unref(self->entities);
  g_ptr_array_unref(self->elements);
  bw_alphabet_unref(self->names);
  g_mutex_clear(&self->lock);
}

void
bw_census_unref(BwCensus *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

void
bw_census_begin_document(BwCensus *self)
{
  while (self->depth > 0)
    bw_census_close(self);
  self->n_documents++;
  g_hash_table_remove_all(self->identifiers);
  for (guint i = 0; i < BW_N_RECENT_NAMES; i++)
    self->recent[i] = (BwRecentName){0};
}

/* Returns the copy of @uri that is in @namespaces. */
static const char *
note_namespace(BwCensus *self, GHashTable *namespaces, const char *uri)
{
  char *copy = g_hash_table_lookup(namespaces, uri);

  if (copy != NULL)
    return copy;
  copy = g_strdup(uri);
  g_hash_table_add(namespaces, copy);
  self->n_names++;
  return copy;
}

G_NO_INLINE static BwRecentName
look_up_element(BwCensus *self, const BwXmlName *name)
{
  const BwSymbol symbol = bw_alphabet_intern(self->names, name->name);

  if (symbol == self->elements->len) {
    BwElementRecord *added = g_new0(BwElementRecord, 1);

    added->name = g_strdup(name->name);
    added->symbol = symbol;
    added->namespaces = new_string_table();
    added->content = bw_content_new(self->names);
    added->attributes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_attribute);
    g_ptr_array_add(self->elements, added);
  }

  BwElementRecord *record = g_ptr_array_index(self->elements, symbol);

  note_namespace(self, record->namespaces, name->uri != NULL ? name->uri : "");
  return (BwRecentName){*name, record};
}

static BwElementRecord *
find_element(BwCensus *self, const BwXmlName *name)
{
  BwRecentName *recent = &self->recent[GPOINTER_TO_SIZE(name->name) % BW_N_RECENT_NAMES];

  if (recent->name.name != name->name || recent->name.uri != name->uri)
    *recent = look_up_element(self, name);
  return recent->record;
}

static void
note_attribute(BwCensus *self, BwElementRecord *element, const BwTagAttribute *attribute)
{
  BwAttributeRecord *record = g_hash_table_lookup(element->attributes, attribute->name.name);
  const char *uri = attribute->name.uri != NULL ? attribute->name.uri : "";

  if (record == NULL) {
    record = g_new0(BwAttributeRecord, 1);
    record->name = g_strdup(attribute->name.name);
    record->namespaces = new_string_table();
    record->values = bw_values_new(record->name);
    g_hash_table_insert(element->attributes, record->name, record);
  }
  if (record->last_namespace == NULL || !g_str_equal(record->last_namespace, uri))
    record->last_namespace = note_namespace(self, record->namespaces, uri);
  /* Some validators fill in a default and others do not, so it is allowed but never required. */
  record->count += attribute->is_default ? 0 : 1;
  bw_values_add(record->values, attribute->value, attribute->length, self->n_documents,
                self->identifiers);
}

/* Elements may be open up to BW_MAX_XML_DEPTH. */
gboolean
bw_census_open(BwCensus *self, const BwTag *tag, GError **error)
{
  g_assert(self->depth < BW_MAX_XML_DEPTH);
  if (self->n_names + tag->n_attributes >= BW_MAX_XML_NAMES) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("There are more than %u different elements and attributes"), BW_MAX_XML_NAMES);
    return FALSE;
  }

  BwElementRecord *record = find_element(self, &tag->name);

  record->count++;
  if (self->depth == 0)
    record->is_root = TRUE;
  else
    bw_children_add(&self->open[self->depth - 1].children, record->symbol);
  for (guint i = 0; i < tag->n_attributes; i++)
    note_attribute(self, record, &tag->attributes[i]);

  BwOpenElement *opened = &self->open[self->depth++];

  opened->record = record;
  bw_children_begin(&opened->children, record->content);
  return TRUE;
}

void
bw_census_fill(BwCensus *self, BwFilling filling)
{
  self->open[self->depth - 1].record->fillings |= filling;
}

void
bw_census_close(BwCensus *self)
{
  bw_children_end(&self->open[--self->depth].children);
}

void
bw_census_add_entity(BwCensus *self, const char *name, gunichar character)
{
  g_hash_table_insert(self->entities, g_strdup(name), GUINT_TO_POINTER(character));
}
