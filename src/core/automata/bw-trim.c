/* A state is useful if it lies on a path from the start to a final state. Two breadth-first
 * searches find those: one backwards from the final states, one forwards from the start. */
#include "core/automata/bw-automaton-private.h"

#include "core/automata/bw-buckets.h"

/**
 * bw_measure_distances:
 *
 * Returns: (transfer full): for each state the fewest arcs to a final state, or BW_DEAD
 */
guint32 *
bw_measure_distances(const BwAutomaton *automaton)
{
  g_auto(BwBuckets) incoming = bw_buckets_of_incoming_arcs(automaton);
  g_autofree BwState *queue = g_new(BwState, automaton->n_states);
  guint32 *distances = g_new0(guint32, automaton->n_states);
  guint32 n_queued = 0;

  for (BwState state = 0; state < automaton->n_states; state++) {
    if (automaton->is_final[state])
      queue[n_queued++] = state;
    else
      distances[state] = BW_DEAD;
  }
  for (guint32 next = 0; next < n_queued; next++) {
    const BwState state = queue[next];

    for (guint32 i = incoming.starts[state]; i < incoming.starts[state + 1]; i++) {
      const BwState source = automaton->sources[incoming.items[i]];

      if (distances[source] == BW_DEAD) {
        distances[source] = distances[state] + 1;
        queue[n_queued++] = source;
      }
    }
  }
  return distances;
}

/**
 * bw_trim:
 * @new_states: (out caller-allocates): what each state has become; BW_NO_STATE if it is useless
 *
 * Returns: (transfer full): the useful states in breadth-first order; without any, a bare start
 */
BwAutomaton *
bw_trim(const BwAutomaton *automaton, BwState *new_states)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(automaton->alphabet);
  g_autofree guint32 *distances = bw_measure_distances(automaton);
  g_autofree BwState *queue = g_new0(BwState, automaton->n_states);
  guint32 n_queued = 1;

  for (BwState state = 0; state < automaton->n_states; state++)
    new_states[state] = BW_NO_STATE;
  new_states[0] = bw_automaton_builder_add_state(builder, automaton->is_final[0]);
  for (BwState from = 0; from < n_queued; from++) {
    BW_FOR_EACH_ARC (arc, automaton, queue[from]) {
      const BwState target = automaton->arcs[arc].target;

      if (distances[target] == BW_DEAD)
        continue;
      if (new_states[target] == BW_NO_STATE) {
        new_states[target] = bw_automaton_builder_add_state(builder, automaton->is_final[target]);
        queue[n_queued++] = target;
      }
      bw_automaton_builder_add_arc(builder, from, automaton->arcs[arc].symbol, new_states[target]);
    }
  }
  return bw_automaton_builder_finish(builder);
}
