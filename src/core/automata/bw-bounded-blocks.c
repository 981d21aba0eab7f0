/* Words can have any number of blocks exactly if a cycle through useful states reads two letters
 * (Fernau, §5.4.3). Any two arcs within a strongly connected component lie on one cycle, so
 * Kosaraju's two searches decide it. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-buckets.h"

/* Returns the states, which must all be reachable, as a depth-first search finishes them. */
static BwState *
list_in_postorder(const BwAutomaton *automaton)
{
  BwState *order = g_new0(BwState, automaton->n_states);
  g_autofree BwState *path = g_new0(BwState, automaton->n_states);
  g_autofree guint32 *n_followed = g_new0(guint32, automaton->n_states);
  g_autofree guint8 *is_seen = g_new0(guint8, automaton->n_states);
  guint32 n_finished = 0;

  is_seen[0] = TRUE;
  for (guint32 depth = 1; depth > 0;) {
    const BwState state = path[depth - 1];
    const BwArcs arcs = bw_automaton_get_arcs(automaton, state);

    if (n_followed[state] == arcs.n_arcs) {
      order[n_finished++] = path[--depth];
      continue;
    }

    const BwState target = arcs.arcs[n_followed[state]++].target;

    if (!is_seen[target]) {
      is_seen[target] = TRUE;
      path[depth++] = target;
    }
  }
  return order;
}

/* Returns for each state the number of its component, counting from 1. */
static guint32 *
find_components(const BwAutomaton *automaton)
{
  g_autofree BwState *order = list_in_postorder(automaton);
  g_auto(BwBuckets) incoming = bw_buckets_of_incoming_arcs(automaton);
  g_autofree BwState *stack = g_new(BwState, automaton->n_states);
  guint32 *components = g_new0(guint32, automaton->n_states);

  for (guint32 component = automaton->n_states; component > 0; component--) {
    stack[0] = order[component - 1];
    if (components[stack[0]] != 0)
      continue;
    components[stack[0]] = component;
    for (guint32 depth = 1; depth > 0;) {
      const BwState state = stack[--depth];

      for (guint32 i = incoming.starts[state]; i < incoming.starts[state + 1]; i++) {
        const BwState source = automaton->sources[incoming.items[i]];

        if (components[source] == 0) {
          components[source] = component;
          stack[depth++] = source;
        }
      }
    }
  }
  return components;
}

/* Whether there is a number of blocks that no word of @dfa exceeds. */
gboolean
bw_has_bounded_blocks(const BwAutomaton *dfa)
{
  g_autofree BwState *new_states = g_new(BwState, dfa->n_states);
  g_autoptr(BwAutomaton) trimmed = bw_trim(dfa, new_states);
  g_autofree guint32 *components = find_components(trimmed);
  g_autofree const BwArc **inner_arcs = g_new0(const BwArc *, trimmed->n_states + 1);

  for (guint32 i = 0; i < trimmed->n_arcs; i++) {
    const BwArc *arc = &trimmed->arcs[i];
    const guint32 component = components[arc->target];

    if (components[trimmed->sources[i]] != component)
      continue;
    if (inner_arcs[component] != NULL && inner_arcs[component]->symbol != arc->symbol)
      return FALSE;
    inner_arcs[component] = arc;
  }
  return TRUE;
}
