/* Any scene turns into any other: shapes with the same key glide, and the rest fade. */
#include "diagram/scene/bw-scene-blend.h"

static gboolean
can_glide(const BwShape *from, const BwShape *to)
{
  return from->kind == to->kind && (from->kind != BW_SHAPE_POLYGON || from->count == to->count);
}

static BwPoint *
copy_points(const BwScene *scene, const BwShape *shape, guint count)
{
  if (shape->count == count)
    return g_memdup2(bw_scene_get_points(scene, shape), count * sizeof(BwPoint));

  BwPoint *points = g_new0(BwPoint, count);

  bw_curve_subdivide(bw_scene_get_points(scene, shape), shape->count, points, count);
  return points;
}

/* @shape is the last of @scene, and so are its points. */
static void
glide(BwScene *scene, BwShape *shape, const BwScene *source, const BwShape *origin, double share)
{
  shape->box = bw_box_mix(origin->box, shape->box, share);
  shape->pen.opacity = bw_mix(origin->pen.opacity, shape->pen.opacity, share);
  if (!bw_shape_has_points(shape))
    return;

  const guint count = MAX(origin->count, shape->count);
  g_autofree BwPoint *from = copy_points(source, origin, count);
  g_autofree BwPoint *to = copy_points(scene, shape, count);

  shape->count = count;
  g_array_set_size(scene->points, shape->first + count);
  for (guint i = 0; i < count; i++)
    bw_scene_get_points(scene, shape)[i] = bw_point_mix(from[i], to[i], share);
}

/**
 * bw_scene_blend:
 * @share: from 0 for @from to 1 for @to
 *
 * Returns: (transfer full): a scene between the two, whose subjects are those of @to
 */
BwScene *
bw_scene_blend(const BwScene *from, const BwScene *to, double share)
{
  g_autoptr(GHashTable) unmatched = g_hash_table_new(g_int64_hash, g_int64_equal);
  const double fading_out = 1 - bw_ease(share, 0, 0.5);
  BwScene *scene = bw_scene_new();

  for (guint i = 0; i < from->shapes->len; i++) {
    BwShape *shape = bw_scene_get_shape(from, i);

    g_hash_table_insert(unmatched, &shape->pen.key, shape);
  }
  for (guint i = 0; i < to->shapes->len; i++) {
    BwShape *shape = bw_scene_copy_shape(scene, to, bw_scene_get_shape(to, i));
    const BwShape *origin = g_hash_table_lookup(unmatched, &shape->pen.key);

    if (origin != NULL && can_glide(origin, shape)) {
      glide(scene, shape, from, origin, share);
      g_hash_table_remove(unmatched, &shape->pen.key);
    } else {
      shape->pen.opacity *= bw_ease(share, 0.4, 1);
    }
  }
  for (guint i = 0; i < from->shapes->len && fading_out > 0; i++) {
    const BwShape *origin = bw_scene_get_shape(from, i);

    if (g_hash_table_contains(unmatched, &origin->pen.key)) {
      BwShape *shape = bw_scene_copy_shape(scene, from, origin);

      shape->pen.opacity *= fading_out;
      shape->pen.subject = BW_NO_SUBJECT;
    }
  }
  return scene;
}
