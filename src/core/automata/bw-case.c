/* Case is ignored one character at a time, and only between two that map to each other. So no
 * length changes, and every engine agrees: ß does not become ss, and İ does not become i. */
#include "core/automata/bw-case.h"

/* The lower case of @character, if that leads back to it. */
static gunichar
fold_character(gunichar character)
{
  if (character < 0x80)
    return (gunichar)g_ascii_tolower((char)character);

  const gunichar lower = g_unichar_tolower(character);

  return g_unichar_toupper(lower) == character ? lower : character;
}

/**
 * bw_fold_text:
 * @text: @length bytes of valid UTF-8
 *
 * Returns: (transfer full): what to learn from, for an expression that will ignore case
 */
GString *
bw_fold_text(const char *text, gsize length)
{
  GString *folded = g_string_sized_new(length);

  for (const char *end = text + length; text < end; text = g_utf8_next_char(text))
    g_string_append_unichar(folded, fold_character(g_utf8_get_char(text)));
  return folded;
}

/* Adds the other case of each member from @from on. */
void
bw_ranges_add_other_cases(GArray *ranges, gunichar from)
{
  g_autoptr(GArray) others = bw_ranges_new();

  for (guint i = 0; i < ranges->len; i++) {
    const BwRange range = g_array_index(ranges, BwRange, i);

    for (gunichar member = MAX(range.first, from); member <= range.last; member++) {
      const gunichar upper = g_unichar_toupper(member);
      const gunichar other =
          upper != member && fold_character(upper) == member ? upper : fold_character(member);

      if (other != member)
        bw_ranges_add(others, other, other);
    }
  }
  bw_ranges_add_all(ranges, others);
}
