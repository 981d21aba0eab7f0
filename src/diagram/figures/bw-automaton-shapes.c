/* The look of states, arcs, loops and blocks, whoever lays them out. A growth runs from 0, where
 * there is nothing yet, to 1. */
#include "diagram/figures/bw-automaton-shapes.h"

#define LINE_WIDTH 1.6
#define ARC_WIDTH 1.8
#define RING_GAP 4.0
#define ARROWHEAD_HALF_WIDTH 4.5
#define MARK_RADIUS 7.5
#define MARK_FONT ((BwFont){BW_FACE_PROSE, 12})
#define NAME_SIZE 14.0
#define NAME_ROOM 40.0 /* the size of a name's font times its digits */

void
bw_scene_set_pen_for(BwScene *scene, BwLayer layer, BwPlace place, BwPart part, double opacity)
{
  static const BwRole roles[] = {
      [BW_PART_STATE] = BW_ROLE_STATE,
      [BW_PART_NAME] = BW_ROLE_NAME,
      [BW_PART_START_ARROW] = BW_ROLE_START_ARROW,
      [BW_PART_ARC] = BW_ROLE_ARC,
      [BW_PART_ARC_LABEL] = BW_ROLE_ARC_LABEL,
      [BW_PART_LOOP] = BW_ROLE_LOOP,
      [BW_PART_LOOP_LABEL] = BW_ROLE_LOOP_LABEL,
  };

  bw_scene_set_pen(scene, layer, place.subject, bw_key_derive(place.key, part), opacity);
  scene->pen.role = part < G_N_ELEMENTS(roles) ? roles[part] : BW_ROLE_NONE;
  scene->pen.owner = place.key;
}

/* A @number of %BW_NO_STATE is for the trap state. */
void
bw_draw_state(BwScene *scene, BwPlace place, guint number, gboolean is_final, double growth)
{
  const BwStyle style = {BW_INK_PAPER, BW_INK_TEXT, LINE_WIDTH};
  const BwLabel *name =
      number == BW_NO_STATE
          ? bw_label_append(bw_scene_new_label(scene), "∅", BW_INK_TEXT)
          : bw_label_append_number(bw_scene_new_label(scene), number, BW_INK_TEXT);

  bw_scene_set_pen_for(scene, BW_LAYER_STATES, place, BW_PART_STATE, MIN(1, 2 * growth));
  scene->pen.role = growth < 1 ? BW_ROLE_NONE : BW_ROLE_STATE;
  bw_scene_add_circle(scene, place.centre, BW_STATE_RADIUS * growth, style);
  scene->pen.role = BW_ROLE_RING;
  if (is_final)
    bw_scene_add_circle(scene, place.centre, (BW_STATE_RADIUS - RING_GAP) * growth, style);
  bw_scene_set_pen_for(scene, BW_LAYER_STATES, place, BW_PART_NAME, bw_ease(growth, 0.6, 1));
  bw_scene_add_label(scene, name, place.centre, BW_ANCHOR_MIDDLE,
                     (BwFont){BW_FACE_PROSE, MIN(NAME_SIZE, NAME_ROOM / (double)name->text->len)});
}

/* Which way a curve heads at its end, as a unit vector. */
static BwPoint
get_heading(const BwPoint *points, guint n_points)
{
  const BwPoint end = points[n_points - 1];

  for (guint i = n_points - 1; i-- > 0;) {
    const double distance = bw_point_distance(points[i], end);

    if (distance > 1e-6)
      return (BwPoint){(end.x - points[i].x) / distance, (end.y - points[i].y) / distance};
  }
  return (BwPoint){1, 0};
}

/**
 * bw_draw_arrow:
 * @points: (array length=n_points): a curve up to the base of the arrowhead; overwritten
 *
 * Draws with the scene's pen.
 */
void
bw_draw_arrow(BwScene *scene, BwPoint *points, guint n_points, BwInk ink, double growth)
{
  bw_curve_shorten(points, n_points, growth);

  const BwPoint base = points[n_points - 1];
  const BwPoint heading = get_heading(points, n_points);
  const double size = MIN(1, 3 * growth);
  const double length = BW_ARROWHEAD_LENGTH * size;
  const double side = ARROWHEAD_HALF_WIDTH * size;
  const BwPoint head[] = {{base.x + heading.x * length, base.y + heading.y * length},
                          {base.x - heading.y * side, base.y + heading.x * side},
                          {base.x + heading.y * side, base.y - heading.x * side}};

  bw_scene_add_curve(scene, points, n_points, (BwStyle){.stroke = ink, .line_width = ARC_WIDTH});
  bw_scene_add_polygon(scene, head, G_N_ELEMENTS(head), (BwStyle){.fill = ink});
}

void
bw_draw_start_arrow(BwScene *scene, BwPlace place)
{
  const double edge = place.centre.x - BW_STATE_RADIUS;
  const BwPoint from = {edge - BW_START_ARROW_LENGTH, place.centre.y};
  const BwPoint to = {edge - BW_ARROWHEAD_LENGTH, place.centre.y};
  BwPoint points[] = {from, from, to, to};

  bw_scene_set_pen_for(scene, BW_LAYER_ARCS, place, BW_PART_START_ARROW, 1);
  bw_draw_arrow(scene, points, G_N_ELEMENTS(points), BW_INK_TEXT, 1);
}

/* Above the state, and no wider than it. */
void
bw_draw_loop(BwScene *scene, BwPlace place, BwInk ink, double growth)
{
  BwPoint points[] = {{-9, -18}, {-20, -40},  {-12, -53},   {0, -53},
                      {12, -53}, {17.5, -42}, {12.6, -28.4}};

  for (gsize i = 0; i < G_N_ELEMENTS(points); i++)
    points[i] = (BwPoint){place.centre.x + points[i].x, place.centre.y + points[i].y};
  if (place.subject.kind == BW_SUBJECT_STATE)
    place.subject.kind = BW_SUBJECT_LOOP;
  bw_scene_set_pen_for(scene, BW_LAYER_ARCS, place, BW_PART_LOOP, MIN(1, 6 * growth));
  bw_draw_arrow(scene, points, G_N_ELEMENTS(points), ink, growth);
}

/* @label on the tint of @ink, drawn with the scene's pen. */
void
bw_draw_labelled_chip(BwScene *scene, const BwLabel *label, BwInk ink, BwPoint centre, double width)
{
  bw_scene_add_box(scene, bw_box_around(centre, width, BW_CHIP_HEIGHT),
                   (BwStyle){.fill = bw_ink_get_tint(ink), .corner_radius = 6});
  bw_scene_add_label(scene, label, centre, BW_ANCHOR_MIDDLE, BW_LETTER_FONT);
}

/* Likewise a block. */
void
bw_draw_chip(BwScene *scene, const BwLegend *legend, BwBlock block, BwPoint centre, double width)
{
  bw_draw_labelled_chip(scene, bw_legend_append_block(legend, bw_scene_new_label(scene), block),
                        bw_legend_get_ink(legend, block.symbol), centre, width);
}

/* For a wildcard: a frame with a question mark, on the chip that was just drawn at @centre. */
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
