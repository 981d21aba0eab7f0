/* The tables of tokens and escapes. The walk that uses them is in bw-printer.c. */
#include "formats/bw-dialect-private.h"

#include <glib/gi18n-lib.h>

#define REGEX_OPERATORS "\\^$.|?*+()[]{}"
#define CLASS_OPERATORS "\\^-[]"

void
bw_append_superscript(GString *out, guint64 number)
{
  static const char *const superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const gssize start = (gssize)out->len;

  do {
    g_string_insert(out, start, superscripts[number % 10]);
    number /= 10;
  } while (number > 0);
}

static void
append_raised_count(GString *out, guint32 count)
{
  bw_append_superscript(out, count);
}

static void
append_braced_count(GString *out, guint32 count)
{
  g_string_append_printf(out, "{%u}", count);
}

static void
append_braced_code(GString *out, gunichar character)
{
  g_string_append_printf(out, "\\u{%X}", character);
}

static void
append_pcre_code(GString *out, gunichar character)
{
  g_string_append_printf(out, "\\x{%X}", character);
}

static void
append_python_code(GString *out, gunichar character)
{
  g_string_append_printf(out, character > 0xffff ? "\\U%08X" : "\\u%04X", character);
}

/* PCRE and Python let $ match before a last line feed, so they get the strict anchors. */
static const BwSyntax syntaxes[BW_N_DIALECTS] = {
    [BW_DIALECT_CSLE] =
        {
            .name = "csle",
            .title = N_("CSLE"),
            .start = "",
            .end = "",
            .open = "(",
            .close = ")",
            .bar = "|",
            .plus = "⁺",
            .empty_word = "λ",
            .nothing = "∅",
            .append_count = append_raised_count,
            .max_count = G_MAXUINT32,
            .quoted = "\\|∪*+?^()[]{}λε∅ ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
            .append_code = append_braced_code,
        },
    [BW_DIALECT_PCRE] =
        {
            .name = "pcre",
            .title = N_("PCRE"),
            .start = "\\A",
            .end = "\\z",
            .open = "(?:",
            .close = ")",
            .bar = "|",
            .plus = "+",
            .nothing = "(?!)",
            .white_space = "\\s",
            .append_count = append_braced_count,
            .max_count = 65535,
            .quoted = REGEX_OPERATORS,
            .quoted_in_class = CLASS_OPERATORS,
            .append_code = append_pcre_code,
        },
    [BW_DIALECT_PYTHON] =
        {
            .name = "python",
            .title = N_("Python"),
            .start = "\\A",
            .end = "\\Z",
            .open = "(?:",
            .close = ")",
            .bar = "|",
            .plus = "+",
            .nothing = "(?!)",
            .white_space = "\\s",
            .append_count = append_braced_count,
            .max_count = G_MAXINT32,
            .quoted = REGEX_OPERATORS,
            .quoted_in_class = CLASS_OPERATORS,
            .append_code = append_python_code,
        },
    [BW_DIALECT_JAVASCRIPT] =
        {
            .name = "javascript",
            .title = N_("JavaScript"),
            .start = "^",
            .end = "$",
            .open = "(?:",
            .close = ")",
            .bar = "|",
            .plus = "+",
            .nothing = "(?!)",
            .white_space = "\\s",
            .append_count = append_braced_count,
            .max_count = G_MAXINT32,
            .quoted = REGEX_OPERATORS "/",
            .quoted_in_class = CLASS_OPERATORS "/",
            .append_code = append_braced_code,
        },
    [BW_DIALECT_ERE] =
        {
            .name = "ere",
            .title = N_("POSIX ERE"),
            .start = "^",
            .end = "$",
            .open = "(",
            .close = ")",
            .bar = "|",
            .plus = "+",
            .nothing = ".^",
            .white_space = "[[:space:]]",
            .append_count = append_braced_count,
            .max_count = 32767,
            .quoted = "\\^$.|?*+()[{",
        },
};

const BwSyntax *
bw_dialect_get_syntax(BwDialect dialect)
{
  return &syntaxes[dialect];
}

/* What the command line calls @dialect. */
const char *
bw_dialect_get_name(BwDialect dialect)
{
  return syntaxes[dialect].name;
}

/* What people call @dialect, translated. */
const char *
bw_dialect_get_title(BwDialect dialect)
{
  return _(syntaxes[dialect].title);
}

/**
 * bw_dialect_from_name:
 * @dialect: (out): set if there is one called @name
 */
gboolean
bw_dialect_from_name(const char *name, BwDialect *dialect)
{
  for (BwDialect candidate = 0; candidate < BW_N_DIALECTS; candidate++) {
    if (g_str_equal(name, syntaxes[candidate].name)) {
      *dialect = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether @character has no glyph, or a blank one. */
gboolean
bw_is_invisible(gunichar character)
{
  return !g_unichar_isgraph(character) || g_unichar_isspace(character);
}

static void
append_escaped(const BwSyntax *self, GString *out, gunichar letter, const char *quoted,
               gboolean after_letter)
{
  /* A combining mark would otherwise sit on the operator before it. */
  const gboolean needs_code =
      self->append_code != NULL && letter != ' ' &&
      (bw_is_invisible(letter) || (g_unichar_ismark(letter) && !after_letter));

  if (!needs_code) {
    if (g_utf8_strchr(quoted, -1, letter) != NULL)
      g_string_append_c(out, '\\');
    g_string_append_unichar(out, letter);
  } else if (letter == '\t') {
    g_string_append(out, "\\t");
  } else if (letter == '\r') {
    g_string_append(out, "\\r");
  } else {
    self->append_code(out, letter);
  }
}

/* Appends what stands for @letter outside a class. */
void
bw_syntax_append_letter(const BwSyntax *self, GString *out, gunichar letter, gboolean after_letter)
{
  if (letter < 0x80 && g_ascii_isalnum((char)letter))
    g_string_append_c(out, (char)letter);
  else
    append_escaped(self, out, letter, self->quoted, after_letter);
}

/* Appends what stands for @letter inside a class. */
void
bw_syntax_append_member(const BwSyntax *self, GString *out, gunichar letter)
{
  append_escaped(self, out, letter, self->quoted_in_class != NULL ? self->quoted_in_class : "",
                 FALSE);
}
