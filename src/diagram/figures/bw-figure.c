/* The figures that can be exported, put together from the same scenes that the window shows. */
#include "diagram/figures/bw-figure.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/learn/bw-csle.h"
#include "diagram/figures/bw-formula.h"
#include "diagram/figures/bw-grid.h"
#include "diagram/paint/bw-reel.h"
#include "diagram/scene/bw-scene-focus.h"

#include <glib/gi18n-lib.h>

#define HEADING_FONT ((BwFont){BW_FACE_HEADING, 15})
#define CAPTION_FONT ((BwFont){BW_FACE_PROSE, 14})
#define NARROWEST_TEXT 520.0
#define WIDEST_TEXT 1400.0
#define SECTION_GAP 30.0
#define CAPTION_GAP 22.0
#define FORMULA_SIZE 26.0
#define FORMULA_BYTES 4000
#define DESCRIPTION_BYTES 300
#define MOVING_FRAMES 14
#define INSTANT 0.01 /* of a step */

static const char *const names[BW_N_FIGURES] = {"alignment", "tree",      "nfa",  "dfa",
                                                "poster",    "animation", "frame"};

/* What the command line calls @figure. */
const char *
bw_figure_get_name(BwFigure figure)
{
  return names[figure];
}

/**
 * bw_figure_from_name:
 * @figure: (out): set if there is one called @name
 */
gboolean
bw_figure_from_name(const char *name, BwFigure *figure)
{
  for (BwFigure candidate = 0; candidate < BW_N_FIGURES; candidate++) {
    if (g_str_equal(name, names[candidate])) {
      *figure = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

static BwExcerpt *
print_csle(const BwFilm *film, gsize max_bytes)
{
  g_autoptr(BwExpression) csle = bw_csle_new(film->hypothesis);

  return bw_excerpt_new(csle, BW_DIALECT_CSLE, max_bytes);
}

static char *
describe(const BwFilm *film)
{
  const guint n_samples = bw_words_get_count(bw_alignment_get_samples(film->alignment));
  g_autoptr(BwExcerpt) csle = print_csle(film, DESCRIPTION_BYTES);

  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                     "From %u sample, the learner “%s” infers %s%s",
                                     "From %u samples, the learner “%s” infers %s%s", n_samples),
                         n_samples, bw_learner_get_name(film->hypothesis.learner), csle->text,
                         csle->is_whole ? "" : "…");
}

static const char *
get_title(BwFigure figure)
{
  return figure <= BW_FIGURE_DFA ? bw_stage_get_title((BwStage)figure)
                                 : _("From samples to a generalized DFA");
}

static BwScene *
draw_stage(const BwFilm *film, BwStage stage)
{
  if (stage != BW_STAGE_ALIGNMENT)
    return bw_film_draw(film, stage, BW_FULL_VIEW);

  g_autoptr(BwGrid) grid = bw_grid_new(film->alignment, film->legend);

  return bw_grid_draw(grid, BW_WHOLE_PLANE);
}

static double
get_text_width(BwBox beside)
{
  return CLAMP(bw_box_get_width(beside), NARROWEST_TEXT, WIDEST_TEXT);
}

/* Puts @part under a heading at @y, and returns where the next one goes. */
static double
add_to_poster(BwScene *poster, const char *name, const char *heading, const BwScene *part, double y)
{
  const BwBox bounds = bw_scene_get_bounds(part);
  const BwBox placed = bw_scene_add_section(poster, name, part,
                                            (BwPoint){-bounds.left, y + CAPTION_GAP - bounds.top});

  bw_scene_set_pen(poster, BW_LAYER_HEADINGS, BW_NO_SUBJECT, 0, 1);
  bw_scene_add_text(poster, heading, BW_INK_DIM, (BwPoint){0, y}, BW_ANCHOR_START, HEADING_FONT);
  return placed.bottom + SECTION_GAP;
}

static BwScene *
draw_poster(const BwFilm *film)
{
  g_autoptr(BwExcerpt) csle = print_csle(film, FORMULA_BYTES);
  g_autoptr(BwScene) formula =
      bw_draw_formula(csle, film->legend, FORMULA_SIZE, get_text_width(film->layout->bounds));
  BwScene *poster = bw_scene_new();
  double y = 0;

  for (BwStage stage = 0; stage <= BW_LAST_STAGE; stage++) {
    g_autoptr(BwScene) part = draw_stage(film, stage);

    y = add_to_poster(poster, names[stage], bw_stage_get_title(stage), part, y);
  }
  add_to_poster(poster, "expression", _("Expression"), formula, y);
  return poster;
}

static void
add_caption(BwScene *scene, const BwFilm *film, double time, BwBox picture)
{
  g_autofree char *caption = bw_film_get_caption(film, time);

  bw_scene_set_pen(scene, BW_LAYER_HEADINGS, BW_NO_SUBJECT, g_str_hash(caption), 1);
  bw_scene_add_paragraph(scene, caption,
                         (BwPoint){bw_box_get_centre(picture).x, picture.bottom + CAPTION_GAP},
                         BW_ANCHOR_MIDDLE, get_text_width(picture), CAPTION_FONT);
}

/* A frame that is seen whole gets its caption; a detail is cropped as it is on the screen. */
static BwScene *
draw_frame(const BwFilm *film, const BwFigureRequest *request)
{
  const BwBox bounds = bw_film_get_bounds(film, request->time);
  const BwBox seen = request->view.box;
  BwScene *scene = bw_film_draw(film, request->time, request->view);

  if (request->traced != NULL)
    bw_film_draw_trace(film, scene, bw_words_get(request->traced, 0), request->fate);
  bw_scene_highlight(scene, request->focus, film->hypothesis.tree, BW_INK_HIGHLIGHT);
  if (seen.left <= bounds.left && seen.top <= bounds.top && seen.right >= bounds.right &&
      seen.bottom >= bounds.bottom)
    add_caption(scene, film, request->time, bounds);
  else
    scene->crop = seen;
  return scene;
}

/* The rows stand still for a step before they move, so the reel starts at -1 @steps. */
static void
record_frame(BwReel *reel, const BwFilm *film, double steps)
{
  const double time = bw_timeline_get_time(film->timeline, steps);
  g_autoptr(BwScene) scene = bw_film_draw(film, time, BW_FULL_VIEW);

  add_caption(scene, film, time, bw_film_get_bounds(film, 0));
  bw_reel_record(reel, (steps + 1) * bw_timeline_get_step_seconds(film->timeline), scene);
}

/* A reel fades between its frames. Where a caption is replaced, or a label by its pieces, frames an
 * instant apart keep the two from showing through each other. */
static void
record_step(BwReel *reel, const BwFilm *film, guint step)
{
  for (int frame = 0; frame <= MOVING_FRAMES; frame++)
    record_frame(reel, film,
                 step + bw_mix(INSTANT, BW_MOVING_SHARE - INSTANT, (double)frame / MOVING_FRAMES));
  record_frame(reel, film, step + BW_MOVING_SHARE);
  record_frame(reel, film, step + 1);
}

static GBytes *
render_animation(const BwFilm *film, BwTheme theme, GCancellable *cancellable, GError **error)
{
  g_autoptr(BwReel) reel = bw_reel_new();
  g_autofree char *description = describe(film);

  record_frame(reel, film, -1);
  record_frame(reel, film, 0);
  for (guint step = 0; step < bw_timeline_get_n_steps(film->timeline); step++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    record_step(reel, film, step);
  }
  return bw_reel_write_svg(reel, get_title(BW_FIGURE_ANIMATION), description, theme);
}

static gboolean
check_request(const BwFilm *film, const BwFigureRequest *request, GError **error)
{
  const BwWords *samples = bw_alignment_get_samples(film->alignment);
  const gsize n_blocks = bw_words_get_first_block(samples, bw_words_get_count(samples));
  const BwFigure figure = request->figure;
  const guint most_states =
      figure == BW_FIGURE_ANIMATION ? BW_MAX_ANIMATION_STATES : BW_MAX_FIGURE_ITEMS;

  if (figure == BW_FIGURE_ANIMATION && request->format != BW_IMAGE_SVG)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                        _("An animation can only be written as SVG"));
  else if ((figure == BW_FIGURE_ALIGNMENT || figure == BW_FIGURE_POSTER) &&
           n_blocks > BW_MAX_FIGURE_ITEMS)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The samples have more than the %u blocks that a figure can show"),
                BW_MAX_FIGURE_ITEMS);
  else if (figure != BW_FIGURE_ALIGNMENT && figure != BW_FIGURE_FRAME &&
           film->hypothesis.tree->n_states > most_states)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The tree has more than the %u states that this figure can show"), most_states);
  else
    return TRUE;
  return FALSE;
}

/**
 * bw_figure_render:
 *
 * Returns: (transfer full) (nullable): the contents of the figure's file
 */
GBytes *
bw_figure_render(const BwFilm *film, const BwFigureRequest *request, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr(BwScene) scene = NULL;

  if (!check_request(film, request, error))
    return NULL;
  if (request->figure == BW_FIGURE_ANIMATION)
    return render_animation(film, request->theme, cancellable, error);
  if (request->figure == BW_FIGURE_POSTER)
    scene = draw_poster(film);
  else if (request->figure == BW_FIGURE_FRAME)
    scene = draw_frame(film, request);
  else
    scene = draw_stage(film, (BwStage)request->figure);
  scene->title = g_strdup(get_title(request->figure));
  scene->description = describe(film);
  return bw_render(scene, request->format, request->theme, error);
}
