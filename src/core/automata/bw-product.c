/* Runs two DFAs side by side, breadth first. A pair of states is kept as a set, in which the second
 * automaton's states are numbered after the first's, and a trap state is left out. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-subsets.h"

typedef enum {
  EXPLORE_ALL,
  EXPLORE_TO_FIRST_WORD,
} Extent;

typedef struct {
  const BwAutomaton *first;
  const BwAutomaton *second;
  BwProductKind kind;
  BwAutomatonBuilder *builder;
  BwSubsets *pairs;
  gboolean has_word;
} Product;

static gboolean
is_accepted(BwProductKind kind, gboolean by_first, gboolean by_second)
{
  if (kind == BW_PRODUCT_EXACTLY_ONE)
    return by_first != by_second;
  return by_first && by_second == (kind == BW_PRODUCT_BOTH);
}

/* Whether a word may yet be accepted, given which automata have not fallen into their traps. */
static gboolean
has_hope(BwProductKind kind, gboolean first_runs, gboolean second_runs)
{
  return is_accepted(kind, first_runs, second_runs) || is_accepted(kind, first_runs, FALSE);
}

static BwState
find_pair(Product *self, BwState in_first, BwState in_second)
{
  const guint32 n_known = bw_subsets_get_count(self->pairs);

  if (in_first != BW_NO_STATE)
    bw_subsets_add_member(self->pairs, in_first);
  if (in_second != BW_NO_STATE)
    bw_subsets_add_member(self->pairs, self->first->n_states + in_second);

  const BwState pair = bw_subsets_end(self->pairs);

  if (pair == n_known) {
    const gboolean is_final =
        is_accepted(self->kind, in_first != BW_NO_STATE && self->first->is_final[in_first],
                    in_second != BW_NO_STATE && self->second->is_final[in_second]);

    bw_automaton_builder_add_state(self->builder, is_final);
    self->has_word |= is_final;
  }
  return pair;
}

/* Removes the first of @arcs if it reads @symbol, and returns its target. */
static BwState
take_arc(BwArcs *arcs, BwSymbol symbol)
{
  if (arcs->n_arcs == 0 || arcs->arcs->symbol != symbol)
    return BW_NO_STATE;
  arcs->n_arcs--;
  return (arcs->arcs++)->target;
}

static BwSymbol
get_least_symbol(const BwAlphabet *alphabet, BwArcs left, BwArcs right)
{
  const gboolean is_left =
      right.n_arcs == 0 ||
      (left.n_arcs > 0 && bw_alphabet_compare(alphabet, left.arcs->symbol, right.arcs->symbol) < 0);

  return is_left ? left.arcs->symbol : right.arcs->symbol;
}

/* Returns how many letters it has looked at. */
static guint
add_arcs(Product *self, BwState pair)
{
  guint32 n_members = 0;
  const BwState *members = bw_subsets_get(self->pairs, pair, &n_members);
  BwArcs left = {0};
  BwArcs right = {0};
  guint n_letters = 0;

  for (guint32 i = 0; i < n_members; i++) {
    if (members[i] < self->first->n_states)
      left = bw_automaton_get_arcs(self->first, members[i]);
    else
      right = bw_automaton_get_arcs(self->second, members[i] - self->first->n_states);
  }
  for (; left.n_arcs > 0 || right.n_arcs > 0; n_letters++) {
    const BwSymbol symbol = get_least_symbol(self->first->alphabet, left, right);
    const BwState in_first = take_arc(&left, symbol);
    const BwState in_second = take_arc(&right, symbol);

    if (has_hope(self->kind, in_first != BW_NO_STATE, in_second != BW_NO_STATE))
      bw_automaton_builder_add_arc(self->builder, pair, symbol,
                                   find_pair(self, in_first, in_second));
  }
  return n_letters;
}

static BwAutomaton *
explore(const BwAutomaton *first, const BwAutomaton *second, BwProductKind kind, Extent extent,
        GError **error)
{
  g_return_val_if_fail(first->is_deterministic && second->is_deterministic, NULL);

  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(first->alphabet);
  g_autoptr(BwSubsets) pairs = bw_subsets_new(first->n_states + second->n_states);
  Product self = {first, second, kind, builder, pairs, FALSE};
  guint64 steps = 0;

  for (BwState pair = find_pair(&self, 0, 0); pair < bw_subsets_get_count(pairs); pair++) {
    if (extent == EXPLORE_TO_FIRST_WORD && self.has_word)
      break;
    if (!bw_spend_steps(&steps, add_arcs(&self, pair), error) ||
        !bw_automaton_builder_check(builder, error))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}

/**
 * bw_product:
 * @first: a DFA, like @second
 *
 * Returns: (transfer full) (nullable): a DFA, which may have states that lead to no final one
 */
BwAutomaton *
bw_product(const BwAutomaton *first, const BwAutomaton *second, BwProductKind kind, GError **error)
{
  return explore(first, second, kind, EXPLORE_ALL, error);
}

/**
 * bw_find_witness:
 * @first: a DFA, like @second
 *
 * Returns: (transfer full) (nullable): the first word, by length and then by the alphabet, that
 *   exactly one of the two accepts; no word if they are equivalent
 */
BwWords *
bw_find_witness(const BwAutomaton *first, const BwAutomaton *second, GError **error)
{
  g_autoptr(BwAutomaton) difference =
      explore(first, second, BW_PRODUCT_EXACTLY_ONE, EXPLORE_TO_FIRST_WORD, error);

  return difference != NULL ? bw_list_words(difference, 1, error) : NULL;
}
