/* Figures of several parts, each under its heading. */
#include "diagram/export/bw-figure-private.h"

#include <glib/gi18n-lib.h>

#define HEADING_FONT ((BwFont){BW_FACE_HEADING, 15})
#define TEXT_FONT ((BwFont){BW_FACE_PROSE, 14})
#define HEADING_GAP 22.0
#define SECTION_GAP 34.0
#define FORMULA_SIZE 26.0
#define FORMULA_BYTES 4000
#define SLIDE_FORMULA_BYTES 120
#define SLIDE_WIDTH 440.0
#define MOST_BLOCKS_OF_WORD 24
#define WITNESSES_SHOWN 5U

/* Puts the @room around @part under a heading at @corner. Returns what the two take up. */
static BwBox
place_part(BwScene *sheet, const char *name, const char *heading, const BwScene *part, BwBox room,
           BwPoint corner)
{
  const BwBox placed = bw_scene_add_section(
      sheet, name, part, (BwPoint){corner.x - room.left, corner.y + HEADING_GAP - room.top});

  bw_scene_set_pen(sheet, BW_LAYER_HEADINGS, BW_NO_SUBJECT, g_str_hash(name), 1);
  return bw_box_union(
      placed, bw_scene_add_text(sheet, heading, BW_INK_DIM, corner, BW_ANCHOR_START, HEADING_FONT));
}

/* Frees @part. Returns the corner that lies diagonally after it, with a gap. */
static BwPoint
add_part(BwScene *sheet, const char *name, const char *heading, BwScene *part, BwPoint corner)
{
  const BwBox placed = place_part(sheet, name, heading, part, bw_scene_get_bounds(part), corner);

  bw_scene_free(part);
  return (BwPoint){placed.right + SECTION_GAP, placed.bottom + SECTION_GAP};
}

static double
add_row(BwScene *sheet, const char *name, const char *heading, BwScene *part, double y)
{
  return add_part(sheet, name, heading, part, (BwPoint){0, y}).y;
}

static BwPoint
add_plot(BwScene *sheet, const BwFilm *film, const BwStudy *study, BwPlot plot, BwPoint corner)
{
  g_autofree char *title = bw_plot_get_title(plot, study, film->legend);
  const BwPoint size = {plot == BW_PLOT_LATTICE ? 370 : 300, 250};

  return add_part(sheet, bw_figure_get_name(BW_FIGURE_LATTICE + plot), title,
                  bw_plot_draw(plot, study, film->legend, size), corner);
}

BwScene *
bw_figure_draw_plot(const BwFilm *film, const BwStudy *study, BwPlot plot)
{
  BwScene *sheet = bw_scene_new();

  add_plot(sheet, film, study, plot, (BwPoint){0, 0});
  return sheet;
}

static BwScene *
draw_csle(const BwFilm *film, gsize max_bytes, double width)
{
  g_autoptr(BwExcerpt) csle = bw_figure_print_csle(film, max_bytes);

  return bw_film_draw_formula(film, csle, FORMULA_SIZE, width);
}

static BwScene *
draw_paragraph(const char *text, double width, BwFont font)
{
  BwScene *scene = bw_scene_new();

  bw_scene_set_pen(scene, BW_LAYER_LABELS, BW_NO_SUBJECT, g_str_hash(text), 1);
  bw_scene_add_paragraph(scene, text, (BwPoint){0, 0}, BW_ANCHOR_START, width, font);
  return scene;
}

static void
add_witnesses(BwScene *scene, const char *title, const BwWords *words, const BwLegend *legend,
              double width)
{
  const BwFont font = {BW_FACE_LETTERS, TEXT_FONT.size};
  BwPoint at = {0, bw_scene_get_bounds(scene).bottom + HEADING_GAP * 0.75};

  if (bw_words_get_count(words) == 0)
    return;
  at.x = bw_scene_add_text(scene, title, BW_INK_DIM, at, BW_ANCHOR_START, TEXT_FONT).right;
  for (guint i = 0; i < MIN(bw_words_get_count(words), WITNESSES_SHOWN); i++) {
    const BwLabel *word = bw_legend_append_word(legend, bw_scene_new_label(scene),
                                                bw_words_get(words, i), MOST_BLOCKS_OF_WORD);

    at.x += font.size;
    if (i > 0 && at.x + bw_font_measure(font, word->text->str) > width)
      break;
    at.x = bw_scene_add_label(scene, word, at, BW_ANCHOR_START, font).right;
  }
}

static void
add_verdict(BwScene *sheet, const BwFilm *film, const BwComparison *comparison, double width,
            double y)
{
  g_autofree char *reason = bw_comparison_explain(comparison);
  BwScene *verdict = draw_paragraph(reason, width, TEXT_FONT);

  add_witnesses(verdict, _("Surplus:"), comparison->surplus, film->legend, width);
  add_witnesses(verdict, _("Missing:"), comparison->missing, film->legend, width);
  add_row(sheet, "verdict", bw_verdict_get_title(comparison->verdict), verdict, y);
}

static double
add_target(BwScene *sheet, const BwStudy *study, double width)
{
  return add_row(sheet, "target", _("Target language"),
                 draw_paragraph(bw_target_get_reading(study->course->target), width,
                                (BwFont){BW_FACE_LETTERS, 18}),
                 0);
}

/* All stages and the expression; with a @study also the target, the verdict and the plots. */
BwScene *
bw_figure_draw_poster(const BwFilm *film, const BwStudy *study)
{
  const double width = bw_figure_get_text_width(film->layout->bounds);
  BwScene *poster = bw_scene_new();
  double y = study != NULL ? add_target(poster, study, width) : 0;

  for (BwStage stage = 0; stage <= bw_figure_get_last_stage(film); stage++)
    y = add_row(poster, bw_figure_get_name((BwFigure)stage), bw_film_get_stage_title(film, stage),
                bw_figure_draw_stage(film, stage), y);
  y = add_row(poster, "expression", _("Expression"), draw_csle(film, FORMULA_BYTES, width), y);
  if (study == NULL)
    return poster;
  add_verdict(poster, film, study->comparison, width, y);

  /* The plots are a second column. */
  BwPoint corner = {bw_scene_get_bounds(poster).right + 2 * SECTION_GAP, 0};

  for (BwPlot plot = 0; plot < BW_N_PLOTS; plot++)
    corner.y = add_plot(poster, film, study, plot, corner).y;
  return poster;
}

/* Where the learner stands after the last word that it was given, so far without its DFA. */
BwScene *
bw_figure_draw_slide(const BwFilm *film, const BwStudy *study)
{
  const guint n_given = study->comparison->n_given;
  g_autofree char *heading = g_strdup_printf(_("Word %u"), n_given);
  BwScene *slide = bw_scene_new();
  BwScene *word = bw_scene_new();
  double y = add_target(slide, study, SLIDE_WIDTH);

  bw_scene_set_pen(word, BW_LAYER_LABELS, BW_NO_SUBJECT, n_given, 1);
  bw_scene_add_label(word,
                     bw_legend_append_word(film->legend, bw_scene_new_label(word),
                                           bw_words_get(study->course->words, n_given - 1),
                                           MOST_BLOCKS_OF_WORD),
                     (BwPoint){0, 0}, BW_ANCHOR_START, (BwFont){BW_FACE_LETTERS, 18});
  y = add_row(slide, "word", heading, word, y);
  y = add_row(slide, "expression", _("Expression"),
              draw_csle(film, SLIDE_FORMULA_BYTES, SLIDE_WIDTH), y);
  add_verdict(slide, film, study->comparison, SLIDE_WIDTH, y);
  add_plot(slide, film, study, BW_PLOT_LATTICE, (BwPoint){SLIDE_WIDTH + SECTION_GAP, 0});
  return slide;
}

/**
 * bw_figure_add_dfas:
 * @slides: (element-type BwScene): from bw_figure_draw_slide()
 * @dfas: (element-type BwScene): one for each
 *
 * All get their start state in one place, so that it does not jump when a loop or a line appears.
 */
void
bw_figure_add_dfas(const GPtrArray *slides, const GPtrArray *dfas)
{
  BwPoint corner = {0, 0};
  BwBox room = BW_NO_BOX;

  for (guint i = 0; i < slides->len; i++) {
    corner.y = MAX(corner.y, bw_scene_get_bounds(slides->pdata[i]).bottom + SECTION_GAP);
    room = bw_box_union(room, bw_scene_get_bounds(dfas->pdata[i]));
  }
  for (guint i = 0; i < slides->len; i++)
    place_part(slides->pdata[i], "dfa", bw_stage_get_title(BW_STAGE_DFA), dfas->pdata[i], room,
               corner);
}
