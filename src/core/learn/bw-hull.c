/* The start tree of all the words of a regular language (Fernau, §5.4.3), by a subset construction
 * that reads a block at a time. A node stands for the states of the DFA in which its block may end.
 * Nodes with the same states and letter have the same children, which are worked out only once.
 *
 * A spectrum is the lengths of the paths, along one letter, from the parent's states to the node's.
 * One breadth-first search gives the shortest. Any other differs from it by detours, one for each
 * arc to a state that was reached before, and by a farther end: their gcd is the period. */
#include "core/learn/bw-hull.h"

#include "core/automata/bw-automaton-private.h"
#include "core/automata/bw-operations.h"
#include "core/automata/bw-subsets.h"
#include "core/bw-error.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

typedef struct {
  guint32 first;
  guint32 end;
} Children;

typedef struct {
  const BwAutomaton *dfa;
  GArray *nodes;
  GArray *subsets_of_nodes;
  BwSubsets *subsets; /* of states; a last member, numbered after them, is the letter */
  GArray *children;   /* by subset, of its first node */
  guint32 *lengths;   /* by state, of the shortest block that leads there; 0 between searches */
  BwState *queue;
  guint32 n_queued;
  guint64 steps;
} Hull;

/* Whether a block of @symbol can end in @state. */
static gboolean
ends_block(const BwAutomaton *dfa, BwState state, BwSymbol symbol)
{
  const BwArcs arcs = bw_automaton_get_arcs(dfa, state);

  return dfa->is_final[state] || arcs.n_arcs > 1 || arcs.arcs[0].symbol != symbol;
}

static void
reach(Hull *self, BwTreeNode *node, BwState state, guint32 length)
{
  if (self->lengths[state] > 0) {
    node->period = bw_gcd(node->period, length - self->lengths[state]);
    return;
  }
  self->lengths[state] = length;
  self->queue[self->n_queued++] = state;
}

/* Searches on from the queued states, and adds @node with what is found. Returns how many
 * states that were. */
static guint32
add_node(Hull *self, BwTreeNode node, guint32 rank)
{
  for (guint32 i = 0; i < self->n_queued; i++) {
    const BwState state = self->queue[i];
    const BwState next = bw_dfa_step(self->dfa, state, node.symbol);
    const guint32 length = self->lengths[state];

    if (ends_block(self->dfa, state, node.symbol)) {
      node.shortest = node.shortest > 0 ? node.shortest : length;
      node.period = bw_gcd(node.period, length - node.shortest);
      node.is_final |= self->dfa->is_final[state] != 0;
      bw_subsets_add_member(self->subsets, state);
    }
    if (next != BW_NO_STATE)
      reach(self, &node, next, length + 1);
  }
  bw_subsets_add_member(self->subsets, self->dfa->n_states + rank);

  const guint32 subset = bw_subsets_end(self->subsets);
  const guint32 n_reached = self->n_queued;

  g_array_append_val(self->nodes, node);
  g_array_append_val(self->subsets_of_nodes, subset);
  while (self->n_queued > 0)
    self->lengths[self->queue[--self->n_queued]] = 0;
  return n_reached;
}

static int
compare_ranks(gconstpointer a, gconstpointer b, gpointer data)
{
  const guint32 *ranks = data;

  return (int)ranks[*(const guint32 *)a] - (int)ranks[*(const guint32 *)b];
}

/* The arcs with which a block after that of @parent may begin, by their letters. */
static GArray *
list_first_arcs(const Hull *self, guint32 parent, guint32 subset)
{
  const BwSymbol symbol = g_array_index(self->nodes, BwTreeNode, parent).symbol;
  GArray *arcs = g_array_new(FALSE, FALSE, sizeof(guint32));
  guint32 n_members = 0;
  const BwState *members = bw_subsets_get(self->subsets, subset, &n_members);

  for (guint32 i = 0; i < n_members && members[i] < self->dfa->n_states; i++) {
    BW_FOR_EACH_ARC (arc, self->dfa, members[i]) {
      if (self->dfa->arcs[arc].symbol != symbol)
        g_array_append_val(arcs, arc);
    }
  }
  g_array_sort_with_data(arcs, compare_ranks, self->dfa->ranks);
  return arcs;
}

static gboolean
find_children(Hull *self, guint32 parent, guint32 subset, GError **error)
{
  g_autoptr(GArray) list = list_first_arcs(self, parent, subset);
  const guint32 *arcs = &g_array_index(list, guint32, 0);
  Children children = {self->nodes->len};

  for (guint i = 0; i < list->len;) {
    const guint32 rank = self->dfa->ranks[arcs[i]];
    BwTreeNode node = {.symbol = self->dfa->arcs[arcs[i]].symbol, .parent = parent};
    const guint first = i;

    for (; i < list->len && self->dfa->ranks[arcs[i]] == rank; i++)
      reach(self, &node, self->dfa->arcs[arcs[i]].target, 1);
    if (!bw_spend_steps(&self->steps, i - first + add_node(self, node, rank), error))
      return FALSE;
  }
  children.end = self->nodes->len;
  g_array_append_val(self->children, children);
  return TRUE;
}

static void
copy_children(Hull *self, guint32 parent, Children children)
{
  for (guint32 child = children.first; child < children.end; child++) {
    BwTreeNode node = g_array_index(self->nodes, BwTreeNode, child);
    const guint32 subset = g_array_index(self->subsets_of_nodes, guint32, child);

    node.parent = parent;
    g_array_append_val(self->nodes, node);
    g_array_append_val(self->subsets_of_nodes, subset);
  }
}

static gboolean
grow(Hull *self, GError **error)
{
  for (guint32 node = 0; node < self->nodes->len; node++) {
    const guint32 subset = g_array_index(self->subsets_of_nodes, guint32, node);

    if (subset < self->children->len)
      copy_children(self, node, g_array_index(self->children, Children, subset));
    else if (!find_children(self, node, subset, error))
      return FALSE;
    if (self->nodes->len > BW_MAX_AUTOMATON_STATES) {
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                  _("The hull would have more than the limit of %u states"),
                  BW_MAX_AUTOMATON_STATES);
      return FALSE;
    }
    if (!bw_spend_steps(&self->steps, 1, error))
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_hull_new:
 *
 * Returns: (transfer full) (nullable): the start tree of all words of @dfa, which `sl` reads as the
 *   least SL language that has them; %NULL with BW_ERROR_INPUT if there is none
 */
BwStartTree *
bw_hull_new(const BwAutomaton *dfa, GError **error)
{
  if (!bw_has_bounded_blocks(dfa)) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("There is no hull: the words have any number of blocks, so no simple "
                          "looping language holds them all"));
    return NULL;
  }

  g_autofree BwState *scratch = g_new(BwState, dfa->n_states);
  g_autoptr(BwAutomaton) useful = bw_trim(dfa, scratch);
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(BwTreeNode));
  g_autoptr(GArray) subsets_of_nodes = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_autoptr(BwSubsets) subsets = bw_subsets_new(useful->n_states + useful->letters->len);
  g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Children));
  g_autofree guint32 *lengths = g_new0(guint32, useful->n_states);
  Hull self = {useful, nodes, subsets_of_nodes, subsets, children, lengths, scratch};
  const BwTreeNode root = {.symbol = BW_NO_SYMBOL, .is_final = useful->is_final[0] != 0};

  bw_subsets_add_member(subsets, 0);

  const guint32 start = bw_subsets_end(subsets);

  g_array_append_val(nodes, root);
  g_array_append_val(subsets_of_nodes, start);
  if (!grow(&self, error))
    return NULL;
  return bw_start_tree_new(dfa->alphabet, &g_array_index(nodes, BwTreeNode, 0), nodes->len, NULL);
}
