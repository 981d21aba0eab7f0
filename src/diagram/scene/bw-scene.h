#pragma once

#include "diagram/scene/bw-font.h"
#include "diagram/scene/bw-geometry.h"
#include "diagram/scene/bw-label.h"
#include "diagram/scene/bw-subject.h"

typedef enum {
  BW_SHAPE_BOX,
  BW_SHAPE_CIRCLE,
  BW_SHAPE_CURVE,
  BW_SHAPE_POLYGON,
  BW_SHAPE_TEXT,
} BwShapeKind;

/* Painted in this order. */
typedef enum {
  BW_LAYER_HIGHLIGHTS,
  BW_LAYER_ARCS,
  BW_LAYER_STATES,
  BW_LAYER_MARKS,
  BW_LAYER_LABELS,
  BW_LAYER_HEADINGS,
} BwLayer;

#define BW_N_LAYERS (BW_LAYER_HEADINGS + 1)

typedef enum {
  BW_ANCHOR_START,
  BW_ANCHOR_MIDDLE,
  BW_ANCHOR_END,
} BwAnchor;

/* A shape with neither fill nor stroke is only there to be pointed at. */
typedef struct {
  BwInk fill;
  BwInk stroke;
  double line_width;
  double corner_radius;
} BwStyle;

/* What a shape is in an automaton, for a painter whose format knows about automata. */
typedef enum {
  BW_ROLE_NONE,
  BW_ROLE_STATE,
  BW_ROLE_RING, /* of a final state */
  BW_ROLE_NAME,
  BW_ROLE_START_ARROW,
  BW_ROLE_ARC,
  BW_ROLE_ARC_LABEL,
  BW_ROLE_LOOP,
  BW_ROLE_LOOP_LABEL,
} BwRole;

/* What the next shapes get. */
typedef struct {
  BwLayer layer;
  BwSubject subject;
  guint64 key; /* the same thing has the same key in other scenes, so that it can move */
  double opacity;
  BwRole role;
  guint64 owner; /* shared by a state and its name, or an arrow and its label */
} BwPen;

typedef struct {
  BwShapeKind kind;
  BwPen pen;
  BwStyle style;
  BwBox box;   /* a box itself, the square around a circle, or the extent of the others */
  guint first; /* of the scene's points, or for text of its runs */
  guint count;
  const char *text;
  BwFont font;
  BwAnchor anchor;
} BwShape;

/* A named stretch of shapes, which is painted over those before it. */
typedef struct {
  const char *name;
  guint first_shape;
} BwSection;

/* A picture as a list of shapes, each tied to what it shows. */
typedef struct {
  GArray *shapes;
  GArray *points;
  GArray *runs;
  GArray *sections;
  GStringChunk *texts;
  BwPen pen;
  BwLabel *scratch;
  char *title;
  char *description;
  BwBox crop; /* an export shows no more than this */
} BwScene;

BwScene *bw_scene_new(void);
void bw_scene_free(BwScene *self);

void bw_scene_set_pen(BwScene *self, BwLayer layer, BwSubject subject, guint64 key, double opacity);
BwLabel *bw_scene_new_label(BwScene *self);
void bw_scene_add_box(BwScene *self, BwBox box, BwStyle style);
void bw_scene_add_circle(BwScene *self, BwPoint centre, double radius, BwStyle style);
void bw_scene_add_curve(BwScene *self, const BwPoint *points, guint n_points, BwStyle style);
void bw_scene_add_line(BwScene *self, BwPoint from, BwPoint to, BwStyle style);
void bw_scene_add_polygon(BwScene *self, const BwPoint *points, guint n_points, BwStyle style);
BwBox bw_scene_add_label(BwScene *self, const BwLabel *label, BwPoint at, BwAnchor anchor,
                         BwFont font);
BwBox bw_scene_add_text(BwScene *self, const char *text, BwInk ink, BwPoint at, BwAnchor anchor,
                        BwFont font);
BwBox bw_scene_add_paragraph(BwScene *self, const char *text, BwPoint top, BwAnchor anchor,
                             double width, BwFont font);
BwShape *bw_scene_copy_shape(BwScene *self, const BwScene *source, const BwShape *shape);
BwBox bw_scene_add_section(BwScene *self, const char *name, const BwScene *source, BwPoint offset);

BwBox bw_scene_get_bounds(const BwScene *self);
double bw_scene_get_fitting_scale(const BwScene *self, BwPoint room);
BwPoint bw_shape_get_anchor(const BwShape *shape);

static inline BwShape *
bw_scene_get_shape(const BwScene *self, guint index)
{
  return &g_array_index(self->shapes, BwShape, index);
}

static inline BwPoint *
bw_scene_get_points(const BwScene *self, const BwShape *shape)
{
  return &g_array_index(self->points, BwPoint, shape->first);
}

static inline const BwRun *
bw_scene_get_runs(const BwScene *self, const BwShape *shape)
{
  return &g_array_index(self->runs, BwRun, shape->first);
}

static inline gboolean
bw_shape_has_points(const BwShape *shape)
{
  return shape->kind == BW_SHAPE_CURVE || shape->kind == BW_SHAPE_POLYGON;
}

static inline gboolean
bw_shape_is_visible(const BwShape *shape)
{
  return shape->kind == BW_SHAPE_TEXT || shape->style.fill != BW_INK_NONE ||
         shape->style.stroke != BW_INK_NONE;
}

/* The key of a part of the thing that has @key. */
static inline guint64
bw_key_derive(guint64 key, guint64 part)
{
  key = (key ^ (part + 1)) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return key ^ key >> 29;
}

/* Called for each visible shape in painting order. @group, such as "dfa-states", names the shapes
 * of one section and layer, and is NULL for all but the first of them. */
typedef void (*BwShapeFunc)(const BwShape *shape, const char *group, gpointer user_data);

void bw_scene_foreach(const BwScene *self, BwShapeFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwScene, bw_scene_free)
