/* The DFA of an isolating language's ordered strings (Theorem 4, made exact). Each maximal stretch
 * of its DFA within one clique is replaced by the ordered strings of its monomials. Those are
 * finitely many, and the multiples of a few. A path longer than the DFA has states repeats one, so
 * the paths up to twice that long show all that have multiples. */
#include "core/query/bw-cliques-private.h"

/* A state of the language's DFA, and the degrees of the letters that were read but not yet written.
 * Only as many of them count as there are commuting letters. */
typedef struct {
  BwState state;
  guint32 length;
  guint32 degrees[BW_MAX_COMMUTING];
} Spot;

typedef struct {
  const BwCliques *cliques;
  const BwAutomaton *dfa;
  BwAutomatonBuilder *nfa;
  guint32 n_states;
  GError **error;
} Builder;

/* The spots that can be reached within a clique, each once. */
typedef struct {
  GPtrArray *spots;
  GHashTable *numbers;
} Walk;

static void
clear_walk(Walk *walk)
{
  g_ptr_array_unref(walk->spots);
  g_hash_table_unref(walk->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, clear_walk)

static Walk
new_walk(void)
{
  return (Walk){g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                g_hash_table_new(g_bytes_hash, g_bytes_equal)};
}

static gsize
get_spot_size(const Builder *self)
{
  return G_STRUCT_OFFSET(Spot, degrees) + self->cliques->letters->len * sizeof(guint32);
}

/* Each spot has a state of the NFA, so that its limit bounds the walk too. */
static BwState
visit(const Builder *self, Walk *walk, const Spot *spot)
{
  g_autoptr(GBytes) key = g_bytes_new(spot, get_spot_size(self));
  gpointer number = NULL;

  if (!g_hash_table_lookup_extended(walk->numbers, key, NULL, &number)) {
    number = GUINT_TO_POINTER(bw_automaton_builder_add_state(self->nfa, FALSE));
    g_hash_table_insert(walk->numbers, key, number);
    g_ptr_array_add(walk->spots, g_steal_pointer(&key));
  }
  return GPOINTER_TO_UINT(number);
}

static Spot
get_spot(const Builder *self, const Walk *walk, guint index)
{
  Spot spot = {0};

  memcpy(&spot, g_bytes_get_data(g_ptr_array_index(walk->spots, index), NULL), get_spot_size(self));
  return spot;
}

/* Being in @state after a monomial of @clique, which is named by one of its places, or after none.
 */
static BwState
get_rest(const Builder *self, BwState state, BwLetterSet clique)
{
  return state + self->n_states * (clique != 0 ? 1 + (guint32)__builtin_ctzll(clique) : 0);
}

static gboolean
can_leave(const Builder *self, BwState state, BwLetterSet clique)
{
  const BwArcs arcs = bw_automaton_get_arcs(self->dfa, state);

  for (guint i = 0; i < arcs.n_arcs; i++) {
    if (bw_cliques_get_clique(self->cliques, arcs.arcs[i].symbol) != clique)
      return TRUE;
  }
  return bw_automaton_is_final(self->dfa, state);
}

static void
add_path(const Builder *self, BwState from, const guint32 *degrees, BwState to)
{
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  bw_monomial_append(self->cliques, degrees, blocks);
  for (guint i = 0; i < blocks->len; i++) {
    for (guint32 left = g_array_index(blocks, BwBlock, i).length; left > 0; left--) {
      const BwState next = bw_automaton_builder_add_state(self->nfa, FALSE);

      bw_automaton_builder_add_arc(self->nfa, from, g_array_index(blocks, BwBlock, i).symbol, next);
      from = next;
    }
  }
  bw_automaton_builder_add_arc(self->nfa, from, BW_LAMBDA, to);
}

static gboolean
read_letter(const Builder *self, Spot *spot, BwArc arc, BwLetterSet clique)
{
  const int place = bw_cliques_find(self->cliques, arc.symbol);

  if (place < 0 || self->cliques->cliques[place] != clique)
    return FALSE;
  spot->state = arc.target;
  spot->length++;
  spot->degrees[place]++;
  return TRUE;
}

static gboolean
take_unit(const Builder *self, Spot *spot, const Spot *unit)
{
  for (guint place = 0; place < self->cliques->letters->len; place++) {
    if (spot->degrees[place] < unit->degrees[place])
      return FALSE;
  }
  for (guint place = 0; place < self->cliques->letters->len; place++)
    spot->degrees[place] -= unit->degrees[place];
  spot->length -= unit->length;
  return TRUE;
}

/* Reads silently, and writes @unit whenever that many letters have been read. Every cycle on the
 * way is a multiple of it, so no more letters than there are states can be waiting. */
static gboolean
add_multiples(const Builder *self, BwState entry, BwState start, BwLetterSet clique,
              const Spot *unit)
{
  g_auto(Walk) walk = new_walk();

  bw_automaton_builder_add_arc(self->nfa, entry, BW_LAMBDA, visit(self, &walk, &(Spot){start}));
  for (guint i = 0; i < walk.spots->len && bw_automaton_builder_check(self->nfa, self->error);
       i++) {
    const Spot spot = get_spot(self, &walk, i);
    const BwState from = visit(self, &walk, &spot);
    const BwArcs arcs = bw_automaton_get_arcs(self->dfa, spot.state);

    for (guint k = 0; k < arcs.n_arcs && spot.length <= self->n_states + unit->length; k++) {
      Spot next = spot;

      if (!read_letter(self, &next, arcs.arcs[k], clique))
        continue;
      if (!take_unit(self, &next, unit)) {
        bw_automaton_builder_add_arc(self->nfa, from, BW_LAMBDA, visit(self, &walk, &next));
        continue;
      }
      add_path(self, from, unit->degrees, visit(self, &walk, &next));
      if (next.length == 0)
        add_path(self, from, unit->degrees, get_rest(self, next.state, clique));
    }
    if (i + 1 == walk.spots->len)
      return TRUE;
  }
  return FALSE;
}

static Spot
get_unit(const Builder *self, Spot spot)
{
  const guint32 divisor = MAX(bw_monomial_get_divisor(self->cliques, spot.degrees), 1);

  spot.state = 0;
  spot.length /= divisor;
  for (guint place = 0; place < self->cliques->letters->len; place++)
    spot.degrees[place] /= divisor;
  return spot;
}

static gboolean
add_stretches(const Builder *self, BwState entry, BwState start, BwLetterSet clique)
{
  g_auto(Walk) walk = new_walk();
  g_auto(Walk) units = new_walk();

  visit(self, &walk, &(Spot){start});
  for (guint i = 0; i < walk.spots->len; i++) {
    const Spot spot = get_spot(self, &walk, i);
    const BwArcs arcs = bw_automaton_get_arcs(self->dfa, spot.state);

    for (guint k = 0; k < arcs.n_arcs && spot.length < 2 * self->n_states; k++) {
      Spot next = spot;

      if (read_letter(self, &next, arcs.arcs[k], clique))
        visit(self, &walk, &next);
    }
    if (!bw_automaton_builder_check(self->nfa, self->error))
      return FALSE;
  }
  /* The longest come first, so the units with multiples are known before the short monomials. */
  for (guint i = walk.spots->len; i-- > 1;) {
    const Spot spot = get_spot(self, &walk, i);
    const Spot unit = get_unit(self, spot);
    g_autoptr(GBytes) key = g_bytes_new(&unit, get_spot_size(self));

    if (!can_leave(self, spot.state, clique) || g_hash_table_contains(units.numbers, key))
      continue;
    if (spot.length > self->n_states) {
      visit(self, &units, &unit);
      if (!add_multiples(self, entry, start, clique, &unit))
        return FALSE;
    } else {
      add_path(self, entry, spot.degrees, get_rest(self, spot.state, clique));
    }
    if (!bw_automaton_builder_check(self->nfa, self->error))
      return FALSE;
  }
  return TRUE;
}

/* Lets @entry follow @state after anything but a monomial of @clique. */
static void
allow_after_others(const Builder *self, BwState state, BwLetterSet clique, BwState entry)
{
  bw_automaton_builder_add_arc(self->nfa, state, BW_LAMBDA, entry);
  for (guint place = 0; place < self->cliques->letters->len; place++) {
    if (self->cliques->cliques[place] != clique)
      bw_automaton_builder_add_arc(self->nfa, get_rest(self, state, self->cliques->cliques[place]),
                                   BW_LAMBDA, entry);
  }
}

/* How a state is reached. A stretch cannot begin where only its own clique leads. */
typedef struct {
  BwLetterSet by_cliques;
  gboolean otherwise;
} Arrivals;

static gboolean
add_ways_on(const Builder *self, BwState state, Arrivals arrivals)
{
  const BwArcs arcs = bw_automaton_get_arcs(self->dfa, state);
  BwLetterSet done = 0;

  for (guint i = 0; i < arcs.n_arcs; i++) {
    const BwLetterSet clique = bw_cliques_get_clique(self->cliques, arcs.arcs[i].symbol);

    if ((clique & done) != 0 ||
        (clique != 0 && arrivals.by_cliques == clique && !arrivals.otherwise))
      continue;
    done |= clique;

    const BwState entry = bw_automaton_builder_add_state(self->nfa, FALSE);

    allow_after_others(self, state, clique, entry);
    if (clique == 0)
      bw_automaton_builder_add_arc(self->nfa, entry, arcs.arcs[i].symbol, arcs.arcs[i].target);
    else if (!add_stretches(self, entry, state, clique))
      return FALSE;
  }
  return bw_automaton_builder_check(self->nfa, self->error);
}

/**
 * bw_ordered_dfa_new: (skip)
 * @dfa: the minimal DFA of an isolating expression, read as strings
 *
 * Returns: (transfer full) (nullable): the minimal DFA of the ordered strings of its traces
 */
BwAutomaton *
bw_ordered_dfa_new(const BwCliques *self, const BwAutomaton *dfa, GError **error)
{
  g_autoptr(BwAutomatonBuilder) nfa = bw_automaton_builder_new(bw_automaton_get_alphabet(dfa));
  const Builder builder = {self, dfa, nfa, bw_automaton_get_n_states(dfa), error};
  g_autofree Arrivals *arrivals = g_new0(Arrivals, MAX(builder.n_states, 1));

  arrivals[0].otherwise = TRUE;
  for (BwState state = 0; state < builder.n_states; state++) {
    const BwArcs arcs = bw_automaton_get_arcs(dfa, state);

    for (guint i = 0; i < arcs.n_arcs; i++) {
      const BwLetterSet clique = bw_cliques_get_clique(self, arcs.arcs[i].symbol);

      arrivals[arcs.arcs[i].target].by_cliques |= clique;
      arrivals[arcs.arcs[i].target].otherwise |= clique == 0;
    }
  }
  for (guint64 i = 0; i < (guint64)builder.n_states * (self->letters->len + 1); i++)
    bw_automaton_builder_add_state(nfa,
                                   bw_automaton_is_final(dfa, (BwState)(i % builder.n_states)));
  for (BwState state = 0; state < builder.n_states; state++) {
    if (!add_ways_on(&builder, state, arrivals[state]))
      return NULL;
  }

  g_autoptr(BwAutomaton) spelled = bw_automaton_builder_finish(nfa);
  g_autoptr(BwAutomaton) deterministic = bw_determinize(spelled, error);

  return deterministic != NULL ? bw_minimize(deterministic, NULL, error) : NULL;
}
