/* Graphviz leaves room for each label, but puts it where its arc would run if that were level. So
 * each label moves up close to its arc, at the first place that is clear of all else. */
#include "diagram/figures/bw-graph-private.h"

#include <math.h>

#define CLEARANCE 3.0
#define DOT_SPACING 6.0
#define LOOP_HEIGHT 55.0

/* An edge as the labels see it. */
typedef struct {
  GArray *dots; /* along its arrow */
  BwBox bounds; /* of those */
  BwBox label;  /* BW_NO_BOX until it is placed */
} Obstacle;

static Obstacle
trace(const BwGraph *self, const BwEdge *edge)
{
  Obstacle obstacle = {g_array_new(FALSE, FALSE, sizeof(BwPoint)), BW_NO_BOX, BW_NO_BOX};
  const BwPoint end = self->centres[edge->to];

  for (guint i = 0; i + 3 < edge->points->len; i += 3) {
    const BwPoint *controls = &g_array_index(edge->points, BwPoint, i);
    const guint n_dots = (guint)(bw_point_distance(controls[0], controls[3]) / DOT_SPACING) + 2;

    for (guint k = 0; k <= n_dots; k++) {
      const BwPoint dot = bw_cubic_at(controls, (double)k / n_dots);

      g_array_append_val(obstacle.dots, dot);
      obstacle.bounds = bw_box_union(obstacle.bounds, bw_box_around(dot, 0, 0));
    }
  }
  if (edge->from == edge->to)
    obstacle.bounds =
        (BwBox){end.x - BW_STATE_RADIUS, end.y - LOOP_HEIGHT, end.x + BW_STATE_RADIUS, end.y};
  return obstacle;
}

static gboolean
is_in_the_way(const Obstacle *obstacle, BwBox box)
{
  if (bw_boxes_touch(obstacle->label, box))
    return TRUE;
  if (!bw_boxes_touch(obstacle->bounds, box))
    return FALSE;
  for (guint i = 0; i < obstacle->dots->len; i++) {
    if (bw_boxes_touch(box, bw_box_around(g_array_index(obstacle->dots, BwPoint, i), 0, 0)))
      return TRUE;
  }
  return obstacle->dots->len == 0;
}

static gboolean
is_clear(const BwGraph *self, const Obstacle *obstacles, BwBox label)
{
  const BwBox box = bw_box_grow(label, CLEARANCE);
  const double reach = 2 * BW_STATE_RADIUS + BW_ARROWHEAD_LENGTH;

  for (guint i = 0; i < self->edges->len; i++) {
    if (is_in_the_way(&obstacles[i], box))
      return FALSE;
  }
  for (BwState state = 0; state < bw_automaton_get_n_states(self->automaton); state++) {
    if (bw_boxes_touch(box, bw_box_around(self->centres[state], reach, reach)))
      return FALSE;
  }
  return TRUE;
}

static BwPoint
measure(const BwEdge *edge)
{
  return (BwPoint){bw_font_measure(BW_LETTER_FONT, edge->label->text->str),
                   BW_LETTER_FONT.size * BW_LINE_HEIGHT};
}

/* The centre of a label of @size beside the arrow: above it for a @side of 1, below for -1. */
static BwPoint
put_beside(const GArray *dots, double share, int side, BwPoint size)
{
  const guint index = CLAMP((guint)(share * dots->len), 1, dots->len - 2);
  const BwPoint *dot = &g_array_index(dots, BwPoint, index);
  const double length =
      MAX(bw_point_distance(dot[-1], dot[1]), 1e-6) * (dot[1].x >= dot[-1].x ? side : -side);
  const BwPoint normal = {(dot[1].y - dot[-1].y) / length, (dot[-1].x - dot[1].x) / length};
  const double distance =
      fabs(normal.x) * (size.x / 2 + CLEARANCE) + fabs(normal.y) * (size.y / 2 + CLEARANCE) + 2;

  return (BwPoint){dot->x + normal.x * distance, dot->y + normal.y * distance};
}

static void
place(BwGraph *self, Obstacle *obstacles, guint index)
{
  static const double shares[] = {0.52, 0.45, 0.6, 0.38, 0.68, 0.3, 0.76, 0.22, 0.84, 0.14};
  BwEdge *edge = &g_array_index(self->edges, BwEdge, index);
  const BwPoint size = measure(edge);

  obstacles[index].label = BW_NO_BOX;
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(shares); i++) {
    const BwPoint centre = put_beside(obstacles[index].dots, shares[i % G_N_ELEMENTS(shares)],
                                      i < G_N_ELEMENTS(shares) ? 1 : -1, size);

    if (is_clear(self, obstacles, bw_box_around(centre, size.x, size.y))) {
      edge->label_centre = centre;
      break;
    }
  }
  obstacles[index].label = bw_box_around(edge->label_centre, size.x, size.y);
}

/* A label that finds no such place keeps the one it has, so no other may take that. */
void
bw_graph_place_labels(BwGraph *self)
{
  g_autofree Obstacle *obstacles = g_new0(Obstacle, self->edges->len + 1);

  for (guint i = 0; i < self->edges->len; i++) {
    const BwEdge *edge = &g_array_index(self->edges, BwEdge, i);

    obstacles[i] = trace(self, edge);
    obstacles[i].label = bw_box_around(edge->label_centre, measure(edge).x, measure(edge).y);
  }
  for (guint i = 0; i < self->edges->len; i++) {
    if (obstacles[i].dots->len > 0)
      place(self, obstacles, i);
  }
  for (guint i = 0; i < self->edges->len; i++)
    g_array_unref(obstacles[i].dots);
}
