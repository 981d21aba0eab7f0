/* The figures that can be exported, put together from the same scenes that the window shows. */
#include "diagram/export/bw-figure-private.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"

#include "diagram/figures/bw-grid.h"

#include <glib/gi18n-lib.h>

#define CAPTION_FONT ((BwFont){BW_FACE_PROSE, 14})
#define NARROWEST_TEXT 520.0
#define WIDEST_TEXT 1400.0
#define CAPTION_GAP 22.0
#define DESCRIPTION_BYTES 300

static const char *const names[BW_N_FIGURES] = {
    "alignment", "tree",  "nfa",     "dfa",     "minimal", "spelled", "poster",
    "animation", "frame", "lattice", "lengths", "size",    "feeding"};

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

BwExcerpt *
bw_figure_print_csle(const BwFilm *film, gsize max_bytes)
{
  g_autoptr(BwExpression) csle = bw_film_dup_expression(film);

  return bw_excerpt_new(csle, BW_DIALECT_CSLE, max_bytes);
}

static char *
describe(const BwFilm *film)
{
  const guint n_samples = bw_words_get_count(bw_alignment_get_samples(film->alignment));
  g_autoptr(BwExcerpt) csle = bw_figure_print_csle(film, DESCRIPTION_BYTES);

  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                     "From %u sample, the learner “%s” infers %s%s",
                                     "From %u samples, the learner “%s” infers %s%s", n_samples),
                         n_samples, bw_learner_get_name(bw_film_get_learner(film)), csle->text,
                         csle->is_whole ? "" : "…");
}

BwScene *
bw_figure_draw_stage(const BwFilm *film, BwStage stage)
{
  if (stage != BW_STAGE_ALIGNMENT)
    return bw_film_draw(film, stage, BW_FULL_VIEW);

  g_autoptr(BwGrid) grid = bw_grid_new(film);

  return bw_grid_draw(grid, BW_WHOLE_PLANE);
}

BwStage
bw_figure_get_last_stage(const BwFilm *film)
{
  const BwFinale *finale = bw_film_get_finale(film);

  return finale != NULL && finale->refusal == NULL ? BW_STAGE_MINIMAL : BW_STAGE_DFA;
}

double
bw_figure_get_text_width(BwBox beside)
{
  return CLAMP(bw_box_get_width(beside), NARROWEST_TEXT, WIDEST_TEXT);
}

static void
add_caption(BwScene *scene, const char *caption, BwBox picture)
{
  bw_scene_set_pen(scene, BW_LAYER_HEADINGS, BW_NO_SUBJECT, g_str_hash(caption), 1);
  bw_scene_add_paragraph(scene, caption,
                         (BwPoint){bw_box_get_centre(picture).x, picture.bottom + CAPTION_GAP},
                         BW_ANCHOR_MIDDLE, bw_figure_get_text_width(picture), CAPTION_FONT);
}

void
bw_figure_add_caption(BwScene *scene, const BwFilm *film, double time, BwBox picture)
{
  g_autofree char *caption = bw_film_get_caption(film, time);

  add_caption(scene, caption, picture);
}

/* With a tested word, the frame is about that word. */
static char *
describe_frame(const BwFilm *film, const BwFigureRequest *request)
{
  if (request->test == NULL || request->time < BW_STAGE_TREE)
    return bw_film_get_caption(film, request->time);
  return g_strconcat(request->test->spelling, " — ", request->test->message, NULL);
}

/* A frame that is seen whole gets its caption; a detail is cropped as it is on the screen. */
static BwScene *
draw_frame(const BwFilm *film, const BwFigureRequest *request)
{
  const BwBox bounds = bw_film_get_bounds(film, request->time);
  const BwBox seen = request->view.box;
  BwScene *scene = bw_film_draw(film, request->time, request->view);
  g_autofree char *caption = describe_frame(film, request);

  if (request->test != NULL)
    bw_film_draw_test(film, scene, request->time, request->test);
  bw_film_highlight(film, scene, request->focus, BW_INK_HIGHLIGHT);
  if (seen.left <= bounds.left && seen.top <= bounds.top && seen.right >= bounds.right &&
      seen.bottom >= bounds.bottom)
    add_caption(scene, caption, bounds);
  else
    scene->crop = seen;
  return scene;
}

static char *
get_title(const BwFilm *film, const BwFigureRequest *request)
{
  if (request->figure == BW_FIGURE_SPELLED)
    return g_strdup(_("Simple looping DFA"));
  if (request->figure < BW_FIGURE_SPELLED)
    return g_strdup(bw_film_get_stage_title(film, (BwStage)request->figure));
  if (request->figure == BW_FIGURE_FEEDING)
    return g_strdup(_("Learning a target language word by word"));
  if (bw_figure_needs_target(request->figure))
    return bw_plot_get_title((BwPlot)(request->figure - BW_FIGURE_LATTICE), request->study,
                             film->legend);
  return g_strdup(film->parts != NULL ? _("From samples to an expression")
                                      : _("From samples to a generalized DFA"));
}

static gboolean
check_size(const BwFilm *film, const BwFigureRequest *request, GError **error)
{
  const BwWords *samples = bw_alignment_get_samples(film->alignment);
  const gsize n_blocks = bw_words_get_first_block(samples, bw_words_get_count(samples));
  const BwFigure figure = request->figure;
  const gboolean shows_tree =
      bw_figure_is_animated(figure) ||
      (figure > BW_FIGURE_ALIGNMENT && figure <= BW_FIGURE_POSTER && figure != BW_FIGURE_MINIMAL &&
       !(figure == BW_FIGURE_DFA && film->parts != NULL));
  const guint most_states =
      bw_figure_is_animated(figure) ? BW_MAX_ANIMATION_STATES : BW_MAX_FIGURE_ITEMS;

  if ((figure == BW_FIGURE_ALIGNMENT || figure == BW_FIGURE_POSTER) &&
      n_blocks > BW_MAX_FIGURE_ITEMS)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The samples have more than the %u blocks that a figure can show"),
                BW_MAX_FIGURE_ITEMS);
  else if (shows_tree && film->hypothesis.tree->n_states > most_states)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The tree has more than the %u states that this figure can show"), most_states);
  else if (figure == BW_FIGURE_FEEDING && bw_words_get_count(samples) > BW_MAX_ANIMATION_WORDS)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("An animation can show at most %u words being given"), BW_MAX_ANIMATION_WORDS);
  else
    return TRUE;
  return FALSE;
}

/* A figure of several stages does without the last if that is too large. */
static gboolean
prepare_finale(const BwFilm *film, const BwFigureRequest *request, GError **error)
{
  const BwFigure figure = request->figure;
  const gboolean is_spelled = figure == BW_FIGURE_SPELLED && bw_needs_spelling(film->hypothesis);

  if (figure == BW_FIGURE_POSTER || figure == BW_FIGURE_ANIMATION ||
      (figure == BW_FIGURE_FRAME && request->time > BW_STAGE_DFA))
    bw_film_prepare_finale(film, NULL);
  else if ((figure == BW_FIGURE_MINIMAL || is_spelled) && !bw_film_prepare_finale(film, error))
    return FALSE;
  if (!is_spelled || bw_film_get_finale(film)->spelled != NULL)
    return TRUE;
  g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
              _("Spelled out, the DFA has more than the %u states that can be laid out"),
              BW_MAX_GRAPH_STATES);
  return FALSE;
}

static gboolean
check_request(const BwFilm *film, const BwFigureRequest *request, GError **error)
{
  if (bw_figure_is_animated(request->figure) && request->format != BW_IMAGE_SVG)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                        _("An animation can only be written as SVG"));
  else if (bw_figure_needs_target(request->figure) && request->study == NULL)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT, _("This figure needs a target language"));
  else if (film->parts != NULL && request->figure == BW_FIGURE_SPELLED)
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                        _("The learner “auto” has no spelled-out DFA; its minimal DFA reads one "
                          "character at a time"));
  else if (film->parts != NULL && request->figure == BW_FIGURE_DFA &&
           film->part_graph->refusal != NULL)
    g_propagate_error(error, g_error_copy(film->part_graph->refusal));
  else
    return check_size(film, request, error) && prepare_finale(film, request, error);
  return FALSE;
}

static BwScene *
draw_still(const BwFilm *film, const BwFigureRequest *request)
{
  if (request->figure == BW_FIGURE_POSTER)
    return bw_figure_draw_poster(film, request->study);
  if (request->figure == BW_FIGURE_SPELLED)
    return bw_film_draw(film, bw_needs_spelling(film->hypothesis) ? BW_SPELLED_TIME : BW_STAGE_DFA,
                        BW_FULL_VIEW);
  if (request->figure == BW_FIGURE_FRAME)
    return draw_frame(film, request);
  if (bw_figure_needs_target(request->figure))
    return bw_figure_draw_plot(film, request->study, (BwPlot)(request->figure - BW_FIGURE_LATTICE));
  return bw_figure_draw_stage(film, (BwStage)request->figure);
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
  if (!check_request(film, request, error))
    return NULL;

  g_autofree char *title = get_title(film, request);
  g_autofree char *description = describe(film);

  if (bw_figure_is_animated(request->figure)) {
    g_autoptr(BwReel) reel = bw_reel_new();
    const gboolean recorded =
        request->figure == BW_FIGURE_FEEDING
            ? bw_figure_record_feeding(reel, request->study, cancellable, error)
            : bw_figure_record_film(reel, film, cancellable, error);

    return recorded ? bw_reel_write_svg(reel, title, description, request->theme) : NULL;
  }

  g_autoptr(BwScene) scene = draw_still(film, request);

  scene->title = g_steal_pointer(&title);
  scene->description = g_steal_pointer(&description);
  return bw_render(scene, request->format, request->theme, error);
}
