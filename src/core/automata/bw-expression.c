/* An expression lies flat in one array, so that a million nested choices cost neither a million
 * allocations nor a deep recursion. It is written from left to right: add a group, add its
 * children, close it. */
#include "core/automata/bw-expression.h"

/**
 * bw_expression_new:
 *
 * Returns: (transfer full): an expression that has no root yet
 */
BwExpression *
bw_expression_new(BwAlphabet *alphabet, guint expected_nodes)
{
  BwExpression *self = g_new0(BwExpression, 1);

  self->alphabet = bw_alphabet_ref(alphabet);
  self->nodes = g_array_sized_new(FALSE, FALSE, sizeof(BwNode), expected_nodes);
  return self;
}

void
bw_expression_free(BwExpression *self)
{
  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->nodes);
  g_free(self);
}

/* Returns the index of the node. */
guint
bw_expression_add(BwExpression *self, BwNode node)
{
  g_array_append_val(self->nodes, node);
  return self->nodes->len - 1;
}

/* Makes all nodes added since @group its descendants. */
void
bw_expression_close(BwExpression *self, guint group)
{
  g_array_index(self->nodes, BwNode, group).size = self->nodes->len - group;
}

/**
 * bw_expression_mark:
 *
 * Returns: (transfer full): a copy in which each symbol is the index of its node
 */
BwExpression *
bw_expression_mark(const BwExpression *expression)
{
  g_autoptr(BwAlphabet) marks = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  BwExpression *marked = bw_expression_new(marks, expression->nodes->len);

  for (guint i = 0; i < expression->nodes->len; i++) {
    BwNode node = g_array_index(expression->nodes, BwNode, i);

    if (node.kind == BW_NODE_SYMBOL)
      node.symbol = i;
    bw_expression_add(marked, node);
  }
  return marked;
}

/**
 * bw_expression_extract:
 *
 * Returns: (transfer full): a copy of the node at the index @node, and all below it
 */
BwExpression *
bw_expression_extract(const BwExpression *expression, guint node)
{
  const BwNode *root = bw_expression_get_root(expression) + node;
  const guint size = (guint)(bw_node_skip(root) - root);
  BwExpression *copy = bw_expression_new(expression->alphabet, size);

  g_array_append_vals(copy->nodes, root, size);
  return copy;
}
