/* The tables of tokens and escapes. The walk that uses them is in bw-printer.c. */
#include "formats/bw-dialect-private.h"

#include "core/automata/bw-expression.h"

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

static void
append_latex_count(GString *out, guint32 count)
{
  g_string_append_printf(out, "^{%u}", count);
}

static void
append_latex_bounds(GString *out, guint32 min, guint32 max)
{
  if (max == BW_UNBOUNDED)
    g_string_append_printf(out, "^{\\geq %u}", min);
  else if (max == 1)
    g_string_append(out, "^{?}");
  else
    g_string_append_printf(out, "^{%u..%u}", min, max);
}

/* Whether @letter is one of Latin-1 that LaTeX's default fonts have. */
static gboolean
is_latex_accented(gunichar letter)
{
  return letter >= 0xc0 && letter <= 0xff && g_utf8_strchr("ÐðÞþ", -1, letter) == NULL;
}

/* The typewriter font has all of ASCII in place, and sets a letter apart from the operators. What
 * pdflatex could not set without a package goes by its code point. */
static void
append_latex_letter(GString *out, gunichar letter)
{
  if (letter >= ' ' && letter <= '~') {
    g_string_append_printf(
        out, strchr(" \\{}$&#^_~%\"", (int)letter) != NULL ? "\\texttt{\\char%u}" : "\\texttt{%c}",
        letter);
  } else if (is_latex_accented(letter)) {
    g_string_append(out, "\\textit{");
    g_string_append_c(g_string_append_unichar(out, letter), '}');
  } else {
    g_string_append_printf(out, "{\\langle\\texttt{U+%04X}\\rangle}", letter);
  }
}

#define PAPER_NOTATION                                                                             \
  .start = "", .end = "", .open = "(", .close = ")", .bar = "|", .plus = "⁺", .star = "*",         \
  .gap = " ", .empty_word = "λ", .nothing = "∅", .append_count = append_raised_count,              \
  .max_count = G_MAXUINT32, .quoted = "\\|∪*+?^()[]{}λε∅ ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", \
  .quoted_in_class = CLASS_OPERATORS, .append_code = append_braced_code

/* PCRE and Python let $ match before a last line feed, so they get the strict anchors. */
static const BwSyntax syntaxes[BW_N_DIALECTS] = {
    [BW_DIALECT_CSLE] = {.name = "csle", .title = N_("CSLE"), PAPER_NOTATION},
    [BW_DIALECT_SLE] = {.name = "sle", .title = N_("SLE"), PAPER_NOTATION},
    [BW_DIALECT_FINITE] = {.name = "finite", .title = N_("Finite (NFA)"), PAPER_NOTATION},
    [BW_DIALECT_LATEX] =
        {
            .name = "latex",
            .title = N_("LaTeX"),
            .start = "\\ensuremath{",
            .end = "}",
            .open = "(",
            .close = ")",
            .bar = " \\mid ",
            .plus = "^{+}",
            .star = "^{*}",
            .gap = "\\;",
            .open_token = "\\mathit{",
            .close_token = "}",
            .empty_word = "\\lambda",
            .nothing = "\\emptyset",
            .append_count = append_latex_count,
            .append_bounds = append_latex_bounds,
            .max_count = G_MAXUINT32,
            .append_letter = append_latex_letter,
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
            .star = "*",
            .nothing = "(?!)",
            .white_space = "\\s",
            .append_count = append_braced_count,
            .max_count = 65535,
            .max_depth = 240,
            .has_flags = TRUE,
            .has_categories = TRUE,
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
            .star = "*",
            .nothing = "(?!)",
            .white_space = "\\s",
            .append_count = append_braced_count,
            .max_count = G_MAXINT32,
            .max_depth = 300,
            .has_flags = TRUE,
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
            .star = "*",
            .nothing = "(?!)",
            .white_space = "\\s",
            .append_count = append_braced_count,
            .max_count = G_MAXINT32,
            .max_depth = 1000,
            .quoted = REGEX_OPERATORS "/",
            .quoted_in_class = CLASS_OPERATORS "/",
            .has_categories = TRUE,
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
            .star = "*",
            .nothing = ".^",
            .white_space = "[[:space:]]",
            .append_count = append_braced_count,
            .max_count = 32767,
            .max_depth = 1000,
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

/* Whether a bound on nesting can be chosen for @dialect. */
gboolean
bw_dialect_takes_depth(BwDialect dialect)
{
  return dialect != BW_DIALECT_SLE && dialect != BW_DIALECT_FINITE;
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
  else if (self->append_letter != NULL)
    self->append_letter(out, letter);
  else
    append_escaped(self, out, letter, self->quoted, after_letter);
}

/* Appends what stands for @letter inside a class. */
void
bw_syntax_append_member(const BwSyntax *self, GString *out, gunichar letter)
{
  if (self->append_letter != NULL)
    bw_syntax_append_letter(self, out, letter, FALSE);
  else
    append_escaped(self, out, letter, self->quoted_in_class != NULL ? self->quoted_in_class : "",
                   FALSE);
}
