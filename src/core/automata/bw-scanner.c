/* What expressions, patterns and grammars have in common: white space, quoted letters, the names of
 * tokens, numbers, and mistakes that point at their place. */
#include "core/automata/bw-scanner.h"

#include <glib/gi18n-lib.h>

#define OPERATORS "|∪*+?^()[]{}∅"
#define GREATEST_NUMBER ((guint32)G_MAXINT32)
#define MOST_HEX_DIGITS 6

static const char raised[] = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
static const char plain[] = "0123456789+-()abcdefghijklmnoprstuvwxyz";

/* What the superscript @character raises, such as 2 for ² and n for ⁿ; 0 if it is none. */
gunichar
bw_lower_superscript(gunichar character)
{
  const char *found = character < 0x80 ? NULL : g_utf8_strchr(raised, -1, character);

  return found == NULL ? 0 : (gunichar)plain[g_utf8_pointer_to_offset(raised, found)];
}

/* The superscript that raises @character; 0 if there is none. */
gunichar
bw_raise_to_superscript(gunichar character)
{
  const char *found = g_utf8_strchr(plain, -1, character);

  return found == NULL ? 0 : g_utf8_get_char(g_utf8_offset_to_pointer(raised, found - plain));
}

/* Whether @character is a letter only if it is quoted, even inside a token's name. */
gboolean
bw_is_operator(gunichar character)
{
  return g_utf8_strchr(OPERATORS, -1, character) != NULL || bw_lower_superscript(character) != 0;
}

/* Reports a mistake that begins at @at. Returns FALSE. */
gboolean
bw_scanner_fail(const BwScanner *self, const char *at, BwError code, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(self->error, g_error_new_valist(BW_ERROR, (int)code, format, arguments));
  va_end(arguments);
  if (self->place != NULL) {
    *self->place = (BwTextPlace){(gsize)(at - self->text), 1, 1};
    for (const char *before = self->text; before < at; before = g_utf8_next_char(before)) {
      self->place->line += *before == '\n';
      self->place->column = *before == '\n' ? 1 : self->place->column + 1;
    }
  }
  return FALSE;
}

/* Starts at the beginning of @text, which must outlast the scanner. Fails unless it is UTF-8. */
gboolean
bw_scanner_init(BwScanner *self, const char *text, BwAlphabet *alphabet, BwTextPlace *place,
                GError **error)
{
  const char *end = NULL;

  *self = (BwScanner){text, text, alphabet, place, error};
  if (place != NULL)
    *place = (BwTextPlace){0};
  return g_utf8_validate(text, -1, &end) ||
         bw_scanner_fail(self, end, BW_ERROR_INPUT, _("The text is not valid UTF-8"));
}

/* The next character, or 0 at the end. */
gunichar
bw_scanner_peek(const BwScanner *self)
{
  return g_utf8_get_char(self->at);
}

/* Passes one character, which must be there. */
void
bw_scanner_advance(BwScanner *self)
{
  self->at = g_utf8_next_char(self->at);
}

/* Passes white space, line ends too. Returns the character after it, or 0 at the end. */
gunichar
bw_scanner_skip_space(BwScanner *self)
{
  while (g_unichar_isspace(bw_scanner_peek(self)))
    bw_scanner_advance(self);
  return bw_scanner_peek(self);
}

/* Whether @literal comes next. If so, it is passed. */
gboolean
bw_scanner_accept(BwScanner *self, const char *literal)
{
  const gsize length = strlen(literal);

  if (strncmp(self->at, literal, length) != 0)
    return FALSE;
  self->at += length;
  return TRUE;
}

/* The {200B} of \u{200B}. No word can hold a null character. */
static gboolean
read_code_point(BwScanner *self, gunichar *letter)
{
  *letter = 0;
  if (!bw_scanner_accept(self, "{"))
    return FALSE;
  for (guint n_digits = 0; n_digits < MOST_HEX_DIGITS && g_ascii_isxdigit(*self->at); n_digits++)
    *letter = *letter * 16 + (gunichar)g_ascii_xdigit_value(*self->at++);
  return *letter != 0 && bw_scanner_accept(self, "}") && g_unichar_validate(*letter);
}

/* Reads the next character, which must be there, or the letter that a backslash quotes. */
gboolean
bw_scanner_read_letter(BwScanner *self, gunichar *letter)
{
  const char *start = self->at;
  const gboolean is_quoted = bw_scanner_accept(self, "\\");
  const char first = *self->at;

  *letter = bw_scanner_peek(self);
  if (*letter == 0)
    return bw_scanner_fail(self, start, BW_ERROR_INPUT, _("A letter must follow the backslash"));
  bw_scanner_advance(self);
  if (!is_quoted || !g_ascii_isalnum(first))
    return TRUE;
  switch (first) {
  case 't':
    *letter = '\t';
    return TRUE;
  case 'n':
    *letter = '\n';
    return TRUE;
  case 'r':
    *letter = '\r';
    return TRUE;
  case 'u':
    return read_code_point(self, letter) ||
           bw_scanner_fail(self, start, BW_ERROR_INPUT,
                           _("Expected a Unicode code point above 0, as in \\u{200B}"));
  default:
    return bw_scanner_fail(self, start, BW_ERROR_INPUT, _("The escape \\%c is not supported"),
                           first);
  }
}

static gboolean
ends_name(gunichar character, const char *more_operators)
{
  return character == 0 || g_unichar_isspace(character) || bw_is_operator(character) ||
         g_utf8_strchr(more_operators, -1, character) != NULL;
}

/**
 * bw_scanner_read_symbol:
 * @more_operators: characters that end a name, besides white space and bw_is_operator()
 * @symbol: (out): BW_NO_SYMBOL for the empty word: λ or ε, alone and not quoted
 *
 * Reads a letter or, with tokens, a name, which it interns. Fails at an operator and at the end.
 */
gboolean
bw_scanner_read_symbol(BwScanner *self, const char *more_operators, BwSymbol *symbol)
{
  const char *start = self->at;
  const gunichar first = bw_scanner_peek(self);
  const gboolean has_tokens = bw_alphabet_has_tokens(self->alphabet);

  if (first == 0)
    return bw_scanner_fail(self, start, BW_ERROR_INPUT, _("A letter is missing at the end"));
  if (ends_name(first, more_operators))
    return bw_scanner_fail(self, start, BW_ERROR_INPUT,
                           _("Unexpected “%.*s”; to use it as a letter, put a backslash before it"),
                           (int)(g_utf8_next_char(start) - start), start);
  if ((first == U'λ' || first == U'ε') &&
      (!has_tokens || ends_name(g_utf8_get_char(g_utf8_next_char(start)), more_operators))) {
    bw_scanner_advance(self);
    *symbol = BW_NO_SYMBOL;
    return TRUE;
  }
  if (!has_tokens)
    return bw_scanner_read_letter(self, symbol);

  g_autoptr(GString) name = g_string_new(NULL);

  while (!ends_name(bw_scanner_peek(self), more_operators)) {
    gunichar letter = 0;

    if (!bw_scanner_read_letter(self, &letter))
      return FALSE;
    if (g_utf8_strchr(BW_TOKEN_GAP, -1, letter) != NULL)
      return bw_scanner_fail(self, start, BW_ERROR_INPUT, _("A token cannot contain white space"));
    g_string_append_unichar(name, letter);
  }
  *symbol = bw_alphabet_intern(self->alphabet, name->str);
  return TRUE;
}

/* Reads digits that are all plain or all superscripts. */
gboolean
bw_scanner_read_number(BwScanner *self, guint32 *number)
{
  const char *start = self->at;
  const gboolean is_raised = !g_ascii_isdigit(*start);
  guint64 value = 0;

  for (;; bw_scanner_advance(self)) {
    const gunichar next = bw_scanner_peek(self);
    const gunichar digit = is_raised ? bw_lower_superscript(next) : next;

    if (digit < '0' || digit > '9')
      break;
    value = value * 10 + (digit - '0');
    if (value > GREATEST_NUMBER)
      return bw_scanner_fail(self, start, BW_ERROR_LIMIT,
                             _("The number is greater than the limit of %u"), GREATEST_NUMBER);
  }
  *number = (guint32)value;
  return self->at > start || bw_scanner_fail(self, start, BW_ERROR_INPUT, _("Expected a number"));
}

/**
 * bw_describe_mistake:
 *
 * Returns: (transfer full): @message after its place in @text, if it has one
 */
char *
bw_describe_mistake(const char *text, BwTextPlace place, const char *message)
{
  if (place.line == 0)
    return g_strdup(message);
  if (strchr(text, '\n') != NULL)
    return g_strdup_printf(_("Line %u, column %u: %s"), place.line, place.column, message);
  return g_strdup_printf(_("Column %u: %s"), place.column, message);
}
