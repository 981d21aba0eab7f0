/* What is written on an arc of the tree, which may stand for several twins. */
#include "diagram/figures/bw-arc-labels.h"

/* A block of @length for @state and for each of its twins: “b”, “a,c” or “a,c–z”. */
BwLabel *
bw_legend_append_arc(const BwLegend *legend, BwLabel *label, const BwStartTree *tree, BwState state,
                     guint32 length)
{
  if (bw_start_tree_get_next_twin(tree, state) == BW_NO_STATE)
    return bw_legend_append_block(legend, label, (BwBlock){tree->nodes[state].symbol, length});

  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(BwArc));

  for (; state != BW_NO_STATE; state = bw_start_tree_get_next_twin(tree, state))
    g_array_append_vals(arcs, &(BwArc){.symbol = tree->nodes[state].symbol, .target = state}, 1);
  return bw_legend_append_choice(legend, label, &g_array_index(arcs, BwArc, 0), arcs->len, length);
}

/* All blocks on the arc into @state. Twins have one length. */
BwLabel *
bw_legend_append_arc_set(const BwLegend *legend, BwLabel *label, const BwAlignment *alignment,
                         BwState state)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);
  const BwSpectrum spectrum = bw_alignment_get_spectrum(alignment, state);

  return spectrum.n_lines == 1
             ? bw_legend_append_arc(legend, label, tree, state, spectrum.lines[0].length)
             : bw_legend_append_spectrum(legend, label, tree->nodes[state].symbol, spectrum);
}
