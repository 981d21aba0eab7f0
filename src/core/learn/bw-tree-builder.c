/* The incremental form of Fernau's Algorithm 1 (§5.3).
 *
 * Once a word leaves the tree, the rest of it is a chain of new nodes, which lie one after the
 * other. So a node's child is either the next node, or was the first of such a chain. Only the
 * latter arcs, at most one a word, go into a hash table. It is an open one of our own, as a lookup
 * for each block is the cost of learning, and GHashTable's calls through pointers would double it.
 *
 * Which of the two a step needs cannot be predicted. So a tree that fits the cache also keeps
 * shortcuts: guesses at a child, which are checked against the node that they name.
 */
#include "core/learn/bw-tree-builder.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/bw-table-memory.h"
#include "core/learn/bw-hypothesis.h"

#include <glib/gi18n-lib.h>

#define INITIAL_TABLE_BITS 3 /* small, as a schema has a tree for each element */
#define SHORTCUTS_A_SLOT 128U
#define SHORTCUTS_A_NODE 33U /* room for the letters of one case, and odd */
#define WORDS_ABREAST 32U
#define FEWEST_NODES_BEYOND_CACHE 50000U

typedef struct {
  guint32 parent;
  BwSymbol symbol;
  guint32 child; /* 0 in a free slot */
} Branch;

struct BwTreeBuilder {
  BwAlphabet *alphabet;
  GArray *nodes;
  Branch *branches;
  guint table_bits;
  guint32 n_branches;
  guint16 *shortcuts;
  guint32 shortcut_mask;
};

static void
allocate_tables(BwTreeBuilder *self, guint bits)
{
  const gsize n_shortcuts = MIN((gsize)SHORTCUTS_A_SLOT << bits, G_MAXUINT16 + 1U);

  self->table_bits = bits;
  self->branches = BW_TABLE_NEW0(Branch, (gsize)1 << bits);
  g_free(self->shortcuts);
  self->shortcuts = g_new0(guint16, n_shortcuts);
  self->shortcut_mask = (guint32)n_shortcuts - 1;
}

/**
 * bw_tree_builder_new:
 *
 * Returns: (transfer full): a builder that has seen no word
 */
BwTreeBuilder *
bw_tree_builder_new(BwAlphabet *alphabet)
{
  BwTreeBuilder *self = g_new0(BwTreeBuilder, 1);
  const BwTreeNode root = {.symbol = BW_NO_SYMBOL};

  self->alphabet = bw_alphabet_ref(alphabet);
  self->nodes = g_array_new(FALSE, FALSE, sizeof(BwTreeNode));
  g_array_append_val(self->nodes, root);
  allocate_tables(self, INITIAL_TABLE_BITS);
  return self;
}

void
bw_tree_builder_free(BwTreeBuilder *self)
{
  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->nodes);
  g_free(self->branches);
  g_free(self->shortcuts);
  g_free(self);
}

static inline gsize
get_first_slot(const BwTreeBuilder *self, guint32 parent, BwSymbol symbol)
{
  return ((guint64)symbol << 32 | parent) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >>
         (64 - self->table_bits);
}

/* The slot that holds this arc, or the free one where it belongs. */
static inline Branch *
find_branch(const BwTreeBuilder *self, guint32 parent, BwSymbol symbol)
{
  const gsize mask = ((gsize)1 << self->table_bits) - 1;

  for (gsize slot = get_first_slot(self, parent, symbol);; slot = (slot + 1) & mask) {
    Branch *branch = &self->branches[slot];

    if ((branch->parent == parent && branch->symbol == symbol) || branch->child == 0)
      return branch;
  }
}

/* Returns 0 if there is none. */
static inline guint32
find_child(const BwTreeBuilder *self, guint32 parent, BwSymbol symbol)
{
  const BwTreeNode *next = &g_array_index(self->nodes, BwTreeNode, parent + 1);

  if (parent + 1 == self->nodes->len)
    return 0;
  if (next->symbol == symbol && next->parent == parent)
    return parent + 1;
  return find_branch(self, parent, symbol)->child;
}

static void
add_branch(BwTreeBuilder *self, Branch branch)
{
  const gsize n_slots = (gsize)1 << self->table_bits;

  *find_branch(self, branch.parent, branch.symbol) = branch;
  if (++self->n_branches < n_slots / 8 * 5)
    return;

  g_autofree Branch *old = self->branches;

  allocate_tables(self, self->table_bits + 1);
  for (gsize slot = 0; slot < n_slots; slot++) {
    if (old[slot].child != 0)
      *find_branch(self, old[slot].parent, old[slot].symbol) = old[slot];
  }
}

static inline void
widen_spectrum(BwTreeNode *node, guint32 length)
{
  /* Most blocks change nothing. One comparison says so, as separate ones cannot be predicted. */
  if (G_LIKELY(length - node->shortest <= (node->period == 1) * (guint32)G_MAXINT32))
    return;
  node->period = bw_gcd(node->period, MAX(length, node->shortest) - MIN(length, node->shortest));
  node->shortest = MIN(node->shortest, length);
}

/* Hangs @blocks below @parent, and returns the last of the new nodes. */
static guint32
add_chain(BwTreeBuilder *self, guint32 parent, const BwBlock *blocks, guint n_blocks)
{
  const guint32 first = self->nodes->len;

  if (first != parent + 1)
    add_branch(self, (Branch){parent, blocks[0].symbol, first});
  g_array_set_size(self->nodes, first + n_blocks);
  for (guint i = 0; i < n_blocks; i++) {
    g_array_index(self->nodes, BwTreeNode, first + i) =
        (BwTreeNode){.symbol = blocks[i].symbol, .parent = parent, .shortest = blocks[i].length};
    parent = first + i;
  }
  return parent;
}

/* @rest is what the tree does not have of a word that leads to @node. */
static inline gboolean
finish_word(BwTreeBuilder *self, guint32 node, BwWord rest, guint32 *last_node, GError **error)
{
  if (rest.n_blocks > BW_MAX_TREE_STATES - self->nodes->len) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The start tree would pass the limit of %u million states"),
                BW_MAX_TREE_STATES / 1000000);
    return FALSE;
  }
  if (rest.n_blocks > 0)
    node = add_chain(self, node, rest.blocks, (guint)rest.n_blocks);
  /* A needless write of this bit would stall the next reading of the period beside it. */
  if (!g_array_index(self->nodes, BwTreeNode, node).is_final)
    g_array_index(self->nodes, BwTreeNode, node).is_final = TRUE;
  if (last_node != NULL)
    *last_node = node;
  return TRUE;
}

/**
 * bw_tree_builder_add:
 * @last_node: (out) (optional): where @word ends; bw_tree_builder_snapshot() tells its state
 *
 * Returns: %FALSE if the tree would grow past its limit; the builder is then of no further use
 */
gboolean
bw_tree_builder_add(BwTreeBuilder *self, BwWord word, guint32 *last_node, GError **error)
{
  BwTreeNode *nodes = &g_array_index(self->nodes, BwTreeNode, 0);
  guint32 node = BW_ROOT;
  gsize known = 0;

  for (; known < word.n_blocks; known++) {
    const BwBlock block = word.blocks[known];
    guint16 *shortcut =
        &self->shortcuts[(node * SHORTCUTS_A_NODE + block.symbol) & self->shortcut_mask];
    guint32 child = *shortcut;

    if (G_UNLIKELY(nodes[child].parent != node || nodes[child].symbol != block.symbol)) {
      child = find_child(self, node, block.symbol);
      if (child == 0)
        break;
      *shortcut = (guint16)child;
    }
    widen_spectrum(&nodes[child], block.length);
    node = child;
  }
  return finish_word(self, node, (BwWord){word.blocks + known, word.n_blocks - known}, last_node,
                     error);
}

/* A word on its way down. The block that led to its node has yet to be counted there. */
typedef struct {
  const BwBlock *next;
  const BwBlock *end;
  guint32 node;
  guint32 length;
  guint index;
} Walker;

/* As a call, this would seem to have no effect, and GCC would drop it. */
G_ALWAYS_INLINE static inline void
prefetch(const BwTreeBuilder *self, const Walker *walker)
{
  __builtin_prefetch(&g_array_index(self->nodes, BwTreeNode, walker->node));
  __builtin_prefetch(&g_array_index(self->nodes, BwTreeNode, walker->node + 1).parent);
  if (walker->next < walker->end)
    __builtin_prefetch(&self->branches[get_first_slot(self, walker->node, walker->next->symbol)]);
}

static inline Walker
start_walking(const BwWords *words, guint index)
{
  const BwWord word = bw_words_get(words, index);

  return (Walker){word.blocks, word.blocks + word.n_blocks, BW_ROOT, 0, index};
}

/**
 * bw_tree_builder_add_all:
 * @last_nodes: (nullable) (array): for each of @words
 *
 * Adds the words from @first up to @end. In a large tree nearly every step waits for memory, so
 * several words go down side by side, and each asks for its next step ahead of its turn.
 */
gboolean
bw_tree_builder_add_all(BwTreeBuilder *self, const BwWords *words, guint first, guint end,
                        guint32 *last_nodes, GError **error)
{
  Walker walkers[WORDS_ABREAST];
  guint n_walking = 0;

  for (; first < end && !bw_tree_builder_is_large(self); first++) {
    if (!bw_tree_builder_add(self, bw_words_get(words, first),
                             last_nodes != NULL ? &last_nodes[first] : NULL, error))
      return FALSE;
  }
  while (first < end && n_walking < WORDS_ABREAST)
    walkers[n_walking++] = start_walking(words, first++);
  for (guint turn = 0; n_walking > 0; turn = turn + 1 < n_walking ? turn + 1 : 0) {
    Walker *walker = &walkers[turn];
    const guint32 child =
        walker->next < walker->end ? find_child(self, walker->node, walker->next->symbol) : 0;

    widen_spectrum(&g_array_index(self->nodes, BwTreeNode, walker->node), walker->length);
    if (child != 0) {
      walker->node = child;
      walker->length = walker->next++->length;
      prefetch(self, walker);
      continue;
    }
    if (!finish_word(self, walker->node,
                     (BwWord){walker->next, (gsize)(walker->end - walker->next)},
                     last_nodes != NULL ? &last_nodes[walker->index] : NULL, error))
      return FALSE;
    *walker = first < end ? start_walking(words, first++) : walkers[--n_walking];
  }
  return TRUE;
}

/* Whether it pays to add words by bw_tree_builder_add_all(). */
gboolean
bw_tree_builder_is_large(const BwTreeBuilder *self)
{
  return self->nodes->len >= FEWEST_NODES_BEYOND_CACHE;
}

/* Adds one block below @parent, and returns its node. The caller bounds the size of the tree. */
guint32
bw_tree_builder_extend(BwTreeBuilder *self, guint32 parent, BwBlock block, gboolean is_final)
{
  const guint32 known = find_child(self, parent, block.symbol);
  const guint32 child = known != 0 ? known : add_chain(self, parent, &block, 1);
  BwTreeNode *node = &g_array_index(self->nodes, BwTreeNode, child);

  widen_spectrum(node, block.length);
  if (is_final)
    node->is_final = TRUE;
  return child;
}

/* Asks the memory for what bw_tree_builder_extend() will soon need. */
void
bw_tree_builder_expect(const BwTreeBuilder *self, guint32 parent, BwBlock block)
{
  prefetch(self, &(Walker){&block, &block + 1, parent});
}

guint32
bw_tree_builder_get_n_states(const BwTreeBuilder *self)
{
  return self->nodes->len;
}

/* Whether @learner accepts @word after the words so far, without the cost of a snapshot. */
gboolean
bw_tree_builder_accepts(const BwTreeBuilder *self, BwLearner learner, BwWord word)
{
  const BwTreeNode *nodes = &g_array_index(self->nodes, BwTreeNode, 0);
  guint32 node = BW_ROOT;

  for (gsize i = 0; i < word.n_blocks; i++) {
    node = find_child(self, node, word.blocks[i].symbol);
    if (node == 0 || bw_atom_read_block(bw_learner_generalize(learner, &nodes[node]),
                                        word.blocks[i].length) != BW_TRACE_ACCEPTED)
      return FALSE;
  }
  return nodes[node].is_final;
}

/**
 * bw_tree_builder_snapshot:
 * @states_of_nodes: (out) (optional) (transfer full): the state that each node became
 *
 * Returns: (transfer full): the start tree of the words so far; more may be added afterwards
 */
BwStartTree *
bw_tree_builder_snapshot(const BwTreeBuilder *self, BwState **states_of_nodes)
{
  return bw_start_tree_new(self->alphabet, &g_array_index(self->nodes, BwTreeNode, 0),
                           self->nodes->len, states_of_nodes);
}
