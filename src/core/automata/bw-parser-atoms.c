/* The parts of an expression that do not nest: quantifiers, and classes of letters. */
#include "core/automata/bw-parser-private.h"

#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

gboolean
bw_begins_quantifier(gunichar character)
{
  return character == '*' || character == '+' || character == '?' || character == '^' ||
         character == '{' || bw_lower_superscript(character) != 0;
}

/* What follows the brace of {2}, {2,} or {2,4}. */
static gboolean
read_bounds(BwScanner *scanner, const char *start, BwRepeat *repeat)
{
  bw_scanner_skip_space(scanner);
  if (!bw_scanner_read_number(scanner, &repeat->min))
    return FALSE;
  repeat->max = repeat->min;
  bw_scanner_skip_space(scanner);
  if (bw_scanner_accept(scanner, ",")) {
    if (bw_scanner_skip_space(scanner) == '}')
      repeat->max = BW_UNBOUNDED;
    else if (!bw_scanner_read_number(scanner, &repeat->max))
      return FALSE;
    bw_scanner_skip_space(scanner);
  }
  if (!bw_scanner_accept(scanner, "}"))
    return bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT, _("Expected “}”"));
  return repeat->min <= repeat->max ||
         bw_scanner_fail(scanner, start, BW_ERROR_INPUT, _("The smaller count must come first"));
}

/* ^3 or ³ */
static gboolean
read_power(BwScanner *scanner, BwRepeat *repeat)
{
  const gunichar first = bw_scanner_accept(scanner, "^")
                             ? bw_scanner_skip_space(scanner)
                             : bw_lower_superscript(bw_scanner_peek(scanner));

  if (g_unichar_isalpha(first) || first == '(')
    return bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT,
                           _("A regular expression cannot have a counter; expected a number"));
  if (!bw_scanner_read_number(scanner, &repeat->min))
    return FALSE;
  repeat->max = repeat->min;
  return TRUE;
}

/* Reads the quantifier that bw_begins_quantifier() has seen. */
gboolean
bw_read_quantifier(BwScanner *scanner, BwRepeat *repeat)
{
  const char *start = scanner->at;

  *repeat = (BwRepeat){0, BW_UNBOUNDED, 1};
  if (bw_scanner_accept(scanner, "+") || bw_scanner_accept(scanner, "⁺"))
    repeat->min = 1;
  else if (bw_scanner_accept(scanner, "?"))
    repeat->max = 1;
  else if (bw_scanner_accept(scanner, "{"))
    return read_bounds(scanner, start, repeat);
  else if (!bw_scanner_accept(scanner, "*"))
    return read_power(scanner, repeat);
  return TRUE;
}

/* A letter, or a range such as a-z. A hyphen at either end of the class is a letter. */
static gboolean
read_range(BwScanner *scanner, GArray *letters, guint *n_letters_so_far)
{
  const char *start = scanner->at;
  gunichar first = 0;

  if (g_str_has_prefix(start, "[:"))
    return bw_scanner_fail(scanner, start, BW_ERROR_INPUT,
                           _("Named classes are not supported; list the letters, as in [a-z]"));
  if (!bw_scanner_read_letter(scanner, &first))
    return FALSE;

  gunichar last = first;

  if (scanner->at[0] == '-' && scanner->at[1] != ']' && scanner->at[1] != '\0') {
    bw_scanner_advance(scanner);
    if (!bw_scanner_read_letter(scanner, &last))
      return FALSE;
  }
  if (last < first)
    return bw_scanner_fail(scanner, start, BW_ERROR_INPUT, _("The range runs backwards"));
  *n_letters_so_far += last - first + 1;
  if (*n_letters_so_far > BW_MAX_CLASS_LETTERS)
    return bw_scanner_fail(scanner, start, BW_ERROR_LIMIT,
                           _("The classes have more than the limit of %u letters"),
                           BW_MAX_CLASS_LETTERS);
  for (gunichar letter = first; letter <= last; letter++) {
    if (g_unichar_validate(letter))
      g_array_append_val(letters, letter);
  }
  return TRUE;
}

static void
drop_repeats(GArray *sorted)
{
  BwSymbol *letters = &g_array_index(sorted, BwSymbol, 0);
  guint n_kept = 1;

  for (guint i = 1; i < sorted->len; i++) {
    if (letters[i] != letters[n_kept - 1])
      letters[n_kept++] = letters[i];
  }
  g_array_set_size(sorted, n_kept);
}

static gboolean
read_members(BwScanner *scanner, GArray *letters, guint *n_letters_so_far)
{
  const char *start = scanner->at++;

  if (bw_alphabet_has_tokens(scanner->alphabet))
    return bw_scanner_fail(scanner, start, BW_ERROR_INPUT,
                           _("A class cannot hold tokens; write a choice, as in (one | two)"));
  if (*scanner->at == '^')
    return bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT,
                           _("A class cannot be negated; list the letters that it has"));
  while (!bw_scanner_accept(scanner, "]")) {
    if (*scanner->at == '\0')
      return bw_scanner_fail(scanner, start, BW_ERROR_INPUT, _("This “[” is never closed"));
    if (!read_range(scanner, letters, n_letters_so_far))
      return FALSE;
  }
  return letters->len > 0 ||
         bw_scanner_fail(scanner, start, BW_ERROR_INPUT, _("The class has no letters"));
}

/**
 * bw_read_class:
 * @scanner: stands at the opening bracket
 * @n_letters_so_far: (inout): in all classes of the text
 *
 * Returns: (transfer full) (nullable) (element-type BwSymbol): its letters in order, each once
 */
GArray *
bw_read_class(BwScanner *scanner, guint *n_letters_so_far)
{
  g_autoptr(GArray) letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));

  if (!read_members(scanner, letters, n_letters_so_far))
    return NULL;
  bw_alphabet_sort(scanner->alphabet, letters);
  drop_repeats(letters);
  return g_steal_pointer(&letters);
}
