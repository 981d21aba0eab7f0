/* Runs the Glushkov automaton, whose states are places in the expression, on all paths at once.
 * Each state that is reached remembers where from, so that one path can be read backwards. */
#include "core/automata/bw-tracer.h"

#include "core/automata/bw-glushkov.h"

typedef struct {
  BwState state;
  guint node;
  guint before; /* the index of a visit */
} Visit;

struct BwTracer {
  const BwExpression *expression;
  BwAutomaton *places; /* its letters are the indices of nodes */
  GArray *visits;
  gboolean *is_ordered; /* by state: its arcs read single letters, each above the last */
  guint64 *seen_at;     /* by state: the clock when it was last reached */
  guint64 clock;
};

static BwSymbol
get_letter(const BwTracer *self, const BwArc *arc)
{
  return bw_expression_get_root(self->expression)[arc->symbol].symbol;
}

static gboolean
are_ordered(const BwTracer *self, BwArcs out)
{
  for (guint i = 0; i < out.n_arcs; i++) {
    if (get_letter(self, &out.arcs[i]) >= BW_FIRST_CLASS ||
        (i > 0 && get_letter(self, &out.arcs[i]) <= get_letter(self, &out.arcs[i - 1])))
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_tracer_new:
 *
 * Returns: (transfer full) (nullable): a tracer, unless the automaton is past a limit
 */
BwTracer *
bw_tracer_new(const BwExpression *expression, GError **error)
{
  g_autoptr(BwExpression) marked = bw_expression_mark(expression);
  BwAutomaton *places = bw_glushkov_new(marked, error);

  if (places == NULL)
    return NULL;

  BwTracer *self = g_new0(BwTracer, 1);
  const guint32 n_states = bw_automaton_get_n_states(places);

  *self = (BwTracer){expression, places, g_array_new(FALSE, FALSE, sizeof(Visit)),
                     g_new(gboolean, n_states), g_new0(guint64, n_states)};
  for (BwState state = 0; state < n_states; state++)
    self->is_ordered[state] = are_ordered(self, bw_automaton_get_arcs(places, state));
  return self;
}

void
bw_tracer_free(BwTracer *self)
{
  bw_automaton_unref(self->places);
  g_array_unref(self->visits);
  g_free(self->is_ordered);
  g_free(self->seen_at);
  g_free(self);
}

static gboolean
reads(const BwTracer *self, guint node, BwSymbol symbol)
{
  const BwSymbol own = bw_expression_get_root(self->expression)[node].symbol;
  const GArray *ranges = bw_alphabet_get_class(self->expression->alphabet, own);

  return ranges != NULL ? bw_ranges_contain(ranges, symbol) : own == symbol;
}

/* The arcs of @state that may read @symbol. A choice can have thousands of letters. */
static BwArcs
find_candidates(const BwTracer *self, BwState state, BwSymbol symbol)
{
  BwArcs out = bw_automaton_get_arcs(self->places, state);

  while (self->is_ordered[state] && out.n_arcs > 1) {
    const guint half = (guint)out.n_arcs / 2;

    if (get_letter(self, &out.arcs[half]) <= symbol)
      out.arcs += half;
    out.n_arcs -= half;
  }
  return out;
}

/* Follows @symbol from the visits that begin at @first. Returns where the new ones begin. */
static guint
step(BwTracer *self, guint first, BwSymbol symbol)
{
  const guint end = self->visits->len;

  self->clock++;
  for (guint i = first; i < end; i++) {
    const BwArcs out = find_candidates(self, g_array_index(self->visits, Visit, i).state, symbol);

    for (const BwArc *arc = out.arcs; arc < out.arcs + out.n_arcs; arc++) {
      if (self->seen_at[arc->target] != self->clock && reads(self, arc->symbol, symbol)) {
        const Visit visit = {arc->target, arc->symbol, i};

        self->seen_at[arc->target] = self->clock;
        g_array_append_val(self->visits, visit);
      }
    }
  }
  return end;
}

/* Fills @readers along a path to one of the visits from @first on: a final one, if @is_whole. */
static gboolean
retrace(const BwTracer *self, guint first, guint n_read, gboolean is_whole, GArray *readers)
{
  const Visit *visits = &g_array_index(self->visits, Visit, 0);
  guint last = first;
  gboolean matches = FALSE;

  for (guint i = first; is_whole && !matches && i < self->visits->len; i++) {
    matches = bw_automaton_is_final(self->places, visits[i].state);
    last = matches ? i : last;
  }
  g_array_set_size(readers, n_read);
  for (; n_read > 0; last = visits[last].before)
    g_array_index(readers, guint, --n_read) = visits[last].node;
  return matches;
}

/**
 * bw_tracer_trace:
 * @text: @length bytes of valid UTF-8
 * @readers: (element-type guint): set to the index of a node for each character, as far as @text
 *   begins some word of the expression
 *
 * Returns: whether @text matches
 */
gboolean
bw_tracer_trace(BwTracer *self, const char *text, gsize length, GArray *readers)
{
  const char *end = text + length;
  guint first = 0;
  guint n_read = 0;

  g_array_append_vals(g_array_set_size(self->visits, 0), &(Visit){0}, 1);
  for (; text < end; text = g_utf8_next_char(text), n_read++) {
    const guint next = step(self, first, g_utf8_get_char(text));

    if (next == self->visits->len)
      break;
    first = next;
  }
  return retrace(self, first, n_read, text == end, readers);
}

/* Like bw_tracer_trace(), for a word over the expression's own alphabet. */
gboolean
bw_tracer_trace_word(BwTracer *self, BwWord word, GArray *readers)
{
  guint first = 0;
  guint n_read = 0;

  g_array_append_vals(g_array_set_size(self->visits, 0), &(Visit){0}, 1);
  for (gsize block = 0; block < word.n_blocks; block++) {
    for (guint32 i = 0; i < word.blocks[block].length; i++, n_read++) {
      const guint next = step(self, first, word.blocks[block].symbol);

      if (next == self->visits->len)
        return retrace(self, first, n_read, FALSE, readers);
      first = next;
    }
  }
  return retrace(self, first, n_read, TRUE, readers);
}
