#pragma once

#include <glib.h>

typedef struct {
  double x;
  double y;
} BwPoint;

typedef struct {
  double left;
  double top;
  double right;
  double bottom;
} BwBox;

/* The box that adds nothing to a union, and the one that holds everything. */
#define BW_NO_BOX ((BwBox){G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE})
#define BW_WHOLE_PLANE ((BwBox){-1e30, -1e30, 1e30, 1e30})

static inline double
bw_mix(double from, double to, double share)
{
  return from * (1 - share) + to * share;
}

static inline BwPoint
bw_point_mix(BwPoint from, BwPoint to, double share)
{
  return (BwPoint){bw_mix(from.x, to.x, share), bw_mix(from.y, to.y, share)};
}

static inline BwBox
bw_box_around(BwPoint centre, double width, double height)
{
  return (BwBox){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                 centre.y + height / 2};
}

static inline double
bw_box_get_width(BwBox box)
{
  return box.right - box.left;
}

static inline double
bw_box_get_height(BwBox box)
{
  return box.bottom - box.top;
}

static inline BwPoint
bw_box_get_centre(BwBox box)
{
  return (BwPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline gboolean
bw_box_is_empty(BwBox box)
{
  return box.left > box.right || box.top > box.bottom;
}

static inline BwBox
bw_box_grow(BwBox box, double margin)
{
  return (BwBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline BwBox
bw_box_union(BwBox a, BwBox b)
{
  return (BwBox){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                 MAX(a.bottom, b.bottom)};
}

static inline BwBox
bw_box_intersect(BwBox a, BwBox b)
{
  return (BwBox){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                 MIN(a.bottom, b.bottom)};
}

static inline gboolean
bw_boxes_touch(BwBox a, BwBox b)
{
  return !bw_box_is_empty(bw_box_intersect(a, b));
}

static inline BwBox
bw_box_mix(BwBox from, BwBox to, double share)
{
  return (BwBox){bw_mix(from.left, to.left, share), bw_mix(from.top, to.top, share),
                 bw_mix(from.right, to.right, share), bw_mix(from.bottom, to.bottom, share)};
}

double bw_ease(double time, double start, double end);
double bw_point_distance(BwPoint a, BwPoint b);
BwPoint bw_cubic_at(const BwPoint *controls, double share);
void bw_curve_subdivide(const BwPoint *points, guint n_points, BwPoint *finer, guint n_finer);
void bw_curve_shorten(BwPoint *points, guint n_points, double share);
