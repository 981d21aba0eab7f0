/* Fernau's simple looping DFA: an arc or loop that reads several letters becomes a path that reads
 * one at a time. The states on such a path are not final and have no other arc, so a block can end
 * only at a state of the tree. */
#include "core/learn/bw-spelled-dfa.h"

static gboolean
add_path(BwAutomatonBuilder *builder, BwState from, BwBlock block, BwState to, GError **error)
{
  for (guint32 left = block.length; left > 0; left--) {
    const BwState next = left > 1 ? bw_automaton_builder_add_state(builder, FALSE) : to;

    bw_automaton_builder_add_arc(builder, from, block.symbol, next);
    if (!bw_automaton_builder_check(builder, error))
      return FALSE;
    from = next;
  }
  return TRUE;
}

/**
 * bw_spelled_dfa_new:
 *
 * Returns: (transfer full) (nullable): a DFA for @hypothesis, in which the tree's states keep their
 *   numbers and the others come after them
 */
BwAutomaton *
bw_spelled_dfa_new(BwHypothesis hypothesis, GError **error)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(tree->alphabet);

  for (BwState state = BW_ROOT; state < tree->n_states; state++) {
    bw_automaton_builder_add_state(builder, tree->nodes[state].is_final);
    if (!bw_automaton_builder_check(builder, error))
      return NULL;
  }
  for (BwState state = BW_ROOT + 1; state < tree->n_states; state++) {
    const BwTreeNode *node = &tree->nodes[state];
    const BwAtom atom = bw_hypothesis_get_atom(hypothesis, state);

    if (!add_path(builder, node->parent, (BwBlock){node->symbol, atom.arc}, state, error) ||
        !add_path(builder, state, (BwBlock){node->symbol, atom.loop}, state, error))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}
