/* Every algorithm sees symbols as integers. The alphabet knows what they are called and how they
 * are ordered: by code point, whatever the order in which tokens were first met. */
#include "core/automata/bw-alphabet.h"

struct BwAlphabet {
  BwSymbolKind kind;
  GPtrArray *names;
  GHashTable *symbols_by_name;
  GPtrArray *classes;
};

/**
 * bw_alphabet_new:
 *
 * Returns: (transfer full): all characters, or no tokens yet
 */
BwAlphabet *
bw_alphabet_new(BwSymbolKind kind)
{
  BwAlphabet *self = g_atomic_rc_box_new0(BwAlphabet);

  self->kind = kind;
  self->names = g_ptr_array_new_with_free_func(g_free);
  self->classes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  self->symbols_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  return self;
}

BwAlphabet *
bw_alphabet_ref(BwAlphabet *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwAlphabet *self = data;

  g_hash_table_unref(self->symbols_by_name);
  g_ptr_array_unref(self->names);
  g_ptr_array_unref(self->classes);
}

void
bw_alphabet_unref(BwAlphabet *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

gboolean
bw_alphabet_has_tokens(const BwAlphabet *self)
{
  return self->kind == BW_SYMBOLS_TOKENS;
}

/* The symbol called @name, or BW_NO_SYMBOL for a token that was never interned. */
BwSymbol
bw_alphabet_lookup(const BwAlphabet *self, const char *name)
{
  gpointer symbol = NULL;

  if (!bw_alphabet_has_tokens(self))
    return g_utf8_get_char(name);
  if (!g_hash_table_lookup_extended(self->symbols_by_name, name, NULL, &symbol))
    return BW_NO_SYMBOL;
  return GPOINTER_TO_UINT(symbol);
}

/* The symbol called @name, made if it is new. The only call that changes an alphabet, so it must
 * not be made once another thread can see it. */
BwSymbol
bw_alphabet_intern(BwAlphabet *self, const char *name)
{
  BwSymbol symbol = bw_alphabet_lookup(self, name);

  if (symbol == BW_NO_SYMBOL) {
    char *copy = g_strdup(name);

    symbol = self->names->len;
    g_ptr_array_add(self->names, copy);
    g_hash_table_insert(self->symbols_by_name, copy, GUINT_TO_POINTER(symbol));
  }
  return symbol;
}

static gboolean
are_equal_classes(gconstpointer a, gconstpointer b)
{
  const GArray *first = a;
  const GArray *second = b;

  return first->len == second->len &&
         memcmp(first->data, second->data, first->len * sizeof(BwRange)) == 0;
}

/**
 * bw_alphabet_intern_class:
 * @ranges: (element-type BwRange): not empty; copied
 *
 * Changes an alphabet of characters, as bw_alphabet_intern() does one of tokens.
 *
 * Returns: the symbol for any one of these characters; for a single one, itself
 */
BwSymbol
bw_alphabet_intern_class(BwAlphabet *self, const GArray *ranges)
{
  guint index = self->classes->len;

  if (bw_ranges_count(ranges) == 1)
    return g_array_index(ranges, BwRange, 0).first;
  if (!g_ptr_array_find_with_equal_func(self->classes, ranges, are_equal_classes, &index))
    g_ptr_array_add(self->classes, g_array_copy((GArray *)ranges));
  return BW_FIRST_CLASS + index;
}

/**
 * bw_alphabet_get_class:
 *
 * Returns: (transfer none) (nullable) (element-type BwRange): its characters, if @symbol is a class
 */
const GArray *
bw_alphabet_get_class(const BwAlphabet *self, BwSymbol symbol)
{
  return symbol >= BW_FIRST_CLASS && symbol - BW_FIRST_CLASS < self->classes->len
             ? g_ptr_array_index(self->classes, symbol - BW_FIRST_CLASS)
             : NULL;
}

void
bw_alphabet_append_name(const BwAlphabet *self, BwSymbol symbol, GString *out)
{
  if (bw_alphabet_has_tokens(self))
    g_string_append(out, g_ptr_array_index(self->names, symbol));
  else
    g_string_append_unichar(out, symbol);
}

int
bw_alphabet_compare(const BwAlphabet *self, BwSymbol a, BwSymbol b)
{
  /* UTF-8 sorts bytewise as its code points do. */
  if (bw_alphabet_has_tokens(self))
    return strcmp(g_ptr_array_index(self->names, a), g_ptr_array_index(self->names, b));
  return (a > b) - (a < b);
}

static int
compare_elements(gconstpointer a, gconstpointer b, gpointer alphabet)
{
  return bw_alphabet_compare(alphabet, *(const BwSymbol *)a, *(const BwSymbol *)b);
}

/**
 * bw_alphabet_sort:
 * @symbols: (element-type BwSymbol): sorted in place
 */
void
bw_alphabet_sort(const BwAlphabet *self, GArray *symbols)
{
  g_array_sort_with_data(symbols, compare_elements, (gpointer)self);
}

/**
 * bw_alphabet_copy_characters:
 * @symbol: a character or a class
 *
 * Returns: (transfer full) (element-type BwRange): the characters that it stands for
 */
GArray *
bw_alphabet_copy_characters(const BwAlphabet *self, BwSymbol symbol)
{
  const GArray *ranges = bw_alphabet_get_class(self, symbol);

  return ranges != NULL ? g_array_copy((GArray *)ranges)
                        : g_array_append_vals(bw_ranges_new(), &(BwRange){symbol, symbol}, 1);
}
