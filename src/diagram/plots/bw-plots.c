/* What the plots of a study are called, and what they share. */
#include "diagram/plots/bw-plots-private.h"

#include <glib/gi18n-lib.h>

#define MOST_BLOCKS_IN_TITLE 8

/* aⁱbʲc² */
static char *
name_lattice(const BwLattice *lattice, const BwLegend *legend)
{
  g_autoptr(BwLabel) label = bw_label_new();
  gboolean skipping = FALSE;

  for (gsize i = 0; i < lattice->base.n_blocks; i++) {
    const BwBlock block = lattice->base.blocks[i];
    const gboolean varies = i == lattice->axes.across || i == lattice->axes.up;
    const gboolean shown = varies || lattice->base.n_blocks <= MOST_BLOCKS_IN_TITLE;

    if (i > 0 && shown && bw_alphabet_has_tokens(bw_legend_get_alphabet(legend)))
      bw_label_append(label, " ", BW_INK_TEXT);
    if (shown)
      bw_legend_append_block(legend, label, (BwBlock){block.symbol, varies ? 1 : block.length});
    else if (!skipping)
      bw_label_append(label, "…", BW_INK_TEXT);
    if (varies)
      bw_label_append(label, i == lattice->axes.across ? "ⁱ" : "ʲ", BW_INK_TEXT);
    skipping = !shown;
  }
  /* Translators: %s is a pattern of words, such as aⁱbʲ */
  return g_strdup_printf(_("Words %s"), label->text->str);
}

/**
 * bw_plot_get_title:
 *
 * Returns: (transfer full): what @plot shows, as plain text
 */
char *
bw_plot_get_title(BwPlot plot, const BwStudy *study, const BwLegend *legend)
{
  if (plot == BW_PLOT_LATTICE)
    return study->lattice != NULL ? name_lattice(study->lattice, legend) : g_strdup(_("Words"));
  return g_strdup(plot == BW_PLOT_LENGTHS ? _("Words by length") : _("States by words given"));
}

void
bw_draw_tick(BwScene *scene, guint64 number, BwPoint at, BwAnchor anchor)
{
  bw_scene_add_label(scene, bw_label_append_number(bw_scene_new_label(scene), number, BW_INK_DIM),
                     at, anchor, BW_TICK_FONT);
}

/* In place of a plot that has nothing to show. */
void
bw_draw_note(BwScene *scene, const char *text, BwPoint size)
{
  bw_scene_add_paragraph(scene, text, (BwPoint){0, 8}, BW_ANCHOR_START, size.x, BW_KEY_FONT);
}

/**
 * bw_plot_draw:
 *
 * Returns: (transfer full): the plot without its title, within @size from the origin
 */
BwScene *
bw_plot_draw(BwPlot plot, const BwStudy *study, const BwLegend *legend, BwPoint size)
{
  BwScene *scene = bw_scene_new();

  bw_scene_set_pen(scene, BW_LAYER_MARKS, BW_NO_SUBJECT, 0, 1);
  if (plot == BW_PLOT_LENGTHS)
    bw_draw_lengths(scene, study->tallies, size);
  else if (plot == BW_PLOT_SIZE)
    bw_draw_sizes(scene, study->comparison->history, size);
  else if (study->lattice != NULL)
    bw_draw_lattice(scene, study->lattice, legend, size);
  else
    bw_draw_note(scene, _("The empty word has no blocks to vary."), size);
  return scene;
}
