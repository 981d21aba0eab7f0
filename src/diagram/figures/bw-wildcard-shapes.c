/* What wildcards add to a picture: a mark on the blocks that matched, and arcs of several letters.
 */
#include "diagram/figures/bw-wildcard-shapes.h"

#define MOST_LISTED 12
#define SHORTEST_RANGE 4
#define MARK_RADIUS 7.5
#define MARK_FONT ((BwFont){BW_FACE_PROSE, 12})

/* The last of the twins from @state on whose letters or digits follow one another, as a to z do. */
static BwState
find_end_of_range(const BwStartTree *tree, BwState state)
{
  BwState last = state;

  for (BwState next = bw_start_tree_get_next_twin(tree, last);
       next != BW_NO_STATE && !bw_alphabet_has_tokens(tree->alphabet) &&
       tree->nodes[next].symbol == tree->nodes[last].symbol + 1 &&
       g_unichar_isalnum(tree->nodes[last].symbol) && g_unichar_isalnum(tree->nodes[next].symbol);
       next = bw_start_tree_get_next_twin(tree, last))
    last = next;
  return tree->nodes[last].symbol - tree->nodes[state].symbol + 1 >= SHORTEST_RANGE ? last : state;
}

/* A block of @length for @state and for each of its twins: “b”, “a,c” or “a,c–z”. */
BwLabel *
bw_legend_append_arc(const BwLegend *legend, BwLabel *label, const BwStartTree *tree, BwState state,
                     guint32 length)
{
  for (guint n_listed = 0; state != BW_NO_STATE; n_listed++) {
    const BwState last = length == 1 ? find_end_of_range(tree, state) : state;

    if (n_listed > 0)
      bw_label_append(label, ",", BW_INK_TEXT);
    if (n_listed == MOST_LISTED)
      return bw_label_append(label, "…", BW_INK_TEXT);
    bw_legend_append_block(legend, label, (BwBlock){tree->nodes[state].symbol, length});
    if (last != state)
      bw_legend_append_block(legend, bw_label_append(label, "–", BW_INK_TEXT),
                             (BwBlock){tree->nodes[last].symbol, length});
    state = bw_start_tree_get_next_twin(tree, last);
  }
  return label;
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
