/* The film of a dialogue, and its hypotheses. A state keeps its number from round to round, so it
 * glides to its new place. */
#include "diagram/query/bw-query-film-private.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "diagram/scene/bw-scene-blend.h"
#include "formats/bw-dialogue-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NOTE_FONT ((BwFont){BW_FACE_PROSE, 13})
#define NOTE_WIDTH 340.0
#define MOVING_SHARE 0.75
#define MOST_EDGES_LAID_OUT 4000U /* over all rounds, as each is laid out beforehand */

static void
free_graph(gpointer graph)
{
  if (graph != NULL)
    bw_graph_free(graph);
}

/**
 * bw_query_film_new: (skip)
 *
 * Runs the dialogue and lays out its hypotheses, which may take long.
 *
 * Returns: (transfer full) (nullable): the film
 */
BwQueryFilm *
bw_query_film_new(const BwQuerySetup *setup, GError **error)
{
  BwDialogue *dialogue = bw_dialogue_new(setup, error);

  if (dialogue == NULL)
    return NULL;

  g_autoptr(BwQueryFilm) self = g_atomic_rc_box_new0(BwQueryFilm);
  const GPtrArray *hypotheses = dialogue->hypotheses;
  guint n_edges = 0;

  *self = (BwQueryFilm){dialogue, bw_cliques_ref(setup->cliques),
                        bw_legend_new(setup->alphabet, setup->letters),
                        g_ptr_array_new_with_free_func(free_graph)};
  for (guint i = 0; i < hypotheses->len; i++) {
    const gboolean is_wanted = n_edges < MOST_EDGES_LAID_OUT || i + 1 == hypotheses->len;
    BwGraph *graph =
        is_wanted ? bw_graph_new(g_ptr_array_index(hypotheses, i), self->legend, NULL) : NULL;

    n_edges += graph != NULL ? graph->edges->len : 0;
    g_ptr_array_add(self->graphs, graph);
    if (bw_is_interrupted(error))
      return NULL;
  }
  return g_steal_pointer(&self);
}

BwQueryFilm *
bw_query_film_ref(BwQueryFilm *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwQueryFilm *self = data;

  g_ptr_array_unref(self->graphs);
  bw_legend_unref(self->legend);
  bw_cliques_unref(self->cliques);
  bw_dialogue_free(self->dialogue);
}

void
bw_query_film_unref(BwQueryFilm *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/* The end, or the turn that waits for a reply. */
guint
bw_query_film_get_last_turn(const BwQueryFilm *self)
{
  return self->dialogue->turns->len -
         (!self->dialogue->is_finished && self->dialogue->turns->len > 0);
}

guint
bw_query_film_get_turn(const BwQueryFilm *self, double time)
{
  return (guint)CLAMP(ceil(time - 1e-9), 0, bw_query_film_get_last_turn(self));
}

/* NULL for the end. */
const BwTurn *
bw_query_film_peek(const BwQueryFilm *self, guint turn)
{
  return turn < self->dialogue->turns->len ? &g_array_index(self->dialogue->turns, BwTurn, turn)
                                           : NULL;
}

BwWord
bw_query_film_get_word(const BwQueryFilm *self, const BwTurn *turn, guint index)
{
  return bw_words_get(self->dialogue->words, turn->words[index]);
}

/**
 * bw_query_film_get_caption: (skip)
 *
 * Returns: (transfer full): what happens at @time, or at the end what was learned
 */
char *
bw_query_film_get_caption(const BwQueryFilm *self, double time)
{
  const guint turn = bw_query_film_get_turn(self, time);

  return bw_query_film_peek(self, turn) != NULL
             ? bw_dialogue_explain_turn(self->dialogue, turn, bw_legend_get_alphabet(self->legend))
             : bw_dialogue_summarize(self->dialogue);
}

static guint
count_hypotheses(const BwQueryFilm *self, guint turn)
{
  return bw_query_film_peek(self, turn) != NULL ? bw_query_film_peek(self, turn)->n_hypotheses
                                                : self->graphs->len;
}

/**
 * bw_query_film_get_hypothesis: (skip)
 *
 * Returns: (transfer none) (nullable): the latest at @turn
 */
BwAutomaton *
bw_query_film_get_hypothesis(const BwQueryFilm *self, guint turn, GError **error)
{
  const guint count = count_hypotheses(self, turn);

  if (count > 0)
    return g_ptr_array_index(self->dialogue->hypotheses, count - 1);
  g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT, _("There is no hypothesis yet"));
  return NULL;
}

static BwScene *
draw_round(const BwQueryFilm *self, guint n_hypotheses)
{
  const BwGraph *graph =
      n_hypotheses > 0 ? g_ptr_array_index(self->graphs, n_hypotheses - 1) : NULL;

  if (graph != NULL)
    return bw_graph_draw(graph, NULL);

  BwScene *scene = bw_scene_new();
  g_autofree char *note =
      n_hypotheses == 0
          ? g_strdup(_("There is no hypothesis until the table is filled, closed and consistent."))
          : g_strdup_printf(
                _("The hypothesis has %'u states, too many to draw. It can be exported as DOT."),
                bw_automaton_get_n_states(
                    g_ptr_array_index(self->dialogue->hypotheses, n_hypotheses - 1)));

  bw_scene_set_pen(scene, BW_LAYER_HEADINGS, BW_NO_SUBJECT, n_hypotheses, 1);
  bw_scene_add_paragraph(scene, note, (BwPoint){0, 0}, BW_ANCHOR_MIDDLE, NOTE_WIDTH, NOTE_FONT);
  return scene;
}

static double
get_share(const BwQueryFilm *self, double time)
{
  return bw_ease(time - bw_query_film_get_turn(self, time) + 1, 0, MOVING_SHARE);
}

/**
 * bw_query_film_draw_hypothesis: (skip)
 *
 * Returns: (transfer full): the latest hypothesis, or a note in its place
 */
BwScene *
bw_query_film_draw_hypothesis(const BwQueryFilm *self, double time)
{
  const guint turn = bw_query_film_get_turn(self, time);
  const guint before = count_hypotheses(self, MAX(turn, 1) - 1);
  g_autoptr(BwScene) now = draw_round(self, count_hypotheses(self, turn));

  if (before == count_hypotheses(self, turn) || get_share(self, time) >= 1)
    return g_steal_pointer(&now);

  g_autoptr(BwScene) earlier = draw_round(self, before);

  return bw_scene_blend(earlier, now, get_share(self, time));
}

/**
 * bw_query_film_get_graph: (skip)
 *
 * Returns: (nullable): the latest hypothesis at @time, if it is drawn
 */
const BwGraph *
bw_query_film_get_graph(const BwQueryFilm *self, double time)
{
  const guint count = count_hypotheses(self, bw_query_film_get_turn(self, time));

  return count > 0 ? g_ptr_array_index(self->graphs, count - 1) : NULL;
}

static BwBox
get_round_bounds(const BwQueryFilm *self, guint turn)
{
  const BwGraph *graph = bw_query_film_get_graph(self, turn);

  return graph != NULL ? graph->bounds
                       : (BwBox){-NOTE_WIDTH / 2, 0, NOTE_WIDTH / 2, 3 * NOTE_FONT.size};
}

/* It changes smoothly with the time. */
BwBox
bw_query_film_get_hypothesis_bounds(const BwQueryFilm *self, double time)
{
  const guint turn = bw_query_film_get_turn(self, time);

  return bw_box_mix(get_round_bounds(self, MAX(turn, 1) - 1), get_round_bounds(self, turn),
                    get_share(self, time));
}
