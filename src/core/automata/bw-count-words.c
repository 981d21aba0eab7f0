/* In a DFA each word has one path, so counting words is counting paths, a length at a time. Only
 * the states that some word of the length reaches are looked at. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"

/* The words of one length, by the state that they reach. */
typedef struct {
  BwCount *counts;
  BwState *reached;
  guint32 n_reached;
} Level;

static void
reach(Level *level, BwState state, BwCount count)
{
  if (level->counts[state] == 0)
    level->reached[level->n_reached++] = state;
  level->counts[state] = bw_count_add(level->counts[state], count);
}

/**
 * bw_count_words:
 *
 * Returns: (transfer full) (nullable): how many words @dfa accepts of each length from 0 to
 *   @max_length
 */
BwCount *
bw_count_words(const BwAutomaton *dfa, guint max_length, GError **error)
{
  g_return_val_if_fail(dfa->is_deterministic, NULL);

  guint64 steps = 0;

  if (!bw_spend_steps(&steps, max_length, error))
    return NULL;

  g_autofree BwCount *totals = g_new0(BwCount, max_length + 1);
  g_autofree BwCount *counts = g_new0(BwCount, (gsize)2 * dfa->n_states);
  g_autofree BwState *reached = g_new0(BwState, (gsize)2 * dfa->n_states);
  Level levels[] = {{counts, reached, 0}, {counts + dfa->n_states, reached + dfa->n_states, 0}};

  reach(&levels[0], 0, 1);
  for (guint length = 0; length <= max_length; length++) {
    Level *level = &levels[length % 2];

    while (level->n_reached > 0) {
      const BwState state = level->reached[--level->n_reached];
      const BwArcs arcs = bw_automaton_get_arcs(dfa, state);

      if (dfa->is_final[state])
        totals[length] = bw_count_add(totals[length], level->counts[state]);
      for (guint i = 0; i < arcs.n_arcs; i++)
        reach(&levels[(length + 1) % 2], arcs.arcs[i].target, level->counts[state]);
      level->counts[state] = 0;
      if (!bw_spend_steps(&steps, arcs.n_arcs, error))
        return NULL;
    }
  }
  return g_steal_pointer(&totals);
}
