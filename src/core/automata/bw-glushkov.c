/* The Glushkov automaton (Fernau, §2.2) has a state for each position of a letter. In Thompson's
 * automaton for the marked expression the positions are the arcs that read something, and one
 * follows another if λ arcs join them. */
#include "core/automata/bw-glushkov.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-buckets.h"
#include "core/automata/bw-operations.h"

typedef struct {
  const BwNode *nodes;
  const BwAutomaton *marked;
  BwAutomatonBuilder *builder;
  BwState *positions; /* by arc */
  BwState *seen_from; /* by state: the last position whose search got there, plus 1 */
  BwState *queue;
  guint64 steps;
} Construction;

/* Returns the useful part of an NFA for @expression, in which a letter is the index of its node. */
static BwAutomaton *
mark(const BwExpression *expression, GError **error)
{
  g_autoptr(BwExpression) marked = bw_expression_mark(expression);
  g_autoptr(BwAutomaton) nfa = bw_nfa_of_expression(marked, error);

  if (nfa == NULL)
    return NULL;

  g_autofree BwState *new_states = g_new(BwState, nfa->n_states);

  return bw_trim(nfa, new_states);
}

/* Joins @position to those that λ arcs lead to from @start. */
static gboolean
add_followers(Construction *self, BwState position, BwState start, GError **error)
{
  const BwAutomaton *marked = self->marked;
  guint32 n_queued = 1;
  guint64 steps = 0;

  self->queue[0] = start;
  self->seen_from[start] = position + 1;
  for (guint32 i = 0; i < n_queued; i++) {
    if (marked->is_final[self->queue[i]])
      bw_automaton_builder_set_final(self->builder, position);
    BW_FOR_EACH_ARC (index, marked, self->queue[i]) {
      const BwArc arc = marked->arcs[index];

      steps++;
      if (arc.symbol != BW_LAMBDA) {
        bw_automaton_builder_add_arc(self->builder, position, self->nodes[arc.symbol].symbol,
                                     self->positions[index]);
      } else if (self->seen_from[arc.target] != position + 1) {
        self->seen_from[arc.target] = position + 1;
        self->queue[n_queued++] = arc.target;
      }
    }
  }
  return bw_spend_steps(&self->steps, steps, error) &&
         bw_automaton_builder_check(self->builder, error);
}

/**
 * bw_glushkov_new:
 *
 * Counts are written out, a{2,4} as aa(aa?)?, and positions that no word uses are left out.
 *
 * Returns: (transfer full) (nullable): the automaton. Its states after the start are the letters
 *   of @expression from left to right, the copies of each side by side.
 */
BwAutomaton *
bw_glushkov_new(const BwExpression *expression, GError **error)
{
  g_autoptr(BwAutomaton) marked = mark(expression, error);

  if (marked == NULL)
    return NULL;

  const guint32 lambda = marked->letters->len;
  g_auto(BwBuckets) arcs = bw_buckets_sort(marked->ranks, NULL, marked->n_arcs, lambda + 1);
  const guint32 n_positions = arcs.starts[lambda];
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(expression->alphabet);
  g_autofree BwState *positions = g_new0(BwState, marked->n_arcs + 1);
  g_autofree BwState *seen_from = g_new0(BwState, marked->n_states);
  g_autofree BwState *queue = g_new0(BwState, marked->n_states);
  Construction self = {
      bw_expression_get_root(expression), marked, builder, positions, seen_from, queue};

  bw_automaton_builder_add_state(builder, FALSE);
  for (guint32 i = 0; i < n_positions; i++)
    positions[arcs.items[i]] = bw_automaton_builder_add_state(builder, FALSE);
  for (BwState state = 0; state <= n_positions; state++) {
    if (!add_followers(&self, state, state > 0 ? marked->arcs[arcs.items[state - 1]].target : 0,
                       error))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}

/* @entries has the arc by which a search from the start came to each state. */
static GArray *
spell_path(const BwAutomaton *automaton, const guint32 *entries, BwState end)
{
  g_autoptr(GArray) backwards = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  for (BwState state = end; state != 0; state = automaton->sources[entries[state]])
    g_array_append_val(backwards, automaton->arcs[entries[state]].symbol);
  for (guint i = backwards->len; i > 0; i--)
    bw_blocks_append(blocks, g_array_index(backwards, BwSymbol, i - 1), 1);
  return blocks;
}

/**
 * bw_find_ambiguity:
 *
 * Returns: (transfer full): the first place, by the length of the word before it, where @glushkov
 *   is not deterministic. Its expression is 1-unambiguous if there is none.
 */
BwAmbiguity
bw_find_ambiguity(const BwAutomaton *glushkov)
{
  g_autofree guint32 *entries = g_new0(guint32, glushkov->n_states);
  g_autofree guint8 *is_seen = g_new0(guint8, glushkov->n_states);
  g_autofree BwState *queue = g_new0(BwState, glushkov->n_states);
  guint32 n_queued = 1;

  for (guint32 i = 0; i < n_queued; i++) {
    BW_FOR_EACH_ARC (index, glushkov, queue[i]) {
      const BwArc *arc = &glushkov->arcs[index];

      if (index > glushkov->first_arcs[queue[i]] && arc[-1].symbol == arc->symbol)
        return (BwAmbiguity){spell_path(glushkov, entries, queue[i]),
                             arc->symbol,
                             {MIN(arc[-1].target, arc->target), MAX(arc[-1].target, arc->target)}};
      if (!is_seen[arc->target]) {
        is_seen[arc->target] = TRUE;
        entries[arc->target] = index;
        queue[n_queued++] = arc->target;
      }
    }
  }
  return (BwAmbiguity){0};
}

void
bw_ambiguity_clear(BwAmbiguity *self)
{
  g_clear_pointer(&self->before, g_array_unref);
}
