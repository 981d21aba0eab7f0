/* A backtracking engine takes the first match in the order of the alternatives, not the longest.
 * Without an anchor at the end it so finds only "on" in "once", for on|once. Putting the longest
 * alternative first nearly always helps. Whether it has is seen by running two paths through the
 * Glushkov automaton side by side: the preferred one must never end while the other goes on. */
#include "core/automata/bw-greed.h"

#include "core/automata/bw-glushkov.h"

#define MOST_STEPS 5000000U

typedef struct {
  guint node;
  guint32 longest;
  gboolean may_be_empty;
} Extent;

typedef struct {
  BwArc preferred;
  BwArc other;
} Pair;

typedef struct {
  const BwExpression *expression;
  const BwAutomaton *places;
  GArray *pairs;
  GHashTable *seen;
  guint steps;
} Race;

static Extent *
measure(const BwExpression *expression)
{
  const BwNode *nodes = bw_expression_get_root(expression);
  Extent *extents = g_new0(Extent, expression->nodes->len);

  for (guint i = expression->nodes->len; i-- > 0;) {
    const gboolean is_choice = nodes[i].kind == BW_NODE_CHOICE;
    gboolean may_be_empty =
        nodes[i].kind == BW_NODE_SEQUENCE || nodes[i].kind == BW_NODE_EMPTY_WORD;
    guint64 longest = nodes[i].kind == BW_NODE_SYMBOL;

    for (const BwNode *child = nodes + i + 1; child < bw_node_skip(nodes + i);
         child = bw_node_skip(child)) {
      const Extent part = extents[child - nodes];

      longest = MIN(is_choice ? MAX(longest, part.longest) : longest + part.longest, BW_UNBOUNDED);
      may_be_empty =
          is_choice ? may_be_empty || part.may_be_empty : may_be_empty && part.may_be_empty;
    }
    extents[i] = (Extent){i, (guint32)MIN(longest * nodes[i].repeat.max, BW_UNBOUNDED),
                          may_be_empty || nodes[i].repeat.min == 0};
  }
  return extents;
}

static int
compare_extents(gconstpointer a, gconstpointer b)
{
  const Extent *first = a;
  const Extent *second = b;

  if (first->may_be_empty != second->may_be_empty)
    return first->may_be_empty - second->may_be_empty;
  return (first->longest < second->longest) - (first->longest > second->longest);
}

/**
 * bw_put_longest_first:
 *
 * Returns: (transfer full): a copy with its alternatives by falling length, the empty word last
 */
BwExpression *
bw_put_longest_first(const BwExpression *expression)
{
  const BwNode *nodes = bw_expression_get_root(expression);
  BwExpression *copy = bw_expression_new(expression->alphabet, expression->nodes->len);
  g_autofree Extent *extents = measure(expression);
  g_autofree guint *places = g_new0(guint, expression->nodes->len);
  g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Extent));

  g_array_set_size(copy->nodes, expression->nodes->len);
  for (guint i = 0; i < expression->nodes->len; i++) {
    g_array_index(copy->nodes, BwNode, places[i]) = nodes[i];
    g_array_set_size(children, 0);
    for (const BwNode *child = nodes + i + 1; child < bw_node_skip(nodes + i);
         child = bw_node_skip(child))
      g_array_append_val(children, extents[child - nodes]);
    if (nodes[i].kind == BW_NODE_CHOICE)
      g_array_sort(children, compare_extents);
    for (guint j = 0, place = places[i] + 1; j < children->len; j++) {
      const BwNode *child = nodes + g_array_index(children, Extent, j).node;

      places[child - nodes] = place;
      place += (guint)(bw_node_skip(child) - child);
    }
  }
  return copy;
}

/* Whether an alternative that can match nothing stands before one that can match something. */
static gboolean
prefers_nothing(const BwExpression *expression)
{
  const BwNode *nodes = bw_expression_get_root(expression);
  g_autofree Extent *extents = measure(expression);

  for (const BwNode *node = nodes; node < bw_node_skip(nodes); node++) {
    for (const BwNode *child = node + 1;
         node->kind == BW_NODE_CHOICE && bw_node_skip(child) < bw_node_skip(node);
         child = bw_node_skip(child)) {
      if (extents[child - nodes].may_be_empty && extents[bw_node_skip(child) - nodes].longest > 0)
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
share_character(const BwExpression *expression, BwSymbol first_node, BwSymbol second_node)
{
  const BwSymbol first = bw_expression_get_root(expression)[first_node].symbol;
  const BwSymbol second = bw_expression_get_root(expression)[second_node].symbol;

  if (MAX(first, second) < BW_FIRST_CLASS)
    return first == second;

  g_autoptr(GArray) both = bw_alphabet_copy_characters(expression->alphabet, first);
  g_autoptr(GArray) others = bw_alphabet_copy_characters(expression->alphabet, second);
  const guint sum = bw_ranges_count(both) + bw_ranges_count(others);

  bw_ranges_add_all(both, others);
  return bw_ranges_count(both) < sum;
}

static void
add_pair(Race *self, BwArc preferred, BwArc other)
{
  const Pair pair = {preferred, other};
  const guint64 key = (guint64)preferred.target << 32 | other.target;

  if (preferred.target != other.target && !g_hash_table_contains(self->seen, &key) &&
      share_character(self->expression, preferred.symbol, other.symbol)) {
    g_hash_table_add(self->seen, g_memdup2(&key, sizeof key));
    g_array_append_val(self->pairs, pair);
  }
}

/* Where two paths part, the one to the left is preferred. If one goes round a loop, either may be.
 */
static void
follow(Race *self, Pair pair)
{
  const BwArcs firsts = bw_automaton_get_arcs(self->places, pair.preferred.target);
  const BwArcs seconds = bw_automaton_get_arcs(self->places, pair.other.target);

  for (const BwArc *a = firsts.arcs; a < firsts.arcs + firsts.n_arcs; a++) {
    for (const BwArc *b = seconds.arcs;
         b < seconds.arcs + seconds.n_arcs && ++self->steps < MOST_STEPS; b++) {
      if (pair.preferred.target != pair.other.target || a->symbol <= b->symbol ||
          (pair.other.target > 0 && b->symbol <= pair.other.symbol))
        add_pair(self, *a, *b);
    }
  }
}

/**
 * bw_may_stop_short:
 * @expression: over characters and classes, from bw_put_longest_first()
 *
 * Returns: %FALSE if a backtracking engine is sure to find each word of @expression whole
 */
gboolean
bw_may_stop_short(const BwExpression *expression)
{
  g_autoptr(BwExpression) marked = bw_expression_mark(expression);
  g_autoptr(BwAutomaton) places = bw_glushkov_new(marked, NULL);
  g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  Race self = {expression, places, pairs, seen};

  if (places == NULL || prefers_nothing(expression))
    return TRUE;

  const guint32 n_states = bw_automaton_get_n_states(places);
  g_autofree BwArc *entries = g_new0(BwArc, n_states);

  for (BwState state = 0; state < n_states; state++) {
    const BwArcs out = bw_automaton_get_arcs(places, state);

    for (const BwArc *arc = out.arcs; arc < out.arcs + out.n_arcs; arc++)
      entries[arc->target] = *arc;
  }
  for (BwState state = 0; state < n_states; state++)
    follow(&self, (Pair){entries[state], entries[state]});
  for (guint i = 0; i < pairs->len && self.steps < MOST_STEPS; i++) {
    const Pair pair = g_array_index(pairs, Pair, i);

    if (bw_automaton_is_final(places, pair.preferred.target) &&
        bw_automaton_get_arcs(places, pair.other.target).n_arcs > 0)
      return TRUE;
    follow(&self, pair);
  }
  return self.steps >= MOST_STEPS;
}
