/* The film of the learner `auto`. It is the film of `groups` up to the generalized NFA. That gives
 * way to the automaton of the guessed expression, and this to the minimal DFA. Their states do not
 * correspond, so each picture fades into the next. */
#include "diagram/figures/bw-film-private.h"

#include "core/automata/bw-groups.h"
#include "core/bw-interrupt.h"
#include "core/bw-line.h"
#include "core/learn/bw-cutter.h"

#include <glib/gi18n-lib.h>

static BwWords *
cut_lines(BwAlphabet *alphabet, const GString *lines)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  BwWords *words = bw_words_new();

  for (BwLine line = {0}; bw_next_line(lines, &line);) {
    BwWord word = {0};

    bw_cutter_cut(cutter, line.text, line.length, &word);
    bw_words_add(words, word);
  }
  return words;
}

/* Takes over @film, which may be NULL, and @guess. */
static BwFilm *
end_with_guess(BwFilm *film, BwGuess *guess, const GString *lines, GError **error)
{
  g_autoptr(BwFilm) self = film;

  if (self == NULL) {
    bw_guess_free(guess);
    return NULL;
  }
  self->parts = bw_part_map_new(guess, lines, self->alignment, error);
  if (self->parts == NULL)
    return NULL;
  self->part_graph = bw_part_graph_new(self->parts, self->legend);
  bw_timeline_end_with_guess(self->timeline);
  return bw_is_interrupted(error) ? NULL : g_steal_pointer(&self);
}

/**
 * bw_film_new_for_guess:
 * @lines: the samples, each with a line end; the other arguments are also those of bw_guess_new()
 *
 * Returns: (transfer full) (nullable): the film, laid out
 */
BwFilm *
bw_film_new_for_guess(const GString *lines, const GString *rejects, guint generality,
                      GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwGuess) guess = bw_guess_new(alphabet, lines, rejects, generality, error);

  if (guess == NULL)
    return NULL;

  g_autoptr(BwAlphabet) groups = bw_groups_new("", NULL, NULL);
  g_autoptr(BwWords) samples = cut_lines(groups, lines);

  return end_with_guess(bw_film_new_for_samples(groups, samples, NULL, BW_LEARNER_GROUPS, error),
                        g_steal_pointer(&guess), lines, error);
}

/**
 * bw_film_new_for_model:
 * @letters: (element-type BwSymbol): those that get colours
 * @model: over tokens; it accepts @samples, and was chosen for @reason
 *
 * Returns: (transfer full) (nullable): a film that shows @model like a guess
 */
BwFilm *
bw_film_new_for_model(BwWords *samples, const GArray *letters, const BwExpression *model,
                      const char *reason, GError **error)
{
  BwGuess *guess = g_new(BwGuess, 1);

  *guess = (BwGuess){bw_expression_extract(model, 0), g_ptr_array_new_with_free_func(g_free)};
  g_ptr_array_add(guess->evidence, g_strdup(reason));
  for (guint i = 0; i < model->nodes->len; i++)
    g_array_index(guess->expression->nodes, BwNode, i).origin = 0;
  return end_with_guess(
      bw_film_new_for_samples(model->alphabet, samples, letters, BW_LEARNER_SL, error), guess, NULL,
      error);
}

/* NULL for the tree. A stage that cannot be shown keeps the picture of the one before. */
static const BwGraph *
get_graph(const BwFilm *self, BwStage stage)
{
  const BwFinale *finale = bw_film_get_finale(self);

  if (stage == BW_STAGE_MINIMAL && finale != NULL && finale->minimal != NULL)
    return finale->minimal;
  return stage >= BW_STAGE_DFA ? self->part_graph->graph : NULL;
}

static BwBox
get_bounds(const BwFilm *self, BwStage stage)
{
  return get_graph(self, stage) != NULL ? get_graph(self, stage)->bounds : self->layout->bounds;
}

static double
get_share(BwMoment moment)
{
  return bw_ease(moment.share, 0, BW_MOVING_SHARE);
}

BwBox
bw_film_get_guess_bounds(const BwFilm *self, BwMoment moment)
{
  const BwStage stage = moment.step->stage;

  return bw_box_mix(get_bounds(self, stage - 1), get_bounds(self, stage), get_share(moment));
}

static BwScene *
draw_stage(const BwFrame *frame, BwStage stage)
{
  const BwFilm *film = frame->film;
  const BwGraph *graph = get_graph(film, stage);

  if (graph == NULL) {
    const BwFrame tree = {film, bw_timeline_get_moment(film->timeline, BW_STAGE_NFA), frame->view,
                          bw_scene_new()};

    bw_frame_draw_tree(&tree);
    return tree.scene;
  }
  return graph == film->part_graph->graph ? bw_part_graph_draw(film->part_graph)
                                          : bw_graph_draw(graph, bw_film_get_finale(film)->numbers);
}

static void
add_faded(const BwFrame *frame, BwStage stage, double opacity)
{
  g_autoptr(BwScene) scene = opacity > 0 ? draw_stage(frame, stage) : NULL;

  for (guint i = 0; scene != NULL && i < scene->shapes->len; i++) {
    BwPen *pen = &bw_scene_copy_shape(frame->scene, scene, bw_scene_get_shape(scene, i))->pen;

    pen->opacity *= opacity;
    pen->key = stage >= BW_STAGE_DFA ? bw_key_derive(pen->key, stage) : pen->key;
  }
}

void
bw_frame_draw_guess(const BwFrame *frame)
{
  const BwStage stage = frame->moment.step->stage;
  const gboolean stands_still = get_graph(frame->film, stage - 1) == get_graph(frame->film, stage);
  const double share = stands_still ? 1 : get_share(frame->moment);

  add_faded(frame, stage - 1, 1 - 2 * share);
  add_faded(frame, stage, 2 * share - 1);
}

char *
bw_film_explain_guess(const BwFilm *self, BwStage stage)
{
  const GError *refusal = self->part_graph->refusal;
  const gboolean is_model = self->parts->texts == NULL;

  if (stage == BW_STAGE_MINIMAL && is_model)
    return g_strdup(_("The minimal DFA of the content model reads one child at a time."));

  if (stage == BW_STAGE_MINIMAL)
    return g_strdup(_("The minimal DFA of the expression reads one character at a time, from "
                      "classes that do not overlap."));
  if (refusal != NULL)
    return g_strdup_printf(_("The automaton of the expression cannot be shown. %s."),
                           refusal->message);
  if (is_model)
    return g_strdup(_("This is the automaton of the content model. Each arc reads a whole part."));
  return g_strdup(_("The expression is chosen by evidence, field by field. In its automaton, each "
                    "arc reads a whole part."));
}
