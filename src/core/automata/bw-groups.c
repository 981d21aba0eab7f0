/* An alphabet in which a character is read as its group (Fernau, §6.2). The groups are its classes,
 * and have no character in common: first one for each category below, then the user's own, whose
 * characters the categories lack. A category holds only its ASCII part until a sample has another
 * of its characters. Its symbol stays the same then, so samples can be learned as they come. */
#include "core/automata/bw-groups.h"

#include "core/automata/bw-alphabet-private.h"
#include "core/automata/bw-parser-private.h"

#include <glib/gi18n-lib.h>

#define LAST_ASCII 0x7fU

typedef enum {
  CATEGORY_DIGIT,
  CATEGORY_LOWER,
  CATEGORY_UPPER,
  CATEGORY_OTHER_LETTER,
  N_CATEGORIES,
} Category;

static const char *const category_names[N_CATEGORIES] = {"\\p{Nd}", "\\p{Ll}", "\\p{Lu}",
                                                         "[\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]"};

/* N_CATEGORIES for a character that is in none. */
static Category
categorize(gunichar character)
{
  switch (g_unichar_type(character)) {
  case G_UNICODE_DECIMAL_NUMBER:
    return CATEGORY_DIGIT;
  case G_UNICODE_LOWERCASE_LETTER:
    return CATEGORY_LOWER;
  case G_UNICODE_UPPERCASE_LETTER:
    return CATEGORY_UPPER;
  default:
    return g_unichar_isalpha(character) || g_unichar_ismark(character) ? CATEGORY_OTHER_LETTER
                                                                       : N_CATEGORIES;
  }
}

static BwSymbolClass *
get_group(const BwAlphabet *self, guint index)
{
  return &g_array_index(self->classes, BwSymbolClass, index);
}

/* The symbol of the group that holds @character, among those from @first on; or @character. */
static BwSymbol
find_group(const BwAlphabet *self, guint first, gunichar character)
{
  for (guint i = first; i < self->classes->len; i++) {
    if (bw_ranges_contain(get_group(self, i)->ranges, character))
      return BW_FIRST_CLASS + i;
  }
  return character;
}

/* Gives @category its characters up to @last. Those that own groups have go to @lost, if given. */
static void
fill_category(BwAlphabet *self, Category category, gunichar last, GArray *lost)
{
  for (gunichar character = 1; character <= last; character++) {
    if (categorize(character) != category)
      continue;
    if (find_group(self, N_CATEGORIES, character) == character)
      bw_ranges_add(get_group(self, category)->ranges, character, character);
    else if (lost != NULL)
      bw_ranges_add(lost, character, character);
  }
}

static void
widen_category(BwAlphabet *self, Category category)
{
  BwSymbolClass *group = get_group(self, category);
  g_autoptr(GArray) lost = bw_ranges_new();
  GString *name = g_string_new(category_names[category]);

  fill_category(self, category, BW_FIRST_CLASS - 1, lost);
  group->is_whole = lost->len == 0;
  if (!group->is_whole) {
    bw_append_ranges(g_string_append(g_string_prepend_c(name, '['), "--"), lost);
    g_string_append_c(name, ']');
  }
  group->category = g_string_free(name, FALSE);
}

static gboolean
read_own_group(BwScanner *scanner, guint *n_letters_so_far)
{
  if (*scanner->at != '[')
    return bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT,
                           _("Expected a group in brackets, such as [0-9a-f]"));

  const char *start = scanner->at;
  g_autoptr(GArray) letters = bw_read_class(scanner, n_letters_so_far);
  g_autoptr(GArray) ranges = bw_ranges_new();

  if (letters == NULL)
    return FALSE;
  for (guint i = 0; i < letters->len; i++) {
    const gunichar letter = g_array_index(letters, BwSymbol, i);

    if (find_group(scanner->alphabet, N_CATEGORIES, letter) == letter)
      bw_ranges_add(ranges, letter, letter);
  }
  if (ranges->len == 0)
    return bw_scanner_fail(scanner, start, BW_ERROR_INPUT,
                           _("Earlier groups have all letters of this one; put it before them"));
  bw_alphabet_add_class(scanner->alphabet, g_steal_pointer(&ranges));
  return TRUE;
}

/**
 * bw_groups_new:
 * @own: the user's groups, such as “[0-9a-f] [.:]”; a character is in the first that has it
 * @place: (out) (optional): where @own has a mistake
 *
 * Returns: (transfer full) (nullable): an alphabet of characters, which reads them as their groups
 */
BwAlphabet *
bw_groups_new(const char *own, BwTextPlace *place, GError **error)
{
  g_autoptr(BwAlphabet) self = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  BwScanner scanner;
  guint n_letters = 0;

  for (Category category = 0; category < N_CATEGORIES; category++)
    bw_alphabet_add_class(self, bw_ranges_new());
  if (!bw_scanner_init(&scanner, own, self, place, error))
    return NULL;
  while (bw_scanner_skip_space(&scanner) != 0) {
    if (!read_own_group(&scanner, &n_letters))
      return NULL;
  }
  for (Category category = 0; category < N_CATEGORIES; category++)
    fill_category(self, category, LAST_ASCII, NULL);
  self->has_groups = TRUE;
  return g_steal_pointer(&self);
}

gboolean
bw_alphabet_has_groups(const BwAlphabet *self)
{
  return self->has_groups;
}

/* The symbol that @character is read as, in any alphabet of characters. */
BwSymbol
bw_groups_lookup(const BwAlphabet *self, gunichar character)
{
  return self->has_groups ? find_group(self, 0, character) : character;
}

/* Like bw_groups_lookup(), for a character of a sample that is not ASCII. Changes the alphabet. */
BwSymbol
bw_groups_admit(BwAlphabet *self, gunichar character)
{
  if (!self->has_groups)
    return character;

  const BwSymbol own = find_group(self, N_CATEGORIES, character);
  const Category category = categorize(character);

  if (own != character || category == N_CATEGORIES)
    return own;

  BwSymbolClass *group = get_group(self, category);

  if (group->category == NULL)
    widen_category(self, category);
  if (group->example == 0 || character < group->example)
    group->example = character;
  return BW_FIRST_CLASS + category;
}
