#include "core/automata/bw-operations.h"

static gboolean
is_empty_language(const BwAutomaton *dfa)
{
  return bw_automaton_get_n_states(dfa) == 1 && !bw_automaton_is_final(dfa, 0);
}

/**
 * bw_complete:
 * @letters: (element-type BwSymbol): at least those of @dfa
 *
 * Returns: (transfer full) (nullable): @dfa with an arc for each letter at each state. If any was
 *   missing, it leads to the trap state, which is the last.
 */
BwAutomaton *
bw_complete(const BwAutomaton *dfa, const GArray *letters, GError **error)
{
  const guint32 n_states = bw_automaton_get_n_states(dfa);
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(bw_automaton_get_alphabet(dfa));
  BwState trap = is_empty_language(dfa) ? 0 : BW_NO_STATE;
  guint32 n_built = n_states;

  for (BwState state = 0; state < n_states; state++)
    bw_automaton_builder_add_state(builder, bw_automaton_is_final(dfa, state));
  for (BwState state = 0; state < n_built; state++) {
    for (guint i = 0; i < letters->len; i++) {
      const BwSymbol letter = g_array_index(letters, BwSymbol, i);
      const BwState target = state < n_states ? bw_dfa_step(dfa, state, letter) : BW_NO_STATE;

      if (target == BW_NO_STATE && trap == BW_NO_STATE) {
        trap = bw_automaton_builder_add_state(builder, FALSE);
        n_built++;
      }
      bw_automaton_builder_add_arc(builder, state, letter, target != BW_NO_STATE ? target : trap);
    }
    if (!bw_automaton_builder_check(builder, error))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}
