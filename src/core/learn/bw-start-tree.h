#pragma once

#include "core/automata/bw-automaton.h"

#define BW_ROOT ((BwState)0)

/* A state with the arc into it. Of its spectrum it keeps what the learners' rules need. */
typedef struct {
  BwSymbol symbol;
  BwState parent;
  guint32 shortest;  /* the least length of a block that reaches it */
  guint period : 31; /* the gcd of the lengths' differences; 0 if all are equal */
  guint is_final : 1;
} BwTreeNode;

/* How a state is drawn, where sibling arcs with equal subtrees are drawn as one. */
typedef struct {
  BwState shown; /* the state that stands for it, which may be itself */
  BwState next;  /* the next sibling on the same arc, or BW_NO_STATE */
} BwTwin;

/* The prefix tree of the samples' block letters (Fernau, §4.1). It never changes, and is the same
 * for any order of the samples: states are numbered in preorder, siblings by their symbols. So the
 * subtree of s is the range from s up to ends[s], and its first child is s + 1. */
typedef struct {
  BwAlphabet *alphabet;
  GArray *letters; /* the symbols that occur, in order */
  guint32 n_states;
  BwTreeNode *nodes;
  BwState *ends;
  BwTwin *twins; /* by state; NULL if each is drawn by itself */
} BwStartTree;

BwStartTree *bw_start_tree_new(BwAlphabet *alphabet, const BwTreeNode *nodes, guint32 n_nodes,
                               BwState **states_of_nodes);
BwStartTree *bw_start_tree_ref(BwStartTree *self);
void bw_start_tree_unref(BwStartTree *self);

BwState bw_start_tree_find_child(const BwStartTree *self, BwState state, BwSymbol symbol);

static inline gboolean
bw_start_tree_is_leaf(const BwStartTree *self, BwState state)
{
  return self->ends[state] == state + 1;
}

/* Whether @state lies on the path from the root to @target, both included. */
static inline gboolean
bw_start_tree_leads_to(const BwStartTree *self, BwState state, BwState target)
{
  return state <= target && target < self->ends[state];
}

static inline BwState
bw_start_tree_get_shown(const BwStartTree *self, BwState state)
{
  return self->twins != NULL && state < self->n_states ? self->twins[state].shown : state;
}

static inline gboolean
bw_start_tree_shows(const BwStartTree *self, BwState state)
{
  return bw_start_tree_get_shown(self, state) == state;
}

static inline BwState
bw_start_tree_get_next_twin(const BwStartTree *self, BwState state)
{
  return self->twins != NULL ? self->twins[state].next : BW_NO_STATE;
}

static inline guint32
bw_gcd(guint32 a, guint32 b)
{
  while (b != 0) {
    const guint32 remainder = a % b;

    a = b;
    b = remainder;
  }
  return a;
}

/* Visits the children of @state in order. */
#define BW_FOR_EACH_CHILD(child, tree, state)                                                      \
  for (BwState child = (state) + 1; (child) < (tree)->ends[state]; (child) = (tree)->ends[child])

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwStartTree, bw_start_tree_unref)
