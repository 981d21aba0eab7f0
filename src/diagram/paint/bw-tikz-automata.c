/* The automata of a scene in the terms of TikZ's automata library: a state is a node, and an arrow
 * an edge that carries its label, so that both follow when somebody moves a state. The shapes'
 * roles say what is what. An arrow joins the states that its ends touch; one that touches none, as
 * in the middle of an animation, is left to be painted as plain shapes. */
#include "diagram/paint/bw-tikz-private.h"

#include <math.h>

#define CELL 28.0   /* of a grid: wider than a radius, and too small for two centres */
#define SLACK 6.0   /* between an arrow's end and the rim of its state */
#define DETOUR 0.05 /* that an arrow may make and still be straight */

typedef struct {
  BwTikz *tikz;
  GPtrArray *states;          /* their circles */
  GHashTable *states_by_cell; /* indices plus 1 */
  GHashTable *shapes_by_role; /* the first of each owner and role */
} Automata;

static gboolean
has_role(const BwShape *shape, BwRole role, BwShapeKind kind)
{
  return shape->pen.role == role && shape->kind == kind && shape->pen.opacity >= 1 &&
         shape->pen.layer != BW_LAYER_HIGHLIGHTS;
}

static guint64
get_cell(BwPoint point, int right, int down)
{
  return bw_key_derive(bw_key_derive(0, (guint64)(llround(point.x / CELL) + right)),
                       (guint64)(llround(point.y / CELL) + down));
}

static void
remember(GHashTable *table, guint64 key, gconstpointer value)
{
  if (!g_hash_table_contains(table, &key))
    g_hash_table_insert(table, g_memdup2(&key, sizeof key), (gpointer)value);
}

/* The shape with @role that belongs to the same thing as @shape, now counted as written. */
static const BwShape *
take_fellow(const Automata *self, const BwShape *shape, BwRole role, BwShapeKind kind)
{
  const guint64 key = bw_key_derive(bw_key_derive(shape->pen.owner, role), kind);
  const BwShape *fellow = g_hash_table_lookup(self->shapes_by_role, &key);

  return fellow != NULL && g_hash_table_add(self->tikz->done, (gpointer)fellow) ? fellow : NULL;
}

static BwPoint
get_centre(const Automata *self, guint state)
{
  return bw_box_get_centre(((const BwShape *)self->states->pdata[state])->box);
}

/* Finds the state on whose rim @point lies. */
static gboolean
find_state(const Automata *self, BwPoint point, guint *state)
{
  for (int i = 0; i < 9; i++) {
    const guint64 cell = get_cell(point, i % 3 - 1, i / 3 - 1);
    const guint found = GPOINTER_TO_UINT(g_hash_table_lookup(self->states_by_cell, &cell));
    const BwShape *circle = found > 0 ? self->states->pdata[found - 1] : NULL;

    if (circle != NULL && fabs(bw_point_distance(point, bw_box_get_centre(circle->box)) -
                               bw_box_get_width(circle->box) / 2) < SLACK) {
      *state = found - 1;
      return TRUE;
    }
  }
  return FALSE;
}

static void
index_shapes(const Automata *self)
{
  const BwScene *scene = self->tikz->scene;

  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->pen.role == BW_ROLE_NONE || !has_role(shape, shape->pen.role, shape->kind) ||
        !bw_boxes_touch(shape->box, self->tikz->frame))
      continue;
    remember(self->shapes_by_role,
             bw_key_derive(bw_key_derive(shape->pen.owner, shape->pen.role), shape->kind), shape);
    if (has_role(shape, BW_ROLE_STATE, BW_SHAPE_CIRCLE) && shape->style.stroke != BW_INK_NONE) {
      g_ptr_array_add(self->states, (gpointer)shape);
      remember(self->states_by_cell, get_cell(bw_box_get_centre(shape->box), 0, 0),
               GUINT_TO_POINTER(self->states->len));
    }
  }
}

/* The tip of the arrowhead that follows @curve in the scene, or NULL. */
static const BwPoint *
find_tip(const BwScene *scene, const BwShape *curve)
{
  const gboolean is_last = curve == bw_scene_get_shape(scene, scene->shapes->len - 1);

  return !is_last && has_role(curve + 1, curve->pen.role, BW_SHAPE_POLYGON)
             ? bw_scene_get_points(scene, curve + 1)
             : NULL;
}

/* Returns whether @curve is an arrow with @role that ends at a state. */
static gboolean
find_head(const Automata *self, const BwShape *curve, BwRole role, guint *state)
{
  const BwPoint *tip =
      has_role(curve, role, BW_SHAPE_CURVE) ? find_tip(self->tikz->scene, curve) : NULL;

  return tip != NULL && find_state(self, *tip, state);
}

static void
take_arrow(const Automata *self, const BwShape *curve)
{
  g_hash_table_add(self->tikz->done, (gpointer)curve);
  g_hash_table_add(self->tikz->done, (gpointer)(curve + 1));
}

static void
append_state(const Automata *self, guint state, gboolean is_initial)
{
  BwTikz *tikz = self->tikz;
  const BwShape *circle = self->states->pdata[state];
  const BwShape *name = take_fellow(self, circle, BW_ROLE_NAME, BW_SHAPE_TEXT);

  g_hash_table_add(tikz->done, (gpointer)circle);
  g_string_append(tikz->out, is_initial ? "  \\node[state, initial" : "  \\node[state");
  if (take_fellow(self, circle, BW_ROLE_RING, BW_SHAPE_CIRCLE) != NULL)
    g_string_append(tikz->out, ", accepting");
  if (circle->style.stroke != BW_INK_TEXT)
    bw_tikz_append_ink(tikz, ", draw=", circle->style.stroke);
  g_string_append_printf(tikz->out, "] (q%u) at ", state);
  bw_tikz_append_point(tikz, get_centre(self, state));
  if (name != NULL)
    bw_tikz_append_text(tikz, name);
  g_string_append(tikz->out, name != NULL ? ";\n" : " {};\n");
}

static gboolean
runs_straight(const BwPoint *points, guint n_points, BwPoint from, BwPoint to)
{
  for (guint i = 0; i < n_points; i++) {
    if (bw_point_distance(from, points[i]) + bw_point_distance(points[i], to) >
        bw_point_distance(from, to) + DETOUR)
      return FALSE;
  }
  return TRUE;
}

static void
append_edge(const Automata *self, const BwShape *curve, guint from, guint to)
{
  BwTikz *tikz = self->tikz;
  const BwPoint *points = bw_scene_get_points(tikz->scene, curve);
  const BwPoint start = get_centre(self, from);
  const BwPoint end = get_centre(self, to);
  const gboolean bends = from != to && !runs_straight(points, curve->count, start, end);
  const BwShape *label =
      take_fellow(self, curve, from == to ? BW_ROLE_LOOP_LABEL : BW_ROLE_ARC_LABEL, BW_SHAPE_TEXT);

  take_arrow(self, curve);
  g_string_append_printf(tikz->out, "  \\path[->] (q%u) edge[", from);
  bw_tikz_append_ink(tikz, from == to ? "loop above, draw=" : "draw=", curve->style.stroke);
  if (bends) {
    g_string_append(tikz->out, ", via={");
    bw_tikz_append_curve(tikz, curve);
    g_string_append_c(tikz->out, '}');
  }
  g_string_append_c(tikz->out, ']');
  if (label != NULL) {
    g_string_append(tikz->out, from == to ? " node[above=3pt" : " node[shift={");
    if (from != to) {
      bw_tikz_append_offset(tikz, bends ? points[curve->count - 1] : bw_point_mix(start, end, 0.5),
                            bw_box_get_centre(label->box));
      g_string_append(tikz->out, bends ? "}, at start" : "}");
    }
    g_string_append_c(tikz->out, ']');
    bw_tikz_append_text(tikz, label);
  }
  g_string_append_printf(tikz->out, " (q%u);\n", to);
}

static void
append_styles(const Automata *self)
{
  bw_tikz_append_ink(self->tikz,
                     "  \\tikzset{>=latex, initial text=, initial distance=26pt,\n"
                     "    every state/.style={minimum size=30pt, line width=1pt, "
                     "font=\\sffamily, fill=",
                     BW_INK_PAPER);
  g_string_append(self->tikz->out,
                  "},\n    accepting/.append style={double=paper, double distance=1.5pt},\n"
                  "    every edge/.append style={line width=1.2pt, font=\\large\\ttfamily},\n"
                  "    via/.style={to path={#1 -- (\\tikztotarget) \\tikztonodes}}}\n");
}

void
bw_tikz_append_automata(BwTikz *self)
{
  g_autoptr(GPtrArray) states = g_ptr_array_new();
  g_autoptr(GHashTable) by_cell = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GHashTable) by_role = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  const Automata automata = {self, states, by_cell, by_role};
  guint from = 0;
  guint to = 0;

  index_shapes(&automata);
  if (states->len == 0)
    return;

  g_autofree gboolean *is_initial = g_new0(gboolean, states->len);

  append_styles(&automata);
  for (guint i = 0; i < self->scene->shapes->len; i++) {
    if (find_head(&automata, bw_scene_get_shape(self->scene, i), BW_ROLE_START_ARROW, &to)) {
      take_arrow(&automata, bw_scene_get_shape(self->scene, i));
      is_initial[to] = TRUE;
    }
  }
  for (guint state = 0; state < states->len; state++)
    append_state(&automata, state, is_initial[state]);
  for (guint i = 0; i < self->scene->shapes->len; i++) {
    const BwShape *curve = bw_scene_get_shape(self->scene, i);

    if ((find_head(&automata, curve, BW_ROLE_ARC, &to) ||
         find_head(&automata, curve, BW_ROLE_LOOP, &to)) &&
        find_state(&automata, *bw_scene_get_points(self->scene, curve), &from))
      append_edge(&automata, curve, from, to);
  }
}
