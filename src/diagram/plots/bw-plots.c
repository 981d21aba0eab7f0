/* What the plots of a study are called, and what they share. */
#include "diagram/plots/bw-plots-private.h"

#include "core/automata/bw-scanner.h"

#include <glib/gi18n-lib.h>

#define MOST_BLOCKS_IN_TITLE 8
#define SHORTEST_PLOT 68.0
#define SHORTEST_WITH_AXIS_NAMES 120.0
#define KEY_HEIGHT 18.0

/* The exponent of a block that is @factor times as long as the block of the upward axis. */
static void
append_multiple(BwLabel *label, guint32 factor)
{
  g_autofree char *exponent = factor > 1 ? g_strdup_printf("%uj", factor) : g_strdup("j");

  for (const char *at = exponent; *at != '\0'; at++)
    g_string_append_unichar(label->text, bw_raise_to_superscript((gunichar)*at));
  bw_label_colour(label, BW_INK_TEXT);
}

/* aⁱbʲc² */
static char *
name_lattice(const BwLattice *lattice, const BwLegend *legend)
{
  g_autoptr(BwLabel) label = bw_label_new();
  gboolean skipping = FALSE;

  for (gsize i = 0; i < lattice->base.n_blocks; i++) {
    const BwBlock block = lattice->base.blocks[i];
    const gboolean shown = i == lattice->axes.across || i == lattice->axes.up ||
                           lattice->base.n_blocks <= MOST_BLOCKS_IN_TITLE;
    const gboolean varies = i == lattice->axes.across || lattice->factors[i] > 0;

    if (i > 0 && shown && bw_alphabet_has_tokens(bw_legend_get_alphabet(legend)))
      bw_label_append(label, " ", BW_INK_TEXT);
    if (shown)
      bw_legend_append_block(legend, label, (BwBlock){block.symbol, varies ? 1 : block.length});
    else if (!skipping)
      bw_label_append(label, "…", BW_INK_TEXT);
    if (i == lattice->axes.across)
      bw_label_append(label, "ⁱ", BW_INK_TEXT);
    else if (shown && varies)
      append_multiple(label, lattice->factors[i]);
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

/* In one line at the top. Returns where it ends below. */
double
bw_draw_key(BwScene *scene, const BwKeyEntry *entries, guint n_entries)
{
  BwPoint at = {0, KEY_HEIGHT / 2 - 1};

  for (guint i = 0; i < n_entries; i++) {
    bw_scene_add_box(scene,
                     bw_box_around((BwPoint){at.x + BW_SWATCH / 2 + 1, at.y}, BW_SWATCH, BW_SWATCH),
                     entries[i].style);
    at.x += BW_SWATCH + 5;
    at.x =
        bw_scene_add_text(scene, _(entries[i].name), BW_INK_TEXT, at, BW_ANCHOR_START, BW_KEY_FONT)
            .right +
        8;
  }
  return KEY_HEIGHT;
}

/* Returns what is left of @room. A short plot needs all of it, and its title names the axes too. */
BwBox
bw_draw_axis_names(BwScene *scene, const char *across, const char *up, BwBox room)
{
  if (bw_box_get_height(room) < SHORTEST_WITH_AXIS_NAMES)
    return room;
  bw_scene_add_text(scene, up, BW_INK_DIM, (BwPoint){room.left, room.top + BW_TICK_ROOM / 2 + 2},
                    BW_ANCHOR_START, BW_KEY_FONT);
  bw_scene_add_text(scene, across, BW_INK_DIM,
                    (BwPoint){bw_box_get_centre(room).x, room.bottom - BW_TICK_ROOM / 2},
                    BW_ANCHOR_MIDDLE, BW_KEY_FONT);
  return (BwBox){room.left, room.top + BW_TICK_ROOM + 4, room.right, room.bottom - BW_TICK_ROOM};
}

/* In place of a plot that has nothing to show. */
void
bw_draw_note(BwScene *scene, const char *text, BwPoint size)
{
  bw_scene_add_paragraph(scene, text, (BwPoint){0, 8}, BW_ANCHOR_START, size.x, BW_KEY_FONT);
}

/* The size to draw at. For a room too short for any arrangement it is a larger one of the same
 * shape, so that the plot still has the whole width once it is scaled down. */
BwPoint
bw_plot_choose_size(BwPoint room, double tallest)
{
  return (BwPoint){room.x * MAX(1, SHORTEST_PLOT / MAX(room.y, 1)),
                   CLAMP(room.y, SHORTEST_PLOT, tallest)};
}

/**
 * bw_plot_draw:
 *
 * Returns: (transfer full): the plot without its title, from the origin; within @size unless its
 *   key or fewest marks need more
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
