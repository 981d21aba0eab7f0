/* The states of the hypothesis after each word: level once a learner has converged, climbing for
 * ever where it does not. A change of mind is a filled dot. */
#include "diagram/plots/bw-plots-private.h"

#include <glib/gi18n-lib.h>

#define FEWEST_WORDS 8U
#define MARGIN 8.0
#define CLOSEST_DOTS 8.0
#define DOT_SIZE 5.6
#define CLOSEST_TICKS 26.0

/* By whether the learner changed its mind. */
static const BwKeyEntry dots[] = {
    {N_("same hypothesis"), {BW_INK_PAPER, BW_INK_TEXT, 1.3, BW_SWATCH / 2}},
    {N_("new hypothesis"), {BW_INK_TEXT, BW_INK_TEXT, 1.3, BW_SWATCH / 2}},
};

/* The least of 1, 2, 5, 10, 20, … that is at least @least. */
static guint
round_up(double least)
{
  guint step = 1;

  for (int i = 0; step < least; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

void
bw_draw_sizes(BwScene *scene, const GArray *history, BwPoint size)
{
  const BwHistoryEntry *entries = &g_array_index(history, BwHistoryEntry, 0);
  const guint n_words = MAX(history->len, FEWEST_WORDS);
  const guint states = entries[history->len - 1].n_states;
  const gboolean has_dots = size.x / n_words >= CLOSEST_DOTS;
  const BwBox room = bw_draw_axis_names(
      scene, _("words given"), _("states"),
      (BwBox){0, has_dots ? bw_draw_key(scene, dots, G_N_ELEMENTS(dots)) : 0, size.x, size.y});
  const guint state_step =
      round_up(states * CLOSEST_TICKS / MAX(bw_box_get_height(room) - BW_TICK_ROOM - MARGIN, 1));
  const guint most_states = (states + state_step - 1) / state_step * state_step;
  const double left =
      bw_font_measure(
          BW_TICK_FONT,
          bw_label_append_number(bw_scene_new_label(scene), most_states, BW_INK_DIM)->text->str) +
      MARGIN;
  const BwBox area = {left, room.top + MARGIN, MAX(size.x - 2 * MARGIN, left + 1),
                      room.bottom - BW_TICK_ROOM};
  const double pitch = bw_box_get_width(area) / n_words;
  const guint word_step = round_up((n_words < 100 ? CLOSEST_TICKS : 1.6 * CLOSEST_TICKS) / pitch);
  g_autoptr(GArray) curve = g_array_new(FALSE, FALSE, sizeof(BwPoint));

  for (guint tick = 0; tick <= most_states; tick += state_step) {
    const double y = bw_mix(area.bottom, area.top, (double)tick / most_states);

    bw_scene_add_line(scene, (BwPoint){area.left, y}, (BwPoint){area.right, y},
                      (BwStyle){.stroke = tick == 0 ? BW_INK_RULE : BW_INK_ROW, .line_width = 1});
    bw_draw_tick(scene, tick, (BwPoint){area.left - 5, y}, BW_ANCHOR_END);
  }
  for (guint tick = word_step; tick <= n_words; tick += word_step)
    bw_draw_tick(scene, tick,
                 (BwPoint){area.left + tick * pitch, area.bottom + BW_TICK_ROOM / 2 + 1},
                 BW_ANCHOR_MIDDLE);
  for (guint i = 0; i < history->len; i++) {
    const BwPoint at = {area.left + (i + 1) * pitch,
                        bw_mix(area.bottom, area.top, (double)entries[i].n_states / most_states)};
    const BwPoint before = i > 0 ? g_array_index(curve, BwPoint, curve->len - 1) : at;
    const BwPoint segment[] = {before, before, at, at};

    g_array_append_vals(curve, segment + (i > 0), i > 0 ? 3 : 4);
  }
  bw_scene_add_curve(scene, &g_array_index(curve, BwPoint, 0), curve->len,
                     (BwStyle){.stroke = BW_INK_TEXT, .line_width = 1.6});
  for (guint i = 0; has_dots && i < history->len; i++)
    bw_scene_add_circle(scene, g_array_index(curve, BwPoint, 3 * i + 3), DOT_SIZE / 2,
                        dots[entries[i].changed_mind ? 1 : 0].style);
}
