/* A curve is a chain of cubic Bézier segments: a first point, then three more for each segment. */
#include "diagram/scene/bw-geometry.h"

#include <math.h>

/* Goes smoothly from 0 to 1 while @time goes from @start to @end. */
double
bw_ease(double time, double start, double end)
{
  const double share = CLAMP((time - start) / (end - start), 0, 1);

  return share * share * (3 - 2 * share);
}

double
bw_point_distance(BwPoint a, BwPoint b)
{
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* De Casteljau's construction, in place: four control points become those of the first @share. */
static void
shorten_cubic(BwPoint *controls, double share)
{
  for (int round = 1; round <= 3; round++) {
    for (int i = 3; i >= round; i--)
      controls[i] = bw_point_mix(controls[i - 1], controls[i], share);
  }
}

BwPoint
bw_cubic_at(const BwPoint *controls, double share)
{
  BwPoint copy[] = {controls[0], controls[1], controls[2], controls[3]};

  shorten_cubic(copy, share);
  return copy[3];
}

/* The same curve with @n_finer points, which are at least as many. */
void
bw_curve_subdivide(const BwPoint *points, guint n_points, BwPoint *finer, guint n_finer)
{
  const guint n_segments = n_points / 3;

  for (guint i = 0; i < n_segments; i++, points += 3) {
    const guint n_pieces = (i + 1) * (n_finer / 3) / n_segments - i * (n_finer / 3) / n_segments;

    for (guint piece = 0; piece < n_pieces; piece++, finer += 3) {
      BwPoint head[] = {points[0], points[1], points[2], points[3]};

      shorten_cubic(head, (piece + 1.0) / n_pieces);

      BwPoint reversed[] = {head[3], head[2], head[1], head[0]};

      shorten_cubic(reversed, 1 / (piece + 1.0));
      for (int k = 0; k <= 3; k++)
        finer[k] = reversed[3 - k];
    }
  }
}

static double
estimate_length(const BwPoint *controls)
{
  const BwPoint middle = bw_cubic_at(controls, 0.5);

  return bw_point_distance(controls[0], middle) + bw_point_distance(middle, controls[3]);
}

/* Keeps about the first @share of a curve's length. The points that are cut off gather at its new
 * end, so that a growing curve always has the same number of them. */
void
bw_curve_shorten(BwPoint *points, guint n_points, double share)
{
  double remaining = 0;

  if (share >= 1)
    return;
  for (guint i = 0; i + 3 < n_points; i += 3)
    remaining += share * estimate_length(points + i);
  for (guint i = 0; i + 3 < n_points; i += 3) {
    const double length = estimate_length(points + i);

    if (remaining < length) {
      shorten_cubic(points + i, remaining / length);
      for (guint rest = i + 4; rest < n_points; rest++)
        points[rest] = points[i + 3];
      return;
    }
    remaining -= length;
  }
}
