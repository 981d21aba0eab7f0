/* An automaton without the mouse and without eyes: where the arrow keys lead from a state, and the
 * state with its arcs as sentences. In a tree they lead to the parent, the first child and the
 * siblings; in any other automaton through the states in order. */
#include "diagram/figures/bw-tour.h"

#include "diagram/figures/bw-arc-labels.h"
#include "diagram/figures/bw-film-private.h"

#include <glib/gi18n-lib.h>

#define MOST_ARCS_READ 12U

BwTour
bw_film_get_tour(const BwFilm *self, double time)
{
  const BwFinale *finale = bw_film_get_finale(self);

  if (time > BW_STAGE_DFA && finale != NULL && finale->refusal == NULL) {
    if (bw_timeline_get_moment(self->timeline, time).step->kind != BW_STEP_SPELLING)
      return (BwTour){finale->minimal, finale->numbers};
    if (finale->spelled != NULL)
      return (BwTour){finale->spelled};
  }
  if (time > BW_STAGE_NFA && self->part_graph != NULL && self->part_graph->graph != NULL)
    return (BwTour){self->part_graph->graph};
  return (BwTour){.film = time >= BW_STAGE_TREE ? self : NULL,
                  .time = self->parts != NULL ? MIN(time, BW_STAGE_NFA) : time};
}

/* The state on the screen that stands for @state, or else the start; %BW_NO_STATE if there are no
 * states. The other functions take only such a state. */
BwState
bw_tour_settle(BwTour self, BwState state)
{
  if (self.graph != NULL)
    return state < bw_automaton_get_n_states(self.graph->automaton) ? state : BW_ROOT;
  if (self.film == NULL)
    return BW_NO_STATE;

  const BwStartTree *tree = self.film->hypothesis.tree;

  return state < tree->n_states && bw_film_shows(self.film, state)
             ? bw_start_tree_get_shown(tree, state)
             : BW_ROOT;
}

static BwState
move_in_tree(const BwFilm *film, BwState state, BwMove move)
{
  const BwStartTree *tree = film->hypothesis.tree;
  const BwState parent = move == BW_MOVE_RIGHT ? state : tree->nodes[state].parent;
  BwState reached = state;

  if (state == BW_ROOT && move != BW_MOVE_RIGHT)
    return state;
  if (move == BW_MOVE_LEFT)
    return parent;
  BW_FOR_EACH_CHILD (child, tree, parent) {
    if (!bw_start_tree_shows(tree, child) || !bw_film_shows(film, child))
      continue;
    if (child > state)
      return move == BW_MOVE_UP ? reached : child;
    if (child < state && move == BW_MOVE_UP)
      reached = child;
  }
  return reached;
}

BwState
bw_tour_move(BwTour self, BwState state, BwMove move)
{
  if (self.graph == NULL)
    return move_in_tree(self.film, state, move);
  if (move == BW_MOVE_LEFT || move == BW_MOVE_UP)
    return MAX(state, 1) - 1;
  return MIN(state + 1, bw_automaton_get_n_states(self.graph->automaton) - 1);
}

BwBox
bw_tour_locate(BwTour self, BwState state)
{
  return bw_box_around(self.graph != NULL ? self.graph->centres[state]
                                          : bw_tree_layout_get_centre(self.film->layout, state),
                       2 * BW_STATE_RADIUS, 2 * BW_STATE_RADIUS);
}

/* The control that opens what is folded below @state, or else folds it, if there is one. */
BwSubject
bw_tour_get_fold(BwTour self, BwState state)
{
  if (self.film == NULL || self.film->folding == NULL ||
      bw_start_tree_is_leaf(self.film->hypothesis.tree, state))
    return BW_NO_SUBJECT;
  BW_FOR_EACH_CHILD (child, self.film->hypothesis.tree, state) {
    if (!bw_film_shows(self.film, child))
      return (BwSubject){BW_SUBJECT_FOLD, state, 0, BW_FOLD_OPEN};
  }
  return (BwSubject){BW_SUBJECT_FOLD, state, 0, BW_FOLD_CLOSE};
}

typedef struct {
  GString *text;
  guint n_arcs;
} Reading;

static Reading
read_state(BwState number, gboolean is_final)
{
  GString *text = g_string_new(NULL);

  if (number == BW_NO_STATE)
    g_string_append(text, _("Trap state."));
  else
    g_string_printf(text, is_final ? _("State %u, final.") : _("State %u."), number);
  return (Reading){text, 0};
}

static void
read_arc(Reading *reading, const BwLabel *label, gboolean is_loop, BwState target)
{
  if (reading->n_arcs++ >= MOST_ARCS_READ)
    return;
  g_string_append_c(reading->text, ' ');
  if (is_loop)
    g_string_append_printf(reading->text, _("Loop %s."), label->text->str);
  else if (target == BW_NO_STATE)
    g_string_append_printf(reading->text, _("Arc %s to the trap state."), label->text->str);
  else
    g_string_append_printf(reading->text, _("Arc %s to state %u."), label->text->str, target);
}

static Reading
read_graph(BwTour self, BwState state)
{
  Reading reading = read_state(self.numbers != NULL ? self.numbers[state] : state,
                               bw_automaton_is_final(self.graph->automaton, state));

  for (guint i = 0; i < self.graph->edges->len; i++) {
    const BwEdge *edge = &g_array_index(self.graph->edges, BwEdge, i);

    if (edge->from == state)
      read_arc(&reading, edge->label, edge->to == state,
               self.numbers != NULL ? self.numbers[edge->to] : edge->to);
  }
  return reading;
}

/* What the arc into @state says at the frame's time. */
static BwLabel *
spell_arc(const BwFrame *frame, BwLabel *label, BwState state)
{
  const BwFilm *film = frame->film;
  const BwAtom atom = bw_hypothesis_get_atom(film->hypothesis, state);
  const gboolean is_opened = bw_frame_get_progress(frame, BW_STAGE_NFA, state) > 0;

  if (is_opened && (atom.loop == 0 || bw_frame_get_progress(frame, BW_STAGE_DFA, state) <= 0))
    return bw_legend_append_arc_set(film->legend, label, film->alignment, state);
  return bw_legend_append_arc(film->legend, label, film->hypothesis.tree, state,
                              is_opened ? atom.arc : 1);
}

static Reading
read_tree(const BwFilm *film, double time, BwState state)
{
  const BwFrame frame = {film, bw_timeline_get_moment(film->timeline, time)};
  const BwStartTree *tree = film->hypothesis.tree;
  const guint32 loop = bw_hypothesis_get_atom(film->hypothesis, state).loop;
  g_autoptr(BwLabel) label = bw_label_new();
  Reading reading = read_state(state, tree->nodes[state].is_final);

  if (loop > 0 && bw_frame_get_progress(&frame, BW_STAGE_DFA, state) > 0)
    read_arc(&reading, bw_legend_append_arc(film->legend, label, tree, state, loop), TRUE, state);
  BW_FOR_EACH_CHILD (child, tree, state) {
    if (!bw_start_tree_shows(tree, child) || !bw_film_shows(film, child))
      continue;
    if (reading.n_arcs < MOST_ARCS_READ)
      spell_arc(&frame, bw_label_reset(label), child);
    read_arc(&reading, label, FALSE, child);
  }
  return reading;
}

/**
 * bw_tour_describe:
 *
 * Returns: (transfer full): the state and the arcs that leave it
 */
char *
bw_tour_describe(BwTour self, BwState state)
{
  const Reading reading =
      self.graph != NULL ? read_graph(self, state) : read_tree(self.film, self.time, state);
  const BwSubject fold = bw_tour_get_fold(self, state);

  if (reading.n_arcs > MOST_ARCS_READ) {
    g_string_append_c(reading.text, ' ');
    g_string_append_printf(reading.text, _("Arcs in all: %'u."), reading.n_arcs);
  }
  if (fold.kind == BW_SUBJECT_FOLD && fold.block == BW_FOLD_OPEN)
    g_string_append_printf(reading.text, " %s", _("Enter opens the arcs that are folded."));
  return g_string_free(reading.text, FALSE);
}
