/* All arcs lie in one array, state by state, so a step is a binary search. */
#include "core/automata/bw-automaton-private.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

#define STEPS_BETWEEN_CHECKS 4096U

BwAutomaton *
bw_automaton_ref(BwAutomaton *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwAutomaton *self = data;

  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->letters);
  g_free(self->is_final);
  g_free(self->first_arcs);
  g_free(self->arcs);
  g_free(self->sources);
  g_free(self->ranks);
}

void
bw_automaton_unref(BwAutomaton *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/**
 * bw_automaton_get_alphabet:
 *
 * Returns: (transfer none): what names the symbols
 */
BwAlphabet *
bw_automaton_get_alphabet(const BwAutomaton *self)
{
  return self->alphabet;
}

/**
 * bw_automaton_get_letters:
 *
 * Returns: (transfer none) (element-type BwSymbol): the symbols on arcs, in order, without λ
 */
const GArray *
bw_automaton_get_letters(const BwAutomaton *self)
{
  return self->letters;
}

guint32
bw_automaton_get_n_states(const BwAutomaton *self)
{
  return self->n_states;
}

gboolean
bw_automaton_is_final(const BwAutomaton *self, BwState state)
{
  return self->is_final[state];
}

/* The arcs that leave @state. They last as long as the automaton. */
BwArcs
bw_automaton_get_arcs(const BwAutomaton *self, BwState state)
{
  const guint32 first = self->first_arcs[state];

  return (BwArcs){self->arcs + first, self->first_arcs[state + 1] - first};
}

gboolean
bw_automaton_is_deterministic(const BwAutomaton *self)
{
  return self->is_deterministic;
}

/* Where @symbol leads from @state. BW_NO_STATE is the trap state, and an unknown token,
 * BW_NO_SYMBOL, leads there. */
BwState
bw_dfa_step(const BwAutomaton *dfa, BwState state, BwSymbol symbol)
{
  if (state == BW_NO_STATE || symbol == BW_NO_SYMBOL)
    return BW_NO_STATE;

  guint32 low = dfa->first_arcs[state];
  guint32 high = dfa->first_arcs[state + 1];

  while (low < high) {
    const guint32 middle = low + (high - low) / 2;

    if (dfa->arcs[middle].symbol == symbol)
      return dfa->arcs[middle].target;
    if (bw_alphabet_compare(dfa->alphabet, dfa->arcs[middle].symbol, symbol) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return BW_NO_STATE;
}

/* One letter soon leads round a cycle. Brent's method finds it, by a landmark that is moved after
 * 1, 2, 4, … steps, and the whole rounds are skipped. */
static BwState
read_block(const BwAutomaton *dfa, BwState state, BwBlock block)
{
  BwState landmark = state;
  guint32 since_landmark = 0;
  guint32 patience = 1;

  while (block.length > 0) {
    state = bw_dfa_step(dfa, state, block.symbol);
    block.length--;
    since_landmark++;
    if (state == landmark) {
      block.length %= since_landmark;
    } else if (since_landmark == patience) {
      landmark = state;
      since_landmark = 0;
      patience *= 2;
    }
  }
  return state;
}

/* However long a block is, it takes at most a few steps for each state. */
gboolean
bw_dfa_accepts(const BwAutomaton *dfa, BwWord word)
{
  BwState state = 0;

  for (gsize i = 0; i < word.n_blocks && state != BW_NO_STATE; i++)
    state = read_block(dfa, state, word.blocks[i]);
  return state != BW_NO_STATE && dfa->is_final[state];
}

/**
 * bw_spend_steps:
 * @spent: (inout): by the operation so far
 *
 * Bounds an operation whose work can be far greater than its result.
 *
 * Returns: whether it may go on
 */
gboolean
bw_spend_steps(guint64 *spent, guint64 steps, GError **error)
{
  const guint64 checks_before = *spent / STEPS_BETWEEN_CHECKS;

  *spent += steps;
  if (*spent > BW_MAX_AUTOMATON_STEPS) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The work on the automaton would take more than the limit of %u steps"),
                BW_MAX_AUTOMATON_STEPS);
    return FALSE;
  }
  return *spent / STEPS_BETWEEN_CHECKS == checks_before || !bw_is_interrupted(error);
}
