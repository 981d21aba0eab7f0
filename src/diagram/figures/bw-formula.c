/* A printed expression as a scene: letters in their colours and visible forms, lines broken between
 * atoms, and a box on each atom that ties it to its state. */
#include "diagram/figures/bw-formula.h"

/* One token can be longer than any excerpt was meant to be. */
#define MOST_BYTES 20000U
#define NO_BREAK_SPACE 0xa0

typedef struct {
  BwScene *scene;
  BwFont font;
  double width;
  gboolean has_tokens;
  BwLabel *line;
  gboolean keeps_spaces; /* the text has lines of its own, which may be indented */
  BwPoint at;            /* the top of the line, after its text so far */
} Setter;

static void
end_line(Setter *setter)
{
  const double leading = setter->font.size * BW_FORMULA_LEADING;

  bw_scene_set_pen(setter->scene, BW_LAYER_LABELS, BW_NO_SUBJECT, (guint64)setter->at.y, 1);
  bw_scene_add_label(setter->scene, setter->line, (BwPoint){0, setter->at.y + leading / 2},
                     BW_ANCHOR_START, setter->font);
  bw_label_reset(setter->line);
  setter->at = (BwPoint){0, setter->at.y + leading};
}

static void
make_room(Setter *setter, double needed)
{
  if (setter->at.x > 0 && setter->at.x + needed > setter->width)
    end_line(setter);
}

/* Anywhere else a combining mark is a letter of its own, and must not sit on its neighbour. */
static gboolean
continues_token(const Setter *setter, BwInk ink)
{
  const GArray *runs = setter->line->runs;

  return setter->has_tokens && runs->len > 0 &&
         g_array_index(runs, BwRun, runs->len - 1).ink == ink;
}

/* Notation has no ink of its own. */
static void
set_character(Setter *setter, gunichar character, BwInk ink, BwSubject subject)
{
  g_autoptr(GString) glyph = g_string_new(NULL);

  if (ink == BW_INK_NONE)
    g_string_append_unichar(glyph,
                            character == ' ' && setter->keeps_spaces ? NO_BREAK_SPACE : character);
  else
    bw_append_visible(glyph, character, continues_token(setter, ink));

  const double advance = bw_font_measure(setter->font, glyph->str);
  BwScene *scene = setter->scene;

  make_room(setter, advance);
  /* SVG would drop a space that begins a line. */
  if (setter->at.x == 0 && g_str_equal(glyph->str, " "))
    return;
  bw_label_append(setter->line, glyph->str, ink == BW_INK_NONE ? BW_INK_TEXT : ink);
  setter->at.x += advance;
  if (subject.kind == BW_SUBJECT_NONE)
    return;

  BwShape *last = scene->shapes->len > 0 ? bw_scene_get_shape(scene, scene->shapes->len - 1) : NULL;

  if (last != NULL && bw_subject_equal(last->pen.subject, subject) &&
      setter->at.x - last->box.right < 1.5 * advance) {
    last->box.right = setter->at.x;
    return;
  }
  bw_scene_set_pen(scene, BW_LAYER_MARKS, subject, 0, 1);
  bw_scene_add_box(scene,
                   (BwBox){setter->at.x - advance, setter->at.y, setter->at.x,
                           setter->at.y + setter->font.size * BW_FORMULA_LEADING},
                   (BwStyle){.corner_radius = 5});
}

/* What is known of a byte of the text. */
typedef struct {
  BwInk ink;
  const BwSpan *atom;
} Mark;

static Mark *
mark_bytes(const BwExcerpt *excerpt, const BwLegend *legend, guint length)
{
  Mark *marks = g_new0(Mark, length + 1);

  for (guint i = 0; i < excerpt->spans->len; i++) {
    const BwSpan *span = &g_array_index(excerpt->spans, BwSpan, i);

    for (guint byte = span->start; byte < MIN(span->end, length); byte++) {
      if (span->symbol == BW_NO_SYMBOL)
        marks[byte].atom = span;
      else
        marks[byte].ink = bw_legend_get_ink(legend, span->symbol);
    }
  }
  return marks;
}

static BwSubject
get_subject(const BwSpan *atom)
{
  if (atom == NULL)
    return BW_NO_SUBJECT;
  if (!atom->ends_word && atom->branch == BW_ROOT)
    return bw_subject_of_state(atom->origin);
  return (BwSubject){atom->ends_word ? BW_SUBJECT_ENDING : BW_SUBJECT_BRANCH, atom->origin,
                     .block = atom->branch};
}

/* Whether bw_draw_formula() shows less than the whole expression. */
gboolean
bw_formula_is_shortened(const BwExcerpt *excerpt)
{
  return !excerpt->is_whole || strlen(excerpt->text) > MOST_BYTES;
}

/**
 * bw_draw_formula:
 * @size: of the font
 *
 * Returns: (transfer full): the expression in lines of at most @width, from the origin down
 */
BwScene *
bw_draw_formula(const BwExcerpt *excerpt, const BwLegend *legend, double size, double width)
{
  const guint length = (guint)strnlen(excerpt->text, MOST_BYTES);
  g_autofree Mark *marks = mark_bytes(excerpt, legend, length);
  g_autoptr(BwLabel) line = bw_label_new();
  Setter setter = {bw_scene_new(),
                   {BW_FACE_LETTERS, size},
                   width,
                   bw_alphabet_has_tokens(bw_legend_get_alphabet(legend)),
                   line};

  for (const char *at = excerpt->text; at < excerpt->text + length; at = g_utf8_next_char(at)) {
    const Mark mark = marks[at - excerpt->text];

    if (*at == '\n' && mark.ink == BW_INK_NONE) {
      end_line(&setter);
      setter.keeps_spaces = TRUE;
      continue;
    }

    if (mark.atom != NULL && excerpt->text + mark.atom->start == at) {
      g_autofree char *atom = g_strndup(at, mark.atom->end - mark.atom->start);

      make_room(&setter, bw_font_measure(setter.font, atom));
    }
    set_character(&setter, g_utf8_get_char(at), mark.ink, get_subject(mark.atom));
  }
  if (bw_formula_is_shortened(excerpt))
    set_character(&setter, g_utf8_get_char("…"), BW_INK_DIM, BW_NO_SUBJECT);
  end_line(&setter);
  return setter.scene;
}

/* The expression on one line, for a list or a table. */
BwLabel *
bw_label_append_excerpt(BwLabel *label, const BwExcerpt *excerpt, const BwLegend *legend)
{
  const guint length = (guint)strnlen(excerpt->text, MOST_BYTES);
  g_autofree Mark *marks = mark_bytes(excerpt, legend, length);

  for (const char *at = excerpt->text; at < excerpt->text + length; at = g_utf8_next_char(at)) {
    const BwInk ink = marks[at - excerpt->text].ink;

    if (ink == BW_INK_NONE)
      g_string_append_unichar(label->text, g_utf8_get_char(at));
    else
      bw_append_visible(label->text, g_utf8_get_char(at), FALSE);
    bw_label_colour(label, ink == BW_INK_NONE ? BW_INK_TEXT : ink);
  }
  return excerpt->is_whole ? label : bw_label_append(label, "…", BW_INK_DIM);
}
