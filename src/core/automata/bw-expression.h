#pragma once

#include "core/automata/bw-alphabet.h"

#define BW_UNBOUNDED G_MAXUINT32

/* The counts min, min + step, min + 2 step, … up to max. Only a symbol repeated without bound may
 * have a step above 1. */
typedef struct {
  guint32 min;
  guint32 max;
  guint32 step;
} BwRepeat;

#define BW_ONCE ((BwRepeat){1, 1, 1})

typedef enum {
  BW_NODE_NOTHING,
  BW_NODE_EMPTY_WORD,
  BW_NODE_SYMBOL,
  BW_NODE_SEQUENCE,
  BW_NODE_CHOICE,
} BwNodeKind;

typedef struct {
  guint kind : 3;    /* a BwNodeKind */
  guint origin : 29; /* what the node stands for, such as a state of the start tree */
  union {
    BwSymbol symbol; /* of a symbol */
    guint32 size;    /* of a sequence or choice: its nodes, itself included */
  };
  BwRepeat repeat;
} BwNode;

/* A regular expression: its nodes in prefix order, the root first. */
typedef struct {
  BwAlphabet *alphabet;
  GArray *nodes;
} BwExpression;

BwExpression *bw_expression_new(BwAlphabet *alphabet, guint expected_nodes);
BwExpression *bw_expression_mark(const BwExpression *expression);
BwExpression *bw_expression_extract(const BwExpression *expression, guint node);
void bw_expression_free(BwExpression *self);

guint bw_expression_add(BwExpression *self, BwNode node);
void bw_expression_close(BwExpression *self, guint group);

static inline const BwNode *
bw_expression_get_root(const BwExpression *self)
{
  return &g_array_index(self->nodes, BwNode, 0);
}

static inline gboolean
bw_node_is_group(const BwNode *node)
{
  return node->kind == BW_NODE_SEQUENCE || node->kind == BW_NODE_CHOICE;
}

/* The node after @node and all below it: its next sibling, if it has one. */
static inline const BwNode *
bw_node_skip(const BwNode *node)
{
  return node + (bw_node_is_group(node) ? node->size : 1);
}

static inline gboolean
bw_repeat_is_once(BwRepeat repeat)
{
  return repeat.min == 1 && repeat.max == 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwExpression, bw_expression_free)
