/* Any text as LaTeX that needs no package. A character is spelled with the standard fonts where
 * they can, and is otherwise shown by its code. */
#include "diagram/paint/bw-tikz-private.h"

#include "diagram/paint/bw-paint-svg.h"
#include "diagram/paint/bw-render.h"

/* Special to TeX, or not where ASCII has them except in the typewriter font. */
#define TYPEWRITER_ONLY "\\{}$&#^_~%<>|\""

typedef struct {
  gunichar character;
  const char *latex;
} Spelling;

/* clang-format off */
static const Spelling spellings[] = {
    {' ', "\\ "}, {'`', "{`}"}, {'-', "{-}"}, {'\'', "{'}"}, {U'␣', "\\texttt{\\symbol{32}}"},
    {U'…', "\\textrm{\\dots}"}, {U'–', "\\textrm{--}"}, {U'“', "\\textrm{``}"},
    {U'”', "\\textrm{''}"}, {U'’', "{'}"}, {U'ß', "\\ss{}"}, {U'æ', "\\ae{}"}, {U'ø', "\\o{}"},
    {U'∅', "$\\emptyset$"}, {U'∪', "$\\cup$"}, {U'×', "$\\times$"}, {U'≥', "$\\geq$"},
    {U'≤', "$\\leq$"}, {U'→', "$\\to$"}, {U'⇥', "$\\to\\!\\!|$"}, {U'◌', "$\\circ$"},
    {U'·', "$\\cdot$"}, {U'−', "$-$"}, {U'′', "$'$"}, {U'″', "$''$"},
    {U'α', "$\\alpha$"}, {U'β', "$\\beta$"}, {U'γ', "$\\gamma$"}, {U'δ', "$\\delta$"},
    {U'ε', "$\\varepsilon$"}, {U'ζ', "$\\zeta$"}, {U'η', "$\\eta$"}, {U'θ', "$\\theta$"},
    {U'ι', "$\\iota$"}, {U'κ', "$\\kappa$"}, {U'λ', "$\\lambda$"}, {U'μ', "$\\mu$"},
    {U'ν', "$\\nu$"}, {U'ξ', "$\\xi$"}, {U'π', "$\\pi$"}, {U'ρ', "$\\rho$"}, {U'σ', "$\\sigma$"},
    {U'τ', "$\\tau$"}, {U'υ', "$\\upsilon$"}, {U'φ', "$\\varphi$"}, {U'χ', "$\\chi$"},
    {U'ψ', "$\\psi$"}, {U'ω', "$\\omega$"}, {U'Σ', "$\\Sigma$"},
};

static const Spelling accents[] = {
    {0x300, "`"}, {0x301, "'"}, {0x302, "^"}, {0x303, "~"}, {0x304, "="}, {0x306, "u"},
    {0x308, "\""}, {0x30a, "r"}, {0x30c, "v"}, {0x327, "c"},
};
/* clang-format on */

static const char *
look_up(const Spelling *table, gsize length, gunichar character)
{
  for (gsize i = 0; i < length; i++) {
    if (table[i].character == character)
      return table[i].latex;
  }
  return NULL;
}

static gboolean
append_accented(GString *out, gunichar character)
{
  gunichar base = 0;
  gunichar mark = 0;
  const char *accent = g_unichar_decompose(character, &base, &mark) && base < 0x80
                           ? look_up(accents, G_N_ELEMENTS(accents), mark)
                           : NULL;

  if (accent != NULL)
    g_string_append_printf(out, "\\%s{%s%c}", accent, base == 'i' ? "\\" : "", (char)base);
  return accent != NULL;
}

/* A superscript or subscript, which stands for one plain character. */
static gboolean
append_script(GString *out, gunichar character)
{
  const gboolean is_lowered = character >= U'₀' && character <= U'₊';
  const gboolean is_raised = (character >= U'⁰' && character <= U'ⁿ') || character == U'¹' ||
                             character == U'²' || character == U'³' ||
                             g_unichar_type(character) == G_UNICODE_MODIFIER_LETTER;
  gunichar plain = 0;

  if (!(is_lowered || is_raised) || g_unichar_fully_decompose(character, TRUE, &plain, 1) != 1 ||
      plain >= 0x80)
    return FALSE;
  g_string_append_printf(out, "\\text%sscript{%c}", is_lowered ? "sub" : "super", (char)plain);
  return TRUE;
}

static void
append_character(BwTikz *self, gunichar character)
{
  const char *latex = look_up(spellings, G_N_ELEMENTS(spellings), character);

  if (latex != NULL) {
    g_string_append(self->out, latex);
  } else if (character > ' ' && character <= '~') {
    if (strchr(TYPEWRITER_ONLY, (int)character) != NULL)
      g_string_append_printf(self->out, "\\texttt{\\symbol{%u}}", character);
    else
      g_string_append_c(self->out, (char)character);
  } else if (!append_accented(self->out, character) && !append_script(self->out, character)) {
    self->uses_codes = TRUE;
    g_string_append_printf(self->out, "\\unicode{%02X}{%02X}{", character >> 8, character & 0xff);
    g_string_append_unichar(self->out, g_unichar_isgraph(character) ? character : '?');
    g_string_append_c(self->out, '}');
  }
}

/* As a node's option. */
void
bw_tikz_append_font(BwTikz *self, BwFont font)
{
  bw_append_decimal(g_string_append(self->out, "font=\\fontsize{"), font.size * BW_POINTS_PER_UNIT);
  g_string_append(self->out, font.face == BW_FACE_LETTERS ? "}{0}\\ttfamily" : "}{0}\\sffamily");
  if (font.face == BW_FACE_HEADING)
    g_string_append(self->out, "\\bfseries");
}

/* As a node's contents, after a space. */
void
bw_tikz_append_text(BwTikz *self, const BwShape *shape)
{
  const BwRun *runs = bw_scene_get_runs(self->scene, shape);
  const char *at = shape->text;

  g_string_append(self->out, " {");
  for (const BwRun *run = runs; run < runs + shape->count; run++) {
    if (run->ink != BW_INK_TEXT) {
      bw_tikz_append_ink(self, "\\textcolor{", run->ink);
      g_string_append(self->out, "}{");
    }
    for (; at < shape->text + run->end; at = g_utf8_next_char(at))
      append_character(self, g_utf8_get_char(at));
    if (run->ink != BW_INK_TEXT)
      g_string_append_c(self->out, '}');
  }
  g_string_append_c(self->out, '}');
}
