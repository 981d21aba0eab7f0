/* The type of an attribute. A narrow type rejects the next document that differs, so it takes
 * evidence: an enumeration needs a few words that each came back, a name token many different
 * values, and an ID the name "id" and many values that never met twice in a document. */
#include "core/schema/bw-values.h"

#define MAX_TOKEN_BYTES 127
#define MAX_IDENTIFIERS 50000
#define MAX_ENUMERATED 10
#define MIN_USES_OF_A_WORD 5
#define MIN_MEAN_USES 20
#define MIN_DIFFERENT_TOKENS 64
#define MIN_IDENTIFIERS 20
#define MIN_DOCUMENTS 10
#define MIN_DOCUMENTS_OF_A_WORD 3

typedef enum {
  ROLE_PLAIN,
  ROLE_OPEN, /* a namespace or a language, of which there are always more */
  ROLE_ID,
  ROLE_XML_ID,
  ROLE_XML_SPACE,
} Role;

typedef struct {
  guint64 count;
  guint n_documents;
  guint last_document;
} Uses;

struct BwValues {
  Role role;
  Uses uses;
  gboolean are_tokens;
  gboolean are_words;  /* tokens that could name an element without a prefix */
  gboolean are_unique; /* among the identifiers of their document */
  guint n_claimed;     /* of those, in the last document */
  GHashTable *tokens;  /* Uses by value, for the first MIN_DIFFERENT_TOKENS */
};

gboolean
bw_attribute_declares_namespace(const char *name)
{
  return g_str_equal(name, "xmlns") || g_str_has_prefix(name, "xmlns:");
}

static int
compare_strings(gconstpointer a, gconstpointer b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/**
 * bw_list_sorted_keys:
 *
 * Returns: (transfer container): the strings that are the keys of @table
 */
GPtrArray *
bw_list_sorted_keys(GHashTable *table)
{
  GPtrArray *keys = g_ptr_array_sized_new(g_hash_table_size(table));
  GHashTableIter iter;
  gpointer key = NULL;

  g_hash_table_iter_init(&iter, table);
  while (g_hash_table_iter_next(&iter, &key, NULL))
    g_ptr_array_add(keys, key);
  g_ptr_array_sort(keys, compare_strings);
  return keys;
}

static Role
find_role(const char *attribute)
{
  if (bw_attribute_declares_namespace(attribute) || g_str_equal(attribute, "xml:lang"))
    return ROLE_OPEN;
  if (g_str_equal(attribute, "xml:id"))
    return ROLE_XML_ID;
  if (g_str_equal(attribute, "xml:space"))
    return ROLE_XML_SPACE;
  return g_str_equal(attribute, "id") ? ROLE_ID : ROLE_PLAIN;
}

BwValues *
bw_values_new(const char *attribute)
{
  BwValues *self = g_new0(BwValues, 1);

  self->role = find_role(attribute);
  self->are_tokens = self->are_words = self->are_unique = TRUE;
  self->tokens = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
bw_values_free(BwValues *self)
{
  g_hash_table_unref(self->tokens);
  g_free(self);
}

static void
count_use(Uses *self, guint document)
{
  self->count++;
  self->n_documents += self->last_document != document ? 1 : 0;
  self->last_document = document;
}

/* Only ASCII counts, since validators differ on the other letters of names. */
static gboolean
copy_token(const char *value, gsize length, char token[MAX_TOKEN_BYTES + 1])
{
  if (length == 0 || length > MAX_TOKEN_BYTES)
    return FALSE;
  for (gsize i = 0; i < length; i++) {
    if (!g_ascii_isalnum(value[i]) && strchr("._-:", value[i]) == NULL)
      return FALSE;
    token[i] = value[i];
  }
  token[length] = '\0';
  return TRUE;
}

static void
claim_identifier(BwValues *self, const char *token, BwIdentifiers *identifiers)
{
  /* With the whole table its own, there is no other attribute to clash with. */
  BwValues *owner =
      self->n_claimed < MAX_IDENTIFIERS ? g_hash_table_lookup(identifiers, token) : NULL;

  if (owner != NULL)
    owner->are_unique = FALSE;
  if (owner != NULL || g_hash_table_size(identifiers) >= MAX_IDENTIFIERS)
    self->are_unique = FALSE;
  else
    self->n_claimed += (guint)g_hash_table_insert(identifiers, g_strdup(token), self);
}

/* Documents are numbered from 1. */
void
bw_values_add(BwValues *self, const char *value, gsize length, guint document,
              BwIdentifiers *identifiers)
{
  char token[MAX_TOKEN_BYTES + 1] = "";

  if (self->uses.last_document != document)
    self->n_claimed = 0;
  count_use(&self->uses, document);
  if (!copy_token(value, length, token)) {
    self->are_tokens = self->are_words = FALSE;
    return;
  }
  if (!(g_ascii_isalpha(token[0]) || token[0] == '_') || strchr(token, ':') != NULL)
    self->are_words = FALSE;
  if (self->role == ROLE_ID || self->role == ROLE_XML_ID)
    claim_identifier(self, token, identifiers);
  if (!self->are_tokens || g_hash_table_size(self->tokens) >= MIN_DIFFERENT_TOKENS)
    return;

  Uses *uses = g_hash_table_lookup(self->tokens, token);

  if (uses == NULL) {
    uses = g_new0(Uses, 1);
    g_hash_table_insert(self->tokens, g_strdup(token), uses);
  }
  count_use(uses, document);
}

/* A word that was rare suggests that there are more. */
static gboolean
is_closed_set(const BwValues *self, guint n_documents)
{
  const guint size = g_hash_table_size(self->tokens);
  GHashTableIter iter;
  gpointer value = NULL;

  if (size < 2 || size > MAX_ENUMERATED || self->uses.count < (guint64)size * MIN_MEAN_USES)
    return FALSE;
  g_hash_table_iter_init(&iter, self->tokens);
  while (g_hash_table_iter_next(&iter, NULL, &value)) {
    const Uses *uses = value;

    if (uses->count < MIN_USES_OF_A_WORD ||
        uses->n_documents < MIN(n_documents, MIN_DOCUMENTS_OF_A_WORD))
      return FALSE;
  }
  return TRUE;
}

/* XML allows xml:space only these values, and wants them enumerated. */
static GPtrArray *
enumerate_spaces(const BwValues *self)
{
  static char spaces[][sizeof "preserve"] = {"default", "preserve"};
  g_autoptr(GPtrArray) values = g_ptr_array_new();
  guint n_used = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(spaces); i++) {
    g_ptr_array_add(values, spaces[i]);
    n_used += g_hash_table_contains(self->tokens, spaces[i]) ? 1 : 0;
  }
  return n_used == g_hash_table_size(self->tokens) ? g_steal_pointer(&values) : NULL;
}

/**
 * bw_values_choose_type:
 * @n_documents: how many were read in all
 * @enumeration: (out) (transfer container): set if the type is an enumeration
 */
BwAttributeType
bw_values_choose_type(const BwValues *self, guint n_documents, GPtrArray **enumeration)
{
  if (self->role == ROLE_XML_ID)
    return BW_ATTRIBUTE_ID;
  if (self->role == ROLE_OPEN || !self->are_tokens)
    return BW_ATTRIBUTE_CDATA;
  if (self->role == ROLE_XML_SPACE) {
    *enumeration = enumerate_spaces(self);
    return *enumeration != NULL ? BW_ATTRIBUTE_ENUMERATION : BW_ATTRIBUTE_CDATA;
  }
  if (self->uses.n_documents < MIN(n_documents, MIN_DOCUMENTS))
    return BW_ATTRIBUTE_CDATA;
  /* The first value of a document is unique whatever it is. */
  if (self->role == ROLE_ID && self->are_words && self->are_unique &&
      self->uses.count - self->uses.n_documents >= MIN_IDENTIFIERS)
    return BW_ATTRIBUTE_ID;
  if (self->role == ROLE_PLAIN && self->are_words && is_closed_set(self, n_documents)) {
    *enumeration = bw_list_sorted_keys(self->tokens);
    return BW_ATTRIBUTE_ENUMERATION;
  }
  return g_hash_table_size(self->tokens) >= MIN_DIFFERENT_TOKENS ? BW_ATTRIBUTE_NMTOKEN
                                                                 : BW_ATTRIBUTE_CDATA;
}
