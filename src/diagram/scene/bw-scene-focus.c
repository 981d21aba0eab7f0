/* From a point to the subject under it, and from a subject to a glow under its counterparts. */
#include "diagram/scene/bw-scene-focus.h"

#define CURVE_PIECES 16
#define STATE_GLOW 8.0
#define ARC_GLOW 11.0
#define BLOCK_GLOW 3.0

static double
distance_to_segment(BwPoint point, BwPoint from, BwPoint to)
{
  const double length = bw_point_distance(from, to);
  const double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);

  return bw_point_distance(
      point, bw_point_mix(from, to, length > 0 ? CLAMP(along / (length * length), 0, 1) : 0));
}

static gboolean
is_near_curve(BwPoint point, const BwPoint *points, guint n_points, double tolerance)
{
  for (guint i = 0; i + 3 < n_points; i += 3) {
    for (int piece = 0; piece < CURVE_PIECES; piece++) {
      if (distance_to_segment(point, bw_cubic_at(points + i, (double)piece / CURVE_PIECES),
                              bw_cubic_at(points + i, (piece + 1.0) / CURVE_PIECES)) <= tolerance)
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_hit(const BwScene *self, const BwShape *shape, BwPoint point, double tolerance)
{
  const gboolean is_curve = shape->kind == BW_SHAPE_CURVE;

  return bw_boxes_touch(bw_box_grow(shape->box, is_curve ? tolerance : 0),
                        bw_box_around(point, 0, 0)) &&
         (!is_curve ||
          is_near_curve(point, bw_scene_get_points(self, shape), shape->count, tolerance));
}

/* The subject of the topmost shape at @point that has one. Curves count within @tolerance. */
BwSubject
bw_scene_pick(const BwScene *self, BwPoint point, double tolerance)
{
  BwPen top = {.subject = BW_NO_SUBJECT};

  for (guint i = 0; i < self->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(self, i);

    if (shape->pen.subject.kind != BW_SUBJECT_NONE && shape->pen.layer >= top.layer &&
        is_hit(self, shape, point, tolerance))
      top = shape->pen;
  }
  return bw_subject_to_focus(top.subject);
}

/* A box that can only be pointed at shows itself; other shapes get a wider twin behind them. */
static void
make_glow(BwShape *glow, BwInk ink)
{
  if (glow->kind == BW_SHAPE_CURVE) {
    glow->style = (BwStyle){.stroke = ink, .line_width = ARC_GLOW};
    return;
  }
  if (bw_shape_is_visible(glow)) {
    const double margin = glow->kind == BW_SHAPE_CIRCLE ? STATE_GLOW : BLOCK_GLOW;

    glow->box = bw_box_grow(glow->box, margin);
    glow->style.corner_radius += margin;
  }
  glow->style = (BwStyle){.fill = glow->pen.subject.kind == BW_SUBJECT_SAMPLE ? BW_INK_ROW : ink,
                          .corner_radius = glow->style.corner_radius};
}

/* Puts a glow of @ink under the shape at @index, if it is of a kind that glows. */
void
bw_scene_add_glow(BwScene *self, guint index, BwInk ink)
{
  BwShape glow = *bw_scene_get_shape(self, index);

  if (glow.kind == BW_SHAPE_TEXT || glow.kind == BW_SHAPE_POLYGON)
    return;
  make_glow(&glow, ink);
  glow.pen = (BwPen){BW_LAYER_HIGHLIGHTS, BW_NO_SUBJECT, bw_key_derive(glow.pen.key, ink),
                     glow.pen.opacity};
  g_array_append_val(self->shapes, glow);
}

/* Puts a glow of @ink under the counterparts of @focus. */
void
bw_scene_highlight(BwScene *self, BwSubject focus, const BwStartTree *tree, BwInk ink)
{
  const guint n_shapes = self->shapes->len;

  for (guint i = 0; i < n_shapes; i++) {
    if (bw_subject_lights(focus, bw_scene_get_shape(self, i)->pen.subject, tree))
      bw_scene_add_glow(self, i, ink);
  }
}
