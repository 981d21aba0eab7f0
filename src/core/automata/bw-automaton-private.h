#pragma once

#include "core/automata/bw-automaton.h"

struct BwAutomaton {
  BwAlphabet *alphabet;
  GArray *letters;
  guint32 n_states;
  guint32 n_arcs;
  gboolean is_deterministic;
  guint8 *is_final;
  guint32 *first_arcs; /* of each state, and n_arcs after the last */
  BwArc *arcs;
  BwState *sources; /* of each arc */
  guint32 *ranks;   /* of each arc's symbol among the letters; their number for λ */
};

#define BW_FOR_EACH_ARC(arc, automaton, state)                                                     \
  for (guint32 arc = (automaton)->first_arcs[state]; (arc) < (automaton)->first_arcs[(state) + 1]; \
       (arc)++)

/* The distance of a state from which no word is accepted. */
#define BW_DEAD G_MAXUINT32

guint32 *bw_measure_distances(const BwAutomaton *automaton);
BwAutomaton *bw_trim(const BwAutomaton *automaton, BwState *new_states);

gboolean bw_spend_steps(guint64 *spent, guint64 steps, GError **error);
