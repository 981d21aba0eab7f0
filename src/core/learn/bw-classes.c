/* A language is in a learner's class exactly if the learner, given all its words, adds none. The
 * shape of the minimal DFA, which Fernau's Theorem 3 looks at, would wrongly leave out ba*. */
#include "core/learn/bw-classes.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-operations.h"
#include "core/learn/bw-hull.h"
#include "core/learn/bw-spelled-dfa.h"

const char *
bw_class_get_name(BwLearner learner)
{
  static const char *const names[BW_N_CLASSES] = {"SL", "SL′", "SL″"};

  return names[learner];
}

/**
 * bw_classify:
 * @learner: one below BW_N_CLASSES
 * @membership: (out caller-allocates): to be cleared, even after a failure
 */
gboolean
bw_classify(const BwAutomaton *dfa, BwLearner learner, BwMembership *membership, GError **error)
{
  *membership = (BwMembership){learner};
  if (!bw_has_bounded_blocks(dfa))
    return TRUE;
  membership->tree = bw_hull_new(dfa, error);
  if (membership->tree == NULL)
    return FALSE;

  g_autoptr(BwAutomaton) learned =
      bw_spelled_dfa_new((BwHypothesis){membership->tree, learner}, error);

  membership->surplus = learned != NULL ? bw_find_witness(learned, dfa, error) : NULL;
  return membership->surplus != NULL;
}

void
bw_membership_clear(BwMembership *self)
{
  g_clear_pointer(&self->tree, bw_start_tree_unref);
  g_clear_pointer(&self->surplus, bw_words_unref);
}

gboolean
bw_membership_holds(const BwMembership *self)
{
  return self->tree != NULL && bw_words_get_count(self->surplus) == 0;
}

/* @dfa without the arcs whose letters @alphabet lacks, and with its symbols for the others. */
static BwAutomaton *
restrict_to(const BwAutomaton *dfa, BwAlphabet *alphabet)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(alphabet);
  g_autoptr(GString) name = g_string_new(NULL);

  for (BwState state = 0; state < dfa->n_states; state++)
    bw_automaton_builder_add_state(builder, dfa->is_final[state]);
  for (guint32 arc = 0; arc < dfa->n_arcs; arc++) {
    bw_alphabet_append_name(dfa->alphabet, dfa->arcs[arc].symbol, g_string_truncate(name, 0));

    const BwSymbol symbol = bw_alphabet_lookup(alphabet, name->str);

    if (symbol != BW_NO_SYMBOL)
      bw_automaton_builder_add_arc(builder, dfa->sources[arc], symbol, dfa->arcs[arc].target);
  }
  return bw_automaton_builder_finish(builder);
}

/**
 * bw_intersect:
 * @first: a DFA for a language in SL, like @second, whose alphabet may be another of the same kind
 *
 * Returns: (transfer full) (nullable): the tree that `sl` reads as their common words (Lemma 9)
 */
BwStartTree *
bw_intersect(const BwAutomaton *first, const BwAutomaton *second, GError **error)
{
  g_autoptr(BwAutomaton) translated = restrict_to(second, first->alphabet);
  g_autoptr(BwAutomaton) product = bw_product(first, translated, BW_PRODUCT_BOTH, error);

  return product != NULL ? bw_hull_new(product, error) : NULL;
}
