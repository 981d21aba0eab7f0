/* The outline of a whole picture in a corner of the canvas, and the part of it that is in view. */
#include "diagram/figures/bw-overview.h"

#include <math.h>

#define MARGIN 12.0
#define PADDING 4.0
#define WIDEST 130.0
#define TALLEST 130.0
#define SMALLEST 44.0
#define SMALLEST_MARK 6.0
#define DOT_RADIUS 1.3

/**
 * bw_overview_place:
 * @size: of the canvas that shows @view
 *
 * Returns: whether there is need and room for a map
 */
gboolean
bw_overview_place(BwOverview *self, BwBox bounds, BwBox view, BwPoint size)
{
  const double slack = MARGIN * bw_box_get_width(view) / MAX(size.x, 1);
  const BwBox seen = bw_box_grow(view, slack);
  const double scale = MIN(MIN(WIDEST, size.x / 4) / bw_box_get_width(bounds),
                           MIN(TALLEST, size.y / 2) / bw_box_get_height(bounds));
  const BwPoint corner = {size.x - MARGIN, size.y - MARGIN};

  *self = (BwOverview){bounds,
                       {corner.x - round(MAX(scale * bw_box_get_width(bounds), 1.5 * SMALLEST)),
                        corner.y - round(MAX(scale * bw_box_get_height(bounds), SMALLEST)),
                        corner.x, corner.y}};
  return self->frame.top > PADDING && self->frame.left > PADDING &&
         (bounds.left < seen.left || bounds.top < seen.top || bounds.right > seen.right ||
          bounds.bottom > seen.bottom);
}

/* The pixels of a unit, along the axis that has fewer. */
double
bw_overview_get_scale(const BwOverview *self)
{
  return MIN(bw_box_get_width(self->frame) / bw_box_get_width(self->bounds),
             bw_box_get_height(self->frame) / bw_box_get_height(self->bounds));
}

/* A point outside of @from ends up on the edge of @to. */
static BwPoint
carry(BwPoint point, BwBox from, BwBox to)
{
  return (BwPoint){
      bw_mix(to.left, to.right, CLAMP((point.x - from.left) / bw_box_get_width(from), 0, 1)),
      bw_mix(to.top, to.bottom, CLAMP((point.y - from.top) / bw_box_get_height(from), 0, 1))};
}

/* The point of the picture that @pixel of the map stands for. */
BwPoint
bw_overview_locate(const BwOverview *self, BwPoint pixel)
{
  return carry(pixel, self->frame, self->bounds);
}

static BwBox
shrink_box(const BwOverview *self, BwBox box, double smallest)
{
  const BwPoint from = carry((BwPoint){box.left, box.top}, self->bounds, self->frame);
  const BwPoint to = carry((BwPoint){box.right, box.bottom}, self->bounds, self->frame);

  return bw_box_around(bw_point_mix(from, to, 0.5), MAX(to.x - from.x, smallest),
                       MAX(to.y - from.y, smallest));
}

static void
shrink_path(const BwOverview *self, BwScene *scene, const BwScene *picture, const BwShape *shape)
{
  g_autofree BwPoint *points = g_new(BwPoint, shape->count);

  for (guint i = 0; i < shape->count; i++)
    points[i] = carry(bw_scene_get_points(picture, shape)[i], self->bounds, self->frame);
  if (shape->kind == BW_SHAPE_CURVE)
    bw_scene_add_curve(scene, points, shape->count,
                       (BwStyle){.stroke = shape->style.stroke, .line_width = 0.8});
  else
    bw_scene_add_polygon(scene, points, shape->count,
                         (BwStyle){shape->style.fill, shape->style.stroke, 0.6});
}

/**
 * bw_overview_draw:
 * @picture: all of it, with no more detail than bw_overview_get_scale() can show
 *
 * Returns: (transfer full): the map, in pixels
 */
BwScene *
bw_overview_draw(const BwOverview *self, const BwScene *picture)
{
  BwScene *scene = bw_scene_new();

  bw_scene_set_pen(scene, BW_LAYER_MARKS, BW_NO_SUBJECT, 0, 1);
  bw_scene_add_box(scene, bw_box_grow(self->frame, PADDING),
                   (BwStyle){BW_INK_PAPER, BW_INK_RULE, 1, 6});
  for (guint i = 0; i < picture->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(picture, i);

    if (bw_shape_has_points(shape))
      shrink_path(self, scene, picture, shape);
    else if (shape->kind != BW_SHAPE_TEXT && shape->pen.layer == BW_LAYER_STATES)
      bw_scene_add_box(scene, shrink_box(self, shape->box, 2 * DOT_RADIUS),
                       (BwStyle){.fill = shape->kind == BW_SHAPE_BOX ? BW_INK_RULE : BW_INK_DIM,
                                 .corner_radius = DOT_RADIUS});
  }
  return scene;
}

/**
 * bw_overview_draw_view:
 *
 * Returns: (transfer full): the mark on the map for @view, never too small to see
 */
BwScene *
bw_overview_draw_view(const BwOverview *self, BwBox view)
{
  const BwBox mark = shrink_box(self, view, SMALLEST_MARK);
  BwScene *scene = bw_scene_new();

  bw_scene_set_pen(scene, BW_LAYER_MARKS, BW_NO_SUBJECT, 0, 0.4);
  bw_scene_add_box(scene, mark, (BwStyle){.fill = BW_INK_HIGHLIGHT, .corner_radius = 2});
  scene->pen.opacity = 1;
  bw_scene_add_box(scene, mark, (BwStyle){BW_INK_NONE, BW_INK_TEXT, 1.2, 2});
  return scene;
}
