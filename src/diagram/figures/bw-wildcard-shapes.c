/* What wildcards add to a picture: a mark on the blocks that matched, and arcs of several letters.
 */
#include "diagram/figures/bw-wildcard-shapes.h"

#define MARK_RADIUS 7.5
#define MARK_FONT ((BwFont){BW_FACE_PROSE, 12})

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

/* A frame with a question mark, on the chip that was just drawn at @centre. */
void
bw_draw_wildcard_mark(BwScene *scene, BwPoint centre, double width, double growth)
{
  const BwBox chip = bw_box_around(centre, width, BW_CHIP_HEIGHT);
  const BwPoint corner = {chip.right - 4, chip.top + 5};

  scene->pen.opacity *= growth;
  bw_scene_add_box(scene, chip,
                   (BwStyle){.stroke = BW_INK_TEXT, .line_width = 1.2, .corner_radius = 6});
  bw_scene_add_circle(scene, corner, MARK_RADIUS, (BwStyle){.fill = BW_INK_TEXT});
  bw_scene_add_text(scene, "?", BW_INK_PAPER, corner, BW_ANCHOR_MIDDLE, MARK_FONT);
}
