#include "diagram/scene/bw-scene.h"

#define PARAGRAPH_LEADING 1.4

/**
 * bw_scene_new:
 *
 * Returns: (transfer full): an empty scene
 */
BwScene *
bw_scene_new(void)
{
  BwScene *self = g_new0(BwScene, 1);
  const BwSection unnamed = {NULL, 0};

  self->shapes = g_array_new(FALSE, FALSE, sizeof(BwShape));
  self->points = g_array_new(FALSE, FALSE, sizeof(BwPoint));
  self->runs = g_array_new(FALSE, FALSE, sizeof(BwRun));
  self->sections = g_array_new(FALSE, FALSE, sizeof(BwSection));
  g_array_append_val(self->sections, unnamed);
  self->texts = g_string_chunk_new(1024);
  self->pen.opacity = 1;
  self->scratch = bw_label_new();
  self->crop = BW_WHOLE_PLANE;
  return self;
}

void
bw_scene_free(BwScene *self)
{
  g_array_unref(self->shapes);
  g_array_unref(self->points);
  g_array_unref(self->runs);
  g_array_unref(self->sections);
  g_string_chunk_free(self->texts);
  bw_label_free(self->scratch);
  g_free(self->title);
  g_free(self->description);
  g_free(self);
}

/* Each shape that is added moves the key on, so that one key serves a thing of several shapes.
 * Shapes with no opacity are left out. */
void
bw_scene_set_pen(BwScene *self, BwLayer layer, BwSubject subject, guint64 key, double opacity)
{
  self->pen = (BwPen){layer, subject, key, opacity};
}

/**
 * bw_scene_new_label:
 *
 * Returns: (transfer none): an empty label, to be filled and added before the next is asked for
 */
BwLabel *
bw_scene_new_label(BwScene *self)
{
  return bw_label_reset(self->scratch);
}

static void
add_shape(BwScene *self, BwShape shape)
{
  shape.pen = self->pen;
  self->pen.key++;
  if (shape.pen.opacity > 0)
    g_array_append_val(self->shapes, shape);
}

void
bw_scene_add_box(BwScene *self, BwBox box, BwStyle style)
{
  add_shape(self, (BwShape){.kind = BW_SHAPE_BOX, .style = style, .box = box});
}

void
bw_scene_add_circle(BwScene *self, BwPoint centre, double radius, BwStyle style)
{
  add_shape(self, (BwShape){.kind = BW_SHAPE_CIRCLE,
                            .style = style,
                            .box = bw_box_around(centre, 2 * radius, 2 * radius)});
}

static BwBox
include_point(BwBox box, BwPoint point)
{
  return bw_box_union(box, bw_box_around(point, 0, 0));
}

static void
add_path(BwScene *self, BwShapeKind kind, const BwPoint *points, guint n_points, BwStyle style,
         BwBox box)
{
  add_shape(
      self,
      (BwShape){
          .kind = kind, .style = style, .box = box, .first = self->points->len, .count = n_points});
  g_array_append_vals(self->points, points, n_points);
}

/* @points are a first point and three for each cubic segment. */
void
bw_scene_add_curve(BwScene *self, const BwPoint *points, guint n_points, BwStyle style)
{
  BwBox box = bw_box_around(points[0], 0, 0);

  for (guint i = 0; i + 3 < n_points; i += 3) {
    for (int quarter = 1; quarter <= 4; quarter++)
      box = include_point(box, bw_cubic_at(points + i, quarter / 4.0));
  }
  add_path(self, BW_SHAPE_CURVE, points, n_points, style, box);
}

void
bw_scene_add_line(BwScene *self, BwPoint from, BwPoint to, BwStyle style)
{
  const BwPoint points[] = {from, from, to, to};

  bw_scene_add_curve(self, points, G_N_ELEMENTS(points), style);
}

void
bw_scene_add_polygon(BwScene *self, const BwPoint *points, guint n_points, BwStyle style)
{
  BwBox box = BW_NO_BOX;

  for (guint i = 0; i < n_points; i++)
    box = include_point(box, points[i]);
  add_path(self, BW_SHAPE_POLYGON, points, n_points, style, box);
}

/* @at is halfway up the line. Returns the box that the text takes. */
BwBox
bw_scene_add_label(BwScene *self, const BwLabel *label, BwPoint at, BwAnchor anchor, BwFont font)
{
  const double width = bw_font_measure(font, label->text->str);
  const BwPoint centre = {at.x + width * (1.0 - anchor) / 2, at.y};
  const BwBox box = bw_box_around(centre, width, font.size * BW_LINE_HEIGHT);

  if (label->text->len == 0)
    return box;
  add_shape(self, (BwShape){.kind = BW_SHAPE_TEXT,
                            .box = box,
                            .first = self->runs->len,
                            .count = label->runs->len,
                            .text = g_string_chunk_insert(self->texts, label->text->str),
                            .font = font,
                            .anchor = anchor});
  g_array_append_vals(self->runs, label->runs->data, label->runs->len);
  return box;
}

BwBox
bw_scene_add_text(BwScene *self, const char *text, BwInk ink, BwPoint at, BwAnchor anchor,
                  BwFont font)
{
  return bw_scene_add_label(self, bw_label_append(bw_scene_new_label(self), text, ink), at, anchor,
                            font);
}

/* Breaks @text at its spaces into lines of at most @width, the first of which hangs from @top. */
BwBox
bw_scene_add_paragraph(BwScene *self, const char *text, BwPoint top, BwAnchor anchor, double width,
                       BwFont font)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  g_autoptr(GString) line = g_string_new(NULL);
  BwPoint at = {top.x, top.y + font.size * BW_LINE_HEIGHT / 2};
  BwBox box = BW_NO_BOX;

  for (char **word = words; *word != NULL; word++) {
    g_string_append_printf(line, line->len > 0 ? " %s" : "%s", *word);
    if (word[1] == NULL ||
        bw_font_measure(font, line->str) + font.size / 2 + bw_font_measure(font, word[1]) > width) {
      box = bw_box_union(box, bw_scene_add_text(self, line->str, BW_INK_TEXT, at, anchor, font));
      at.y += font.size * PARAGRAPH_LEADING;
      g_string_truncate(line, 0);
    }
  }
  return box;
}

/**
 * bw_scene_copy_shape:
 * @source: another scene, to which @shape belongs
 *
 * Returns: (transfer none): the copy, which may be changed until the next shape is added
 */
BwShape *
bw_scene_copy_shape(BwScene *self, const BwScene *source, const BwShape *shape)
{
  BwShape copy = *shape;

  if (bw_shape_has_points(shape)) {
    copy.first = self->points->len;
    g_array_append_vals(self->points, bw_scene_get_points(source, shape), shape->count);
  } else if (shape->kind == BW_SHAPE_TEXT) {
    copy.first = self->runs->len;
    copy.text = g_string_chunk_insert(self->texts, shape->text);
    g_array_append_vals(self->runs, bw_scene_get_runs(source, shape), shape->count);
  }
  g_array_append_val(self->shapes, copy);
  return bw_scene_get_shape(self, self->shapes->len - 1);
}

static BwBox
move_box(BwBox box, BwPoint offset)
{
  return (BwBox){box.left + offset.x, box.top + offset.y, box.right + offset.x,
                 box.bottom + offset.y};
}

/**
 * bw_scene_add_section:
 * @name: a static string; shapes that are added afterwards belong to the section too
 *
 * Returns: the box that the copy of @source takes
 */
BwBox
bw_scene_add_section(BwScene *self, const char *name, const BwScene *source, BwPoint offset)
{
  const BwSection section = {name, self->shapes->len};

  g_array_append_val(self->sections, section);
  for (guint i = 0; i < source->shapes->len; i++) {
    BwShape *shape = bw_scene_copy_shape(self, source, bw_scene_get_shape(source, i));

    shape->pen.key = bw_key_derive(shape->pen.key, g_str_hash(name));
    shape->pen.owner = bw_key_derive(shape->pen.owner, g_str_hash(name));
    shape->box = move_box(shape->box, offset);
    for (guint point = 0; bw_shape_has_points(shape) && point < shape->count; point++) {
      bw_scene_get_points(self, shape)[point].x += offset.x;
      bw_scene_get_points(self, shape)[point].y += offset.y;
    }
  }
  return move_box(bw_scene_get_bounds(source), offset);
}

/* The least box around all that is visible and not cropped; a point for an empty scene. */
BwBox
bw_scene_get_bounds(const BwScene *self)
{
  BwBox bounds = BW_NO_BOX;

  for (guint i = 0; i < self->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(self, i);

    if (bw_shape_is_visible(shape))
      bounds = bw_box_union(bounds, bw_box_grow(shape->box, shape->style.line_width / 2));
  }
  bounds = bw_box_intersect(bounds, self->crop);
  return bw_box_is_empty(bounds) ? (BwBox){0, 0, 0, 0} : bounds;
}

/* By how much to shrink a scene that starts at the origin, to end within @room; 1 if it does. */
double
bw_scene_get_fitting_scale(const BwScene *self, BwPoint room)
{
  const BwBox bounds = bw_scene_get_bounds(self);

  room = (BwPoint){MAX(room.x, 1), MAX(room.y, 1)};
  return 1 / MAX(1, MAX(bounds.right / room.x, bounds.bottom / room.y));
}

/* Where a text's baseline is fixed: at its start, middle or end. */
BwPoint
bw_shape_get_anchor(const BwShape *shape)
{
  return (BwPoint){bw_mix(shape->box.left, shape->box.right, shape->anchor / 2.0),
                   bw_box_get_centre(shape->box).y + shape->font.size * BW_BASELINE_DROP};
}

/**
 * bw_scene_foreach:
 * @func: (scope call): see #BwShapeFunc
 */
void
bw_scene_foreach(const BwScene *self, BwShapeFunc func, gpointer user_data)
{
  static const char *const layer_names[BW_N_LAYERS] = {"highlights", "arcs",   "states",
                                                       "marks",      "labels", "headings"};

  for (guint i = 0; i < self->sections->len; i++) {
    const BwSection *section = &g_array_index(self->sections, BwSection, i);
    const guint end = i + 1 < self->sections->len ? section[1].first_shape : self->shapes->len;

    for (BwLayer layer = 0; layer < BW_N_LAYERS; layer++) {
      g_autofree char *name = section->name == NULL
                                  ? g_strdup(layer_names[layer])
                                  : g_strjoin("-", section->name, layer_names[layer], NULL);
      const char *group = name;

      for (guint index = section->first_shape; index < end; index++) {
        const BwShape *shape = bw_scene_get_shape(self, index);

        if (shape->pen.layer == layer && bw_shape_is_visible(shape))
          func(shape, g_steal_pointer(&group), user_data);
      }
    }
  }
}
