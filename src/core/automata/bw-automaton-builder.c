/* Collects arcs in any order, and sorts them in linear time: by target, then by letter, then by
 * source, each pass keeping the order of the one before. */
#include "core/automata/bw-automaton-private.h"

#include "core/automata/bw-buckets.h"
#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

struct BwAutomatonBuilder {
  BwAlphabet *alphabet;
  GByteArray *is_final;
  GArray *sources;
  GArray *symbols;
  GArray *targets;
};

/**
 * bw_automaton_builder_new:
 *
 * Returns: (transfer full): a builder without states
 */
BwAutomatonBuilder *
bw_automaton_builder_new(BwAlphabet *alphabet)
{
  BwAutomatonBuilder *self = g_new0(BwAutomatonBuilder, 1);

  self->alphabet = bw_alphabet_ref(alphabet);
  self->is_final = g_byte_array_new();
  self->sources = g_array_sized_new(FALSE, FALSE, sizeof(BwState), 1);
  self->symbols = g_array_sized_new(FALSE, FALSE, sizeof(BwSymbol), 1);
  self->targets = g_array_sized_new(FALSE, FALSE, sizeof(BwState), 1);
  return self;
}

void
bw_automaton_builder_free(BwAutomatonBuilder *self)
{
  bw_alphabet_unref(self->alphabet);
  g_byte_array_unref(self->is_final);
  g_array_unref(self->sources);
  g_array_unref(self->symbols);
  g_array_unref(self->targets);
  g_free(self);
}

/* States are numbered as they are added, so the first is the start. */
BwState
bw_automaton_builder_add_state(BwAutomatonBuilder *self, gboolean is_final)
{
  const guint8 flag = is_final != FALSE;

  g_byte_array_append(self->is_final, &flag, 1);
  return self->is_final->len - 1;
}

void
bw_automaton_builder_set_final(BwAutomatonBuilder *self, BwState state)
{
  self->is_final->data[state] = TRUE;
}

/* The two states may be added later. An arc that is added twice counts once. */
void
bw_automaton_builder_add_arc(BwAutomatonBuilder *self, BwState from, BwSymbol symbol, BwState to)
{
  g_array_append_val(self->sources, from);
  g_array_append_val(self->symbols, symbol);
  g_array_append_val(self->targets, to);
}

/* Whether building may go on: the automaton is within the limits, and still wanted. */
gboolean
bw_automaton_builder_check(const BwAutomatonBuilder *self, GError **error)
{
  if (self->is_final->len > BW_MAX_AUTOMATON_STATES) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The automaton would have more than the limit of %u states"),
                BW_MAX_AUTOMATON_STATES);
    return FALSE;
  }
  if (self->sources->len > BW_MAX_AUTOMATON_ARCS) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The automaton would have more than the limit of %u arcs"),
                BW_MAX_AUTOMATON_ARCS);
    return FALSE;
  }
  return !bw_is_interrupted(error);
}

static const guint32 *
get_numbers(const GArray *array)
{
  return &g_array_index(array, guint32, 0);
}

/* Fills @letters, and returns the rank of each arc's symbol. */
static guint32 *
rank_symbols(const BwAutomatonBuilder *self, GArray *letters)
{
  g_autoptr(GHashTable) ranks_by_symbol = g_hash_table_new(NULL, NULL);
  const BwSymbol *symbols = get_numbers(self->symbols);
  guint32 *ranks = g_new(guint32, self->symbols->len + 1);

  for (guint arc = 0; arc < self->symbols->len; arc++) {
    if (symbols[arc] != BW_LAMBDA &&
        g_hash_table_add(ranks_by_symbol, GUINT_TO_POINTER(symbols[arc])))
      g_array_append_val(letters, symbols[arc]);
  }
  bw_alphabet_sort(self->alphabet, letters);
  for (guint rank = 0; rank <= letters->len; rank++) {
    const BwSymbol symbol = rank < letters->len ? get_numbers(letters)[rank] : BW_LAMBDA;

    g_hash_table_insert(ranks_by_symbol, GUINT_TO_POINTER(symbol), GUINT_TO_POINTER(rank));
  }
  for (guint arc = 0; arc < self->symbols->len; arc++)
    ranks[arc] =
        GPOINTER_TO_UINT(g_hash_table_lookup(ranks_by_symbol, GUINT_TO_POINTER(symbols[arc])));
  return ranks;
}

static void
append_arc(BwAutomaton *automaton, BwState source, BwArc arc, guint32 rank)
{
  const guint32 index = automaton->n_arcs;
  const gboolean repeats_symbol =
      index > automaton->first_arcs[source] && automaton->ranks[index - 1] == rank;

  if (repeats_symbol && automaton->arcs[index - 1].target == arc.target)
    return;
  if (repeats_symbol || arc.symbol == BW_LAMBDA)
    automaton->is_deterministic = FALSE;
  automaton->arcs[index] = arc;
  automaton->sources[index] = source;
  automaton->ranks[index] = rank;
  automaton->n_arcs++;
}

static void
copy_arcs(const BwAutomatonBuilder *self, BwAutomaton *automaton)
{
  const guint32 n_arcs = self->sources->len;
  const guint32 n_states = automaton->n_states;
  const BwState *targets = get_numbers(self->targets);
  g_autofree guint32 *ranks = rank_symbols(self, automaton->letters);
  g_auto(BwBuckets) by_target = bw_buckets_sort(targets, NULL, n_arcs, n_states);
  g_auto(BwBuckets) by_rank =
      bw_buckets_sort(ranks, by_target.items, n_arcs, automaton->letters->len + 1);
  g_auto(BwBuckets) by_source =
      bw_buckets_sort(get_numbers(self->sources), by_rank.items, n_arcs, n_states);

  for (BwState state = 0; state < n_states; state++) {
    for (guint32 i = by_source.starts[state]; i < by_source.starts[state + 1]; i++) {
      const guint32 arc = by_source.items[i];

      append_arc(automaton, state, (BwArc){get_numbers(self->symbols)[arc], targets[arc]},
                 ranks[arc]);
    }
    automaton->first_arcs[state + 1] = automaton->n_arcs;
  }
}

/**
 * bw_automaton_builder_finish:
 * @self: has a state; stays as it is
 *
 * Returns: (transfer full): the automaton
 */
BwAutomaton *
bw_automaton_builder_finish(BwAutomatonBuilder *self)
{
  BwAutomaton *automaton = g_atomic_rc_box_new0(BwAutomaton);
  const gsize room = self->sources->len + 1;

  automaton->alphabet = bw_alphabet_ref(self->alphabet);
  automaton->letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  automaton->n_states = self->is_final->len;
  automaton->is_deterministic = TRUE;
  automaton->is_final = g_memdup2(self->is_final->data, automaton->n_states);
  automaton->first_arcs = g_new0(guint32, automaton->n_states + 1);
  automaton->arcs = g_new0(BwArc, room);
  automaton->sources = g_new0(BwState, room);
  automaton->ranks = g_new0(guint32, room);
  copy_arcs(self, automaton);
  return automaton;
}
