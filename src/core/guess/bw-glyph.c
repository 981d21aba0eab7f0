/* A character's family is the stretch of Unicode around it that is of its script and sort: 0 to 9,
 * a to z, а to џ, the Han ideographs. No list of alphabets is needed. */
#include "core/guess/bw-corpus.h"

#define WIDEST_GAP                                                                                 \
  12U /* of unassigned code points, as Indic scripts have between their letters                    \
       */
#define FIRST_SEPARATOR_BIT 4U
#define LAST_BIT 63U

typedef enum {
  SORT_SEPARATOR,
  SORT_DIGIT,
  SORT_LOWER,
  SORT_UPPER,
  SORT_CASELESS,
  SORT_SYMBOL
} Sort;

static Sort
get_sort(gunichar character, gboolean heeds_case)
{
  if (g_unichar_isdigit(character))
    return SORT_DIGIT;
  if (heeds_case && (g_unichar_islower(character) || g_unichar_isupper(character)))
    return g_unichar_islower(character) ? SORT_LOWER : SORT_UPPER;
  if (g_unichar_isalpha(character) || g_unichar_ismark(character))
    return SORT_CASELESS;
  return g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL ? SORT_SYMBOL : SORT_SEPARATOR;
}

static gunichar
find_end(gunichar character, int direction, gboolean heeds_case)
{
  const Sort sort = get_sort(character, heeds_case);
  const GUnicodeScript script = g_unichar_get_script(character);
  gunichar end = character;
  guint gap = 0;

  for (gunichar next = character + direction; gap <= WIDEST_GAP; next += direction) {
    if (g_unichar_type(next) == G_UNICODE_UNASSIGNED) {
      gap++;
      continue;
    }
    if (get_sort(next, heeds_case) != sort || g_unichar_get_script(next) != script)
      break;
    end = next;
    gap = 0;
  }
  return end;
}

static BwRange
find_family(gunichar character)
{
  const BwRange same_case = {find_end(character, -1, TRUE), find_end(character, +1, TRUE)};

  /* Beyond the basic alphabets, small and capital letters take turns. */
  if (same_case.last - same_case.first < 3)
    return (BwRange){find_end(character, -1, FALSE), find_end(character, +1, FALSE)};
  return same_case;
}

static BwKinds
get_kind(gunichar character, Sort sort)
{
  if (sort == SORT_DIGIT)
    return BW_KIND_DIGIT;
  if (character >= 0x80)
    return sort == SORT_SEPARATOR || sort == SORT_SYMBOL ? (BwKinds)1 << LAST_BIT
                                                         : BW_KIND_OTHER_LETTER;
  if (sort != SORT_SEPARATOR)
    return sort == SORT_LOWER ? BW_KIND_LOWER : BW_KIND_UPPER;

  guint rank = 0;

  for (char other = ' '; other < (char)character; other++)
    rank += !g_ascii_isalnum(other);
  return (BwKinds)1 << (FIRST_SEPARATOR_BIT + rank + (character >= ' '));
}

/**
 * bw_glyph_of:
 * @neighbour: (nullable): whose family is taken if it holds @character, to save the search
 */
BwGlyph
bw_glyph_of(gunichar character, const BwGlyph *neighbour)
{
  const Sort sort = get_sort(character, TRUE);
  BwGlyph glyph = {character, get_kind(character, sort), {character, character}};

  if (neighbour != NULL && neighbour->kind == glyph.kind && character <= neighbour->family.last)
    glyph.family = neighbour->family;
  else if (sort != SORT_SEPARATOR)
    glyph.family = find_family(character);
  return glyph;
}
