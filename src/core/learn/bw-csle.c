/* The compact simple looping expression (Fernau, §5.4.2) has the shape of the tree: an atom for
 * each state, and a choice wherever a word may go on in more than one way. The states are in
 * preorder, and so are an expression's nodes; one pass turns the one into the other. The finite
 * expression of the generalized NFA (§3) has the same shape, with a spectrum in place of an atom.
 */
#include "core/learn/bw-csle.h"

typedef struct {
  guint node;
  BwState until;
} OpenGroup;

typedef struct {
  BwHypothesis hypothesis;
  const BwAlignment *alignment; /* set for the finite expression */
  BwExpression *expression;
  GArray *open_groups;
} Writer;

static gboolean
branches(const BwStartTree *tree, BwState state)
{
  return !bw_start_tree_is_leaf(tree, state) &&
         (tree->nodes[state].is_final || tree->ends[state + 1] < tree->ends[state]);
}

static guint
add_node(Writer *writer, BwNodeKind kind, BwState state)
{
  return bw_expression_add(writer->expression,
                           (BwNode){.kind = kind, .origin = state, .repeat = BW_ONCE});
}

static void
open_group(Writer *writer, BwNodeKind kind, BwState state)
{
  const OpenGroup group = {add_node(writer, kind, state), writer->hypothesis.tree->ends[state]};

  g_array_append_val(writer->open_groups, group);
}

static void
close_groups_before(Writer *writer, BwState state)
{
  guint n_open = writer->open_groups->len;

  while (n_open > 0 && g_array_index(writer->open_groups, OpenGroup, n_open - 1).until <= state)
    bw_expression_close(writer->expression,
                        g_array_index(writer->open_groups, OpenGroup, --n_open).node);
  g_array_set_size(writer->open_groups, n_open);
}

static void
add_symbol(Writer *writer, BwState state, BwRepeat repeat)
{
  bw_expression_add(writer->expression,
                    (BwNode){.kind = BW_NODE_SYMBOL,
                             .origin = state,
                             .symbol = writer->hypothesis.tree->nodes[state].symbol,
                             .repeat = repeat});
}

static void
add_spectrum(Writer *writer, BwState state)
{
  const BwSpectrum spectrum = bw_alignment_get_spectrum(writer->alignment, state);
  const guint choice = spectrum.n_lines > 1 ? add_node(writer, BW_NODE_CHOICE, state) : 0;

  for (guint i = 0; i < spectrum.n_lines; i++)
    add_symbol(writer, state, (BwRepeat){spectrum.lines[i].length, spectrum.lines[i].length, 1});
  if (spectrum.n_lines > 1)
    bw_expression_close(writer->expression, choice);
}

static void
add_atom(Writer *writer, BwState state)
{
  if (writer->alignment != NULL) {
    add_spectrum(writer, state);
    return;
  }

  const BwAtom atom = bw_hypothesis_get_atom(writer->hypothesis, state);

  add_symbol(writer, state,
             (BwRepeat){atom.arc, atom.loop > 0 ? BW_UNBOUNDED : atom.arc, MAX(atom.loop, 1)});
}

static void
open_choice_at(Writer *writer, BwState state)
{
  if (!branches(writer->hypothesis.tree, state))
    return;
  open_group(writer, BW_NODE_CHOICE, state);
  if (writer->hypothesis.tree->nodes[state].is_final)
    add_node(writer, BW_NODE_EMPTY_WORD, state);
}

static BwExpression *
write_tree(BwHypothesis hypothesis, const BwAlignment *alignment)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autoptr(GArray) open_groups = g_array_new(FALSE, FALSE, sizeof(OpenGroup));
  Writer writer = {hypothesis, alignment, bw_expression_new(tree->alphabet, tree->n_states),
                   open_groups};

  if (bw_start_tree_is_leaf(tree, BW_ROOT))
    add_node(&writer, tree->nodes[BW_ROOT].is_final ? BW_NODE_EMPTY_WORD : BW_NODE_NOTHING,
             BW_ROOT);
  open_choice_at(&writer, BW_ROOT);
  for (BwState state = 1; state < tree->n_states; state++) {
    const BwState parent = tree->nodes[state].parent;

    if (bw_start_tree_is_leaf(tree, state)) {
      add_atom(&writer, state);
      close_groups_before(&writer, state + 1);
      continue;
    }
    if (parent == BW_ROOT || branches(tree, parent))
      open_group(&writer, BW_NODE_SEQUENCE, state);
    add_atom(&writer, state);
    open_choice_at(&writer, state);
  }
  return writer.expression;
}

/**
 * bw_csle_new:
 *
 * Returns: (transfer full): the canonical CSLE; each node's origin is its state
 */
BwExpression *
bw_csle_new(BwHypothesis hypothesis)
{
  return write_tree(hypothesis, NULL);
}

/**
 * bw_finite_expression_new:
 *
 * Returns: (transfer full): the expression of the generalized NFA; each node's origin is its state
 */
BwExpression *
bw_finite_expression_new(const BwAlignment *alignment)
{
  return write_tree((BwHypothesis){.tree = bw_alignment_get_tree(alignment)}, alignment);
}
