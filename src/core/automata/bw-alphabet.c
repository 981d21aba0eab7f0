/* Every algorithm sees symbols as integers. The alphabet knows what they are called and how they
 * are ordered: by code point, whatever the order in which tokens were first met. */
#include "core/automata/bw-alphabet-private.h"

#include "core/automata/bw-groups.h"

static void
clear_class(gpointer data)
{
  const BwSymbolClass *self = data;

  g_array_unref(self->ranges);
  g_free(self->category);
}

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
  self->classes = g_array_new(FALSE, FALSE, sizeof(BwSymbolClass));
  g_array_set_clear_func(self->classes, clear_class);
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
  g_array_unref(self->classes);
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
    return bw_groups_lookup(self, g_utf8_get_char(name));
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

/* As words are ordered, with ranges for letters. */
static int
compare_ranges(const BwRange *a, guint n_a, const BwRange *b, guint n_b)
{
  for (guint i = 0; i < MIN(n_a, n_b); i++) {
    if (a[i].first != b[i].first)
      return a[i].first < b[i].first ? -1 : 1;
    if (a[i].last != b[i].last)
      return a[i].last < b[i].last ? -1 : 1;
  }
  return (n_a > n_b) - (n_a < n_b);
}

/* Takes @ranges. */
BwSymbol
bw_alphabet_add_class(BwAlphabet *self, GArray *ranges)
{
  const BwSymbolClass added = {.ranges = ranges};

  g_array_append_val(self->classes, added);
  return BW_FIRST_CLASS + self->classes->len - 1;
}

static const BwSymbolClass *
find_class(const BwAlphabet *self, BwSymbol symbol)
{
  return symbol >= BW_FIRST_CLASS && symbol - BW_FIRST_CLASS < self->classes->len
             ? &g_array_index(self->classes, BwSymbolClass, symbol - BW_FIRST_CLASS)
             : NULL;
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
  if (bw_ranges_count(ranges) == 1)
    return g_array_index(ranges, BwRange, 0).first;
  for (guint i = 0; i < self->classes->len; i++) {
    const GArray *known = g_array_index(self->classes, BwSymbolClass, i).ranges;

    if (compare_ranges(&g_array_index(known, BwRange, 0), known->len,
                       &g_array_index(ranges, BwRange, 0), ranges->len) == 0)
      return BW_FIRST_CLASS + i;
  }
  return bw_alphabet_add_class(self, g_array_copy((GArray *)ranges));
}

/**
 * bw_alphabet_get_class:
 *
 * Returns: (transfer none) (nullable) (element-type BwRange): its characters, if @symbol is a class
 */
const GArray *
bw_alphabet_get_class(const BwAlphabet *self, BwSymbol symbol)
{
  const BwSymbolClass *found = find_class(self, symbol);

  return found != NULL ? found->ranges : NULL;
}

/**
 * bw_alphabet_get_category:
 * @is_whole: (out): if not, the name is such as [\p{Ll}--[a-f]], which engines do not read
 *
 * Returns: (nullable): the name of @symbol, such as \p{Ll}, if it is a category of Unicode
 */
const char *
bw_alphabet_get_category(const BwAlphabet *self, BwSymbol symbol, gboolean *is_whole)
{
  const BwSymbolClass *found = find_class(self, symbol);

  *is_whole = found != NULL && found->is_whole;
  return found != NULL ? found->category : NULL;
}

/* One character of a class, to spell a word with. Any other symbol is its own example. */
BwSymbol
bw_alphabet_get_example(const BwAlphabet *self, BwSymbol symbol)
{
  const BwSymbolClass *found = find_class(self, symbol);

  if (found == NULL)
    return symbol;
  return found->example != 0 ? found->example : g_array_index(found->ranges, BwRange, 0).first;
}

static void
append_member(GString *out, gunichar character)
{
  if (character < 0x80 && strchr("[]\\^-", (int)character) != NULL)
    g_string_append_c(out, '\\');
  g_string_append_unichar(out, character);
}

void
bw_append_ranges(GString *out, const GArray *ranges)
{
  g_string_append_c(out, '[');
  for (guint i = 0; i < ranges->len; i++) {
    const BwRange range = g_array_index(ranges, BwRange, i);

    append_member(out, range.first);
    if (range.last > range.first + 1)
      g_string_append_c(out, '-');
    if (range.last > range.first)
      append_member(out, range.last);
  }
  g_string_append_c(out, ']');
}

/* A class is called as in a regex: [0-9], or \p{Ll}. */
void
bw_alphabet_append_name(const BwAlphabet *self, BwSymbol symbol, GString *out)
{
  const BwSymbolClass *found = find_class(self, symbol);

  if (bw_alphabet_has_tokens(self))
    g_string_append(out, g_ptr_array_index(self->names, symbol));
  else if (found == NULL)
    g_string_append_unichar(out, symbol);
  else if (found->category != NULL)
    g_string_append(out, found->category);
  else
    bw_append_ranges(out, found->ranges);
}

/* A class stands where its first character does, so the order of interning does not matter. */
int
bw_alphabet_compare(const BwAlphabet *self, BwSymbol a, BwSymbol b)
{
  /* UTF-8 sorts bytewise as its code points do. */
  if (bw_alphabet_has_tokens(self))
    return strcmp(g_ptr_array_index(self->names, a), g_ptr_array_index(self->names, b));
  if (a == b || MAX(a, b) < BW_FIRST_CLASS)
    return (a > b) - (a < b);

  const GArray *first = bw_alphabet_get_class(self, a);
  const GArray *second = bw_alphabet_get_class(self, b);
  const int order =
      compare_ranges(first != NULL ? &g_array_index(first, BwRange, 0) : &(BwRange){a, a},
                     first != NULL ? first->len : 1,
                     second != NULL ? &g_array_index(second, BwRange, 0) : &(BwRange){b, b},
                     second != NULL ? second->len : 1);

  return order != 0 ? order : (a > b) - (a < b);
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
