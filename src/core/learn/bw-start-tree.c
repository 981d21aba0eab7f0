/* Puts a tree that grew in any order into its canonical one. That takes a few passes over flat
 * arrays and no walk: a state's number is its parent's, plus one, plus the sizes of the subtrees of
 * its elder siblings. */
#include "core/learn/bw-start-tree.h"

#include "core/bw-table-memory.h"

#define CHILDREN_TRIED_IN_TURN 128U

/* A node with all that numbering needs of it, so that the sorted list is read straight through. */
typedef struct {
  guint32 node;
  guint32 parent;
  guint32 size; /* of its subtree */
} Sibling;

G_STATIC_ASSERT(sizeof(Sibling) + sizeof(guint32) <= sizeof(BwTreeNode));

/* Lists all nodes but the root by their symbols, with a counting sort, and fills in the letters. */
static void
sort_by_symbol(BwStartTree *self, const BwTreeNode *nodes, const guint32 *descendants,
               Sibling *sorted)
{
  BwSymbol largest = 0;

  for (guint32 node = 1; node < self->n_states; node++)
    largest = MAX(largest, nodes[node].symbol);

  g_autofree guint32 *places = g_new0(guint32, largest + 1);
  guint32 place = 0;

  for (guint32 node = 1; node < self->n_states; node++) {
    if (places[nodes[node].symbol]++ == 0)
      g_array_append_val(self->letters, nodes[node].symbol);
  }
  bw_alphabet_sort(self->alphabet, self->letters);
  for (guint i = 0; i < self->letters->len; i++) {
    const BwSymbol letter = g_array_index(self->letters, BwSymbol, i);
    const guint32 count = places[letter];

    places[letter] = place;
    place += count;
  }
  for (guint32 node = 1; node < self->n_states; node++)
    sorted[places[nodes[node].symbol]++] =
        (Sibling){node, nodes[node].parent, descendants[node] + 1};
}

/* Returns the preorder number of each node. @scratch is zeroed, and as large as @nodes. */
static BwState *
number_nodes(BwStartTree *self, const BwTreeNode *nodes, const guint32 *descendants,
             gpointer scratch)
{
  guint32 *taken = scratch;
  Sibling *sorted = (Sibling *)(taken + self->n_states);
  BwState *states = BW_TABLE_NEW0(BwState, self->n_states);

  sort_by_symbol(self, nodes, descendants, sorted);
  for (guint32 i = 0; i + 1 < self->n_states; i++) {
    states[sorted[i].node] = taken[sorted[i].parent] + 1;
    taken[sorted[i].parent] += sorted[i].size;
  }
  for (guint32 node = 1; node < self->n_states; node++)
    states[node] += states[nodes[node].parent];
  return states;
}

/**
 * bw_start_tree_new:
 * @nodes: (array length=n_nodes): the root first, and every other node after its parent
 * @states_of_nodes: (out) (optional) (transfer full): the state that each node became
 *
 * Returns: (transfer full): the tree in canonical order
 */
BwStartTree *
bw_start_tree_new(BwAlphabet *alphabet, const BwTreeNode *nodes, guint32 n_nodes,
                  BwState **states_of_nodes)
{
  BwStartTree *self = g_atomic_rc_box_new0(BwStartTree);
  g_autofree guint32 *descendants = BW_TABLE_NEW0(guint32, n_nodes);

  self->alphabet = bw_alphabet_ref(alphabet);
  self->letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  self->n_states = n_nodes;
  for (guint32 node = n_nodes - 1; node > 0; node--)
    descendants[nodes[node].parent] += descendants[node] + 1;

  /* Touching fresh memory costs as much as a pass, so the nodes' own serves as scratch first. */
  gpointer room = BW_TABLE_NEW0(BwTreeNode, n_nodes);
  g_autofree BwState *states = number_nodes(self, nodes, descendants, room);

  self->nodes = room;
  self->ends = BW_TABLE_NEW0(BwState, n_nodes);
  for (guint32 node = 0; node < n_nodes; node++) {
    const BwState state = states[node];

    self->nodes[state] = nodes[node];
    self->nodes[state].parent = states[nodes[node].parent];
    self->ends[state] = state + descendants[node] + 1;
  }
  if (states_of_nodes != NULL)
    *states_of_nodes = g_steal_pointer(&states);
  return self;
}

BwStartTree *
bw_start_tree_ref(BwStartTree *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwStartTree *self = data;

  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->letters);
  g_free(self->nodes);
  g_free(self->ends);
  g_free(self->twins);
}

void
bw_start_tree_unref(BwStartTree *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

/* Bisects the children of @state from @low on. Any state in between tells by its ancestors under
 * which of them it lies. */
static BwState
bisect_children(const BwStartTree *self, BwState state, BwState low, BwSymbol symbol)
{
  for (BwState high = self->ends[state]; low < high;) {
    BwState child = low + (high - low) / 2;

    while (self->nodes[child].parent != state)
      child = self->nodes[child].parent;
    if (self->nodes[child].symbol == symbol)
      return child;
    if (bw_alphabet_compare(self->alphabet, self->nodes[child].symbol, symbol) < 0)
      low = self->ends[child];
    else
      high = child;
  }
  return BW_NO_STATE;
}

/* The child of @state that @symbol leads to, or BW_NO_STATE. */
BwState
bw_start_tree_find_child(const BwStartTree *self, BwState state, BwSymbol symbol)
{
  guint n_tried = 0;

  if (symbol == BW_NO_SYMBOL)
    return BW_NO_STATE;
  BW_FOR_EACH_CHILD (child, self, state) {
    if (self->nodes[child].symbol == symbol)
      return child;
    if (++n_tried == CHILDREN_TRIED_IN_TURN)
      return bisect_children(self, state, child, symbol);
  }
  return BW_NO_STATE;
}
