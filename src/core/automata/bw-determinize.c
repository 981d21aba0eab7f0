/* The subset construction. A subset keeps only the states that are final or read a letter, since
 * the others make no difference once their λ arcs have been followed. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-subsets.h"

#define NO_ARC G_MAXUINT32

/* A state of a subset takes room, and so counts for more than an arc that is only looked at. */
#define STEPS_FOR_A_STATE 3U

typedef struct {
  const BwAutomaton *nfa;
  BwAutomatonBuilder *builder;
  BwSubsets *subsets;
  guint64 steps;

  BwState *reached; /* by the letter at hand */
  guint32 n_reached;
  guint8 *is_reached;

  /* The arcs that leave the subset at hand, as a linked list for each letter. */
  guint32 *first_of_rank;
  guint32 *next_of_arc;
  GArray *used_ranks;
} Construction;

static void
reach(Construction *self, BwState state)
{
  if (!self->is_reached[state]) {
    self->is_reached[state] = TRUE;
    self->reached[self->n_reached++] = state;
  }
}

/* Follows λ arcs from the reached states, and finds or adds the DFA's state for them all. */
static gboolean
close_subset(Construction *self, BwState *subset, GError **error)
{
  const BwAutomaton *nfa = self->nfa;
  const guint32 n_known = bw_subsets_get_count(self->subsets);
  gboolean is_final = FALSE;
  guint64 steps = 0;

  for (guint32 i = 0; i < self->n_reached; i++) {
    const BwState state = self->reached[i];
    const guint32 first = nfa->first_arcs[state];
    guint32 end = nfa->first_arcs[state + 1];

    for (; end > first && nfa->arcs[end - 1].symbol == BW_LAMBDA; end--, steps++)
      reach(self, nfa->arcs[end - 1].target);
    if (end > first || nfa->is_final[state])
      bw_subsets_add_member(self->subsets, state);
    is_final |= nfa->is_final[state];
  }
  for (; self->n_reached > 0; steps += STEPS_FOR_A_STATE)
    self->is_reached[self->reached[--self->n_reached]] = FALSE;
  *subset = bw_subsets_end(self->subsets);
  if (*subset == n_known)
    bw_automaton_builder_add_state(self->builder, is_final);
  return bw_automaton_builder_check(self->builder, error) &&
         bw_spend_steps(&self->steps, steps, error);
}

static void
collect_arcs(Construction *self, BwState subset)
{
  const BwAutomaton *nfa = self->nfa;
  guint32 n_members = 0;
  const BwState *members = bw_subsets_get(self->subsets, subset, &n_members);

  g_array_set_size(self->used_ranks, 0);
  for (guint32 i = 0; i < n_members; i++) {
    BW_FOR_EACH_ARC (arc, nfa, members[i]) {
      const guint32 rank = nfa->ranks[arc];

      if (nfa->arcs[arc].symbol == BW_LAMBDA)
        break;
      if (self->first_of_rank[rank] == NO_ARC)
        g_array_append_val(self->used_ranks, rank);
      self->next_of_arc[arc] = self->first_of_rank[rank];
      self->first_of_rank[rank] = arc;
      self->steps++;
    }
  }
}

static gboolean
add_arcs(Construction *self, BwState subset, GError **error)
{
  collect_arcs(self, subset);
  for (guint i = 0; i < self->used_ranks->len; i++) {
    const guint32 rank = g_array_index(self->used_ranks, guint32, i);
    BwState target = 0;

    for (guint32 arc = self->first_of_rank[rank]; arc != NO_ARC; arc = self->next_of_arc[arc])
      reach(self, self->nfa->arcs[arc].target);
    self->first_of_rank[rank] = NO_ARC;
    if (!close_subset(self, &target, error))
      return FALSE;
    bw_automaton_builder_add_arc(self->builder, subset,
                                 g_array_index(self->nfa->letters, BwSymbol, rank), target);
  }
  return TRUE;
}

/**
 * bw_determinize:
 *
 * Returns: (transfer full) (nullable): a DFA for the words of @nfa
 */
BwAutomaton *
bw_determinize(const BwAutomaton *nfa, GError **error)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(nfa->alphabet);
  g_autoptr(BwSubsets) subsets = bw_subsets_new(nfa->n_states);
  g_autofree BwState *reached = g_new(BwState, nfa->n_states);
  g_autofree guint8 *is_reached = g_new0(guint8, nfa->n_states);
  g_autofree guint32 *first_of_rank = g_new0(guint32, nfa->letters->len + 1);
  g_autofree guint32 *next_of_arc = g_new0(guint32, nfa->n_arcs + 1);
  g_autoptr(GArray) used_ranks = g_array_new(FALSE, FALSE, sizeof(guint32));
  Construction self = {nfa, builder,    subsets,       0,           reached,
                       0,   is_reached, first_of_rank, next_of_arc, used_ranks};
  BwState subset = 0;

  for (guint rank = 0; rank < nfa->letters->len; rank++)
    first_of_rank[rank] = NO_ARC;
  reach(&self, 0);
  if (!close_subset(&self, &subset, error))
    return NULL;
  for (; subset < bw_subsets_get_count(subsets); subset++) {
    if (!add_arcs(&self, subset, error))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}
