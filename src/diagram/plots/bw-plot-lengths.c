/* A bar for each length: the target's words that are accepted, on them the surplus ones, and on
 * top, hollow, the missing ones. */
#include "diagram/plots/bw-plots-private.h"

#include <glib/gi18n-lib.h>

#define NARROWEST_SLOT 21.0
#define MOST_BARS 12U
#define THINNEST_PART 1.5
#define N_PARTS 3

static const BwKeyEntry parts[N_PARTS] = {
    {N_("in the target"), {.fill = BW_INK_TEXT}},
    {N_("surplus"), {.fill = BW_INK_SURPLUS_MARK}},
    {N_("missing"), {BW_INK_PAPER, BW_INK_BAD, 1.2}},
};

static BwCount
get_part(const GArray *tallies, guint length, int part)
{
  const BwTally tally = g_array_index(tallies, BwTally, length);
  const BwCount counts[N_PARTS] = {tally.right, tally.surplus, tally.missing};

  return counts[part];
}

static double
get_total(const GArray *tallies, guint length)
{
  double total = 0;

  for (int part = 0; part < N_PARTS; part++)
    total += (double)get_part(tallies, length, part);
  return total;
}

/* A count that was too large to be exact says so. */
static char *
format_total(double total)
{
  if (total >= (double)BW_TOO_MANY)
    return g_strdup(">10¹⁹");
  return g_strdup_printf(total < 1e6 ? "%.0f" : "%.1e", total);
}

void
bw_draw_lengths(BwScene *scene, const GArray *tallies, BwPoint size)
{
  guint first = 0;

  while (first < tallies->len && get_total(tallies, first) == 0)
    first++;
  if (first == tallies->len) {
    bw_draw_note(scene, _("The words are too long to be counted."), size);
    return;
  }

  const guint n_slots = (guint)CLAMP(size.x / NARROWEST_SLOT - 1, 1, MOST_BARS);
  const guint end = MIN(tallies->len, first + n_slots);
  const BwBox room =
      bw_draw_axis_names(scene, _("length"), _("words"),
                         (BwBox){0, bw_draw_key(scene, parts, N_PARTS), size.x, size.y});
  const double base = room.bottom - BW_TICK_ROOM;
  double most = 0;

  for (guint length = first; length < end; length++)
    most = MAX(most, get_total(tallies, length));

  g_autofree char *most_text = format_total(most);
  const double left = bw_font_measure(BW_TICK_FONT, most_text) + 6;
  const double slot = (size.x - left - 1) / n_slots;
  const double top = room.top + 6;

  bw_scene_add_text(scene, most_text, BW_INK_DIM, (BwPoint){left - 5, top}, BW_ANCHOR_END,
                    BW_TICK_FONT);
  bw_scene_add_line(scene, (BwPoint){left, top}, (BwPoint){size.x - 1, top},
                    (BwStyle){.stroke = BW_INK_ROW, .line_width = 1});
  bw_scene_add_line(scene, (BwPoint){left, base}, (BwPoint){size.x - 1, base},
                    (BwStyle){.stroke = BW_INK_RULE, .line_width = 1});
  for (guint length = first; length < end; length++) {
    const double x = left + (length - first + 0.5) * slot;
    double y = base;

    for (int part = 0; part < N_PARTS; part++) {
      const double count = (double)get_part(tallies, length, part);
      const double height = MAX(THINNEST_PART, count / most * (base - top));

      if (count > 0) {
        bw_scene_add_box(scene, (BwBox){x - 0.38 * slot, y - height, x + 0.38 * slot, y},
                         parts[part].style);
        y -= height;
      }
    }
    if (end <= 100 || (length - first) % 2 == 0)
      bw_draw_tick(scene, length, (BwPoint){x, base + BW_TICK_ROOM / 2 + 1}, BW_ANCHOR_MIDDLE);
  }
}
