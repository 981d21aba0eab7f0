/* The lattice of words: a shape for each kind of point, so that it reads without colour too. */
#include "diagram/plots/bw-plots-private.h"

#include <glib/gi18n-lib.h>

#define SMALLEST_PITCH 13.0
#define LARGEST_PITCH 26.0
#define FEWEST_LINES 4
#define KEY_GAP 16.0
#define KEY_PITCH 19.0
#define KEY_RADIUS 5.5
#define MOST_BLOCKS_READ 14U

static const char *const kind_names[BW_N_POINT_KINDS] = {
    [BW_POINT_GIVEN] = N_("given"),
    [BW_POINT_RIGHT] = N_("in the target"),
    [BW_POINT_SURPLUS] = N_("surplus"),
    [BW_POINT_MISSING] = N_("missing"),
};

static void
draw_point(BwScene *scene, BwLatticePoint kind, BwPoint at, double radius)
{
  const double side = 0.95 * radius;
  const BwPoint diamond[] = {
      {at.x - side, at.y}, {at.x, at.y - side}, {at.x + side, at.y}, {at.x, at.y + side}};
  const double arm = 0.68 * radius;
  const BwStyle cross = {.stroke = BW_INK_BAD, .line_width = 2};

  switch (kind) {
  case BW_POINT_GIVEN:
    bw_scene_add_circle(scene, at, radius, (BwStyle){.fill = BW_INK_TEXT});
    break;
  case BW_POINT_RIGHT:
    bw_scene_add_circle(scene, at, radius - 0.8, (BwStyle){BW_INK_PAPER, BW_INK_TEXT, 1.6});
    break;
  case BW_POINT_SURPLUS:
    bw_scene_add_polygon(scene, diamond, G_N_ELEMENTS(diamond),
                         (BwStyle){.fill = BW_INK_SURPLUS_MARK});
    break;
  case BW_POINT_MISSING:
    bw_scene_add_line(scene, (BwPoint){at.x - arm, at.y - arm}, (BwPoint){at.x + arm, at.y + arm},
                      cross);
    bw_scene_add_line(scene, (BwPoint){at.x - arm, at.y + arm}, (BwPoint){at.x + arm, at.y - arm},
                      cross);
    break;
  case BW_POINT_NEITHER:
  default:
    bw_scene_add_circle(scene, at, 1.2, (BwStyle){.fill = BW_INK_RULE});
  }
}

static double
measure_key(void)
{
  double widest = 0;

  for (BwLatticePoint kind = BW_POINT_GIVEN; kind < BW_N_POINT_KINDS; kind++)
    widest = MAX(widest, bw_font_measure(BW_KEY_FONT, _(kind_names[kind])));
  return KEY_GAP + 3 * KEY_RADIUS + widest;
}

static void
draw_key(BwScene *scene, double left, double height)
{
  const double pitch = MIN(KEY_PITCH, height / (BW_N_POINT_KINDS - BW_POINT_GIVEN));

  for (BwLatticePoint kind = BW_POINT_GIVEN; kind < BW_N_POINT_KINDS; kind++) {
    const double y = (kind - 0.5) * pitch;

    draw_point(scene, kind, (BwPoint){left + KEY_RADIUS, y}, KEY_RADIUS);
    bw_scene_add_text(scene, _(kind_names[kind]), BW_INK_TEXT, (BwPoint){left + 3 * KEY_RADIUS, y},
                      BW_ANCHOR_START, BW_KEY_FONT);
  }
}

/* The name of an axis, in the colour of its block's letter. */
static void
draw_axis_name(BwScene *scene, const char *name, BwInk ink, BwPoint at)
{
  bw_scene_add_text(scene, name, ink, at, BW_ANCHOR_MIDDLE, (BwFont){BW_FACE_HEADING, 12});
}

void
bw_draw_lattice(BwScene *scene, const BwLattice *lattice, const BwLegend *legend, BwPoint size)
{
  const double left = 2 * BW_TICK_ROOM - 4;
  const BwPoint room = {size.x - left - BW_TICK_ROOM / 2 - measure_key(), size.y - BW_TICK_ROOM};
  const guint n_columns =
      CLAMP((guint)(MAX(room.x, 0) / SMALLEST_PITCH), FEWEST_LINES, BW_LATTICE_SIDE);
  const guint n_rows = MIN(MIN(lattice->n_rows, n_columns),
                           MAX((guint)(MAX(room.y, 0) / SMALLEST_PITCH), FEWEST_LINES));
  const double pitch =
      CLAMP(MIN(room.x / n_columns, room.y / n_rows), SMALLEST_PITCH, LARGEST_PITCH);
  const double bottom = lattice->n_rows > 1 ? n_rows * pitch : 2 * KEY_PITCH;
  const double right = left + n_columns * pitch;

  for (guint across = 0; across < n_columns; across++)
    bw_draw_tick(scene, across, (BwPoint){left + (across + 0.5) * pitch, bottom + BW_TICK_ROOM / 2},
                 BW_ANCHOR_MIDDLE);
  draw_axis_name(scene, "i",
                 bw_legend_get_ink(legend, lattice->base.blocks[lattice->axes.across].symbol),
                 (BwPoint){right + BW_TICK_ROOM / 2, bottom + BW_TICK_ROOM / 2});
  draw_key(scene, right + KEY_GAP, size.y);
  if (lattice->n_rows > 1) {
    for (guint up = 0; up < n_rows; up++)
      bw_draw_tick(scene, up, (BwPoint){left - 3, bottom - (up + 0.5) * pitch}, BW_ANCHOR_END);
    draw_axis_name(scene, "j",
                   bw_legend_get_ink(legend, lattice->base.blocks[lattice->axes.up].symbol),
                   (BwPoint){4, pitch / 2});
  }
  for (guint across = 0; across < n_columns; across++) {
    for (guint up = 0; up < n_rows; up++) {
      const BwLatticePoint kind = lattice->points[across][up];
      const BwPoint at = {left + (across + 0.5) * pitch, bottom - (up + 0.5) * pitch};
      const guint64 key = bw_key_derive(bw_key_derive(G_MAXUINT32, across), up);

      bw_scene_set_pen(scene, BW_LAYER_MARKS, bw_subject_of_cell((BwCell){across, up}), key, 1);
      bw_scene_add_box(scene, bw_box_around(at, pitch, pitch),
                       (BwStyle){.corner_radius = pitch / 2});
      bw_scene_set_pen(scene, BW_LAYER_MARKS, BW_NO_SUBJECT, bw_key_derive(key, kind), 1);
      draw_point(scene, kind, at, 0.33 * pitch);
    }
  }
}

/**
 * bw_lattice_describe:
 *
 * Returns: (transfer full): the word at @point and its kind, for a screen reader
 */
char *
bw_lattice_describe(const BwLattice *lattice, const BwLegend *legend, BwCell point)
{
  const BwLatticePoint kind = lattice->points[point.column][point.row];
  g_autoptr(GArray) blocks = bw_lattice_spell(lattice, point.column, point.row);
  g_autoptr(BwLabel) label = bw_label_new();

  bw_legend_append_word(legend, label, bw_word_of_blocks(blocks), MOST_BLOCKS_READ);
  return g_strdup_printf("%s: %s", label->text->str,
                         kind == BW_POINT_NEITHER ? _("rightly rejected") : _(kind_names[kind]));
}
