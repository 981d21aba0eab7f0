/* A bar for each length of the blocks that reach a state. Those that do not fit share the last. */
#include "diagram/plots/bw-spectrum-chart.h"

#include <glib/gi18n-lib.h>

#define COUNT_FONT ((BwFont){BW_FACE_PROSE, 12})
#define BLOCK_FONT ((BwFont){BW_FACE_LETTERS, 14})
#define WIDEST_SLOT 64.0
#define TEXT_ROOM 22.0

static BwLabel *
name_bar(BwScene *scene, const BwLegend *legend, BwBlock block, gboolean and_longer)
{
  BwLabel *label = bw_scene_new_label(scene);

  if (bw_alphabet_has_tokens(bw_legend_get_alphabet(legend)) || block.symbol >= BW_FIRST_CLASS) {
    bw_label_append(label, and_longer ? "≥" : "×", BW_INK_DIM);
    return bw_label_append_number(label, block.length, bw_legend_get_ink(legend, block.symbol));
  }
  if (and_longer)
    bw_label_append(label, "≥", BW_INK_DIM);
  return bw_legend_append_block(legend, label, block);
}

/* The narrowest slot in which any bar's texts fit. */
static double
measure_slot(BwScene *scene, const BwLegend *legend, BwSymbol symbol, BwSpectrum spectrum)
{
  guint64 total = 0;
  double widest = 0;

  for (guint i = 0; i < spectrum.n_lines; i++) {
    const BwBlock block = {symbol, spectrum.lines[i].length};

    total += spectrum.lines[i].count;
    widest =
        MAX(widest, bw_font_measure(BLOCK_FONT, name_bar(scene, legend, block, FALSE)->text->str));
  }

  const BwLabel *count = bw_label_append_number(bw_scene_new_label(scene), total, BW_INK_DIM);

  return MAX(widest, bw_font_measure(COUNT_FONT, count->text->str)) + 10;
}

/* Says why there can be more blocks than samples. Returns the height that this takes. */
static double
draw_wildcard_note(BwScene *scene, const BwAlignment *alignment)
{
  if (!bw_alignment_has_wildcards(alignment))
    return 0;
  return bw_scene_add_text(scene, _("Wildcard copies count too"), BW_INK_DIM,
                           (BwPoint){0, COUNT_FONT.size * 0.65}, BW_ANCHOR_START, COUNT_FONT)
      .bottom;
}

/**
 * bw_draw_spectrum_chart:
 * @state: not the root
 *
 * Returns: (transfer full): the chart, within @width and @height from the origin
 */
BwScene *
bw_draw_spectrum_chart(const BwAlignment *alignment, const BwLegend *legend, BwState state,
                       double width, double height)
{
  const BwSpectrum spectrum = bw_alignment_get_spectrum(alignment, state);
  const BwSymbol symbol = bw_alignment_get_tree(alignment)->nodes[state].symbol;
  BwScene *scene = bw_scene_new();
  const guint n_bars =
      CLAMP((guint)(width / measure_slot(scene, legend, symbol, spectrum)), 1, spectrum.n_lines);
  const double slot = MIN(width / n_bars, WIDEST_SLOT);
  const double base = height - TEXT_ROOM;
  g_autofree guint64 *counts = g_new0(guint64, n_bars);
  guint64 most = 1;

  for (guint i = 0; i < spectrum.n_lines; i++) {
    counts[MIN(i, n_bars - 1)] += spectrum.lines[i].count;
    most = MAX(most, counts[MIN(i, n_bars - 1)]);
  }
  bw_scene_set_pen(scene, BW_LAYER_MARKS, BW_NO_SUBJECT, 0, 1);
  bw_scene_add_line(scene, (BwPoint){0, base}, (BwPoint){n_bars * slot, base},
                    (BwStyle){.stroke = BW_INK_RULE, .line_width = 1.5});

  const double tallest = base - TEXT_ROOM - draw_wildcard_note(scene, alignment);

  for (guint i = 0; i < n_bars; i++) {
    const double x = (i + 0.5) * slot;
    const double top = base - MAX(2, tallest * (double)counts[i] / (double)most);
    const BwBlock block = {symbol, spectrum.lines[i].length};

    bw_scene_add_box(scene, (BwBox){x - 0.36 * slot, top, x + 0.36 * slot, base},
                     (BwStyle){.fill = bw_legend_get_ink(legend, symbol), .corner_radius = 3});
    bw_scene_add_label(scene,
                       bw_label_append_number(bw_scene_new_label(scene), counts[i], BW_INK_DIM),
                       (BwPoint){x, top - TEXT_ROOM / 2}, BW_ANCHOR_MIDDLE, COUNT_FONT);
    bw_scene_add_label(scene,
                       name_bar(scene, legend, block, i + 1 == n_bars && n_bars < spectrum.n_lines),
                       (BwPoint){x, base + TEXT_ROOM / 2 + 1}, BW_ANCHOR_MIDDLE, BLOCK_FONT);
  }
  return scene;
}
