/* Cairo's SVG turns text into outlines. This writer keeps it text, one element a shape, in named
 * groups, with nothing but presentation attributes, which every consumer understands. */
#include "diagram/paint/bw-paint-svg.h"

#include <math.h>

typedef struct {
  GString *out;
  const BwScene *scene;
  BwTheme theme;
  BwSvgChildFunc add_children;
  gpointer user_data;
  gboolean in_group;
} Writer;

/* With up to two places and a point, in any locale. A figure holds so many numbers that printf
 * would take most of its time. */
void
bw_append_decimal(GString *out, double number)
{
  char digits[32];
  char *start = digits + sizeof digits;
  long long rest = llround(fabs(number) * 100);
  int places = 2;

  if (number < 0 && rest > 0)
    g_string_append_c(out, '-');
  for (; places > 0 && rest % 10 == 0; places--)
    rest /= 10;
  do {
    *--start = (char)('0' + rest % 10);
    rest /= 10;
    if (--places == 0)
      *--start = '.';
  } while (rest > 0 || places >= 0);
  g_string_append_len(out, start, digits + sizeof digits - start);
}

#define DEFINE_NUMBER(name, value)                                                                 \
  static void append_##name(GString *out, const BwScene *scene, const BwShape *shape)              \
  {                                                                                                \
    bw_append_decimal(out, value);                                                                 \
  }

DEFINE_NUMBER(opacity, shape->pen.opacity)
DEFINE_NUMBER(left, shape->box.left)
DEFINE_NUMBER(top, shape->box.top)
DEFINE_NUMBER(width, bw_box_get_width(shape->box))
DEFINE_NUMBER(height, bw_box_get_height(shape->box))
DEFINE_NUMBER(centre_x, bw_box_get_centre(shape->box).x)
DEFINE_NUMBER(centre_y, bw_box_get_centre(shape->box).y)
DEFINE_NUMBER(radius, bw_box_get_width(shape->box) / 2)
DEFINE_NUMBER(anchor_x, bw_shape_get_anchor(shape).x)
DEFINE_NUMBER(anchor_y, bw_shape_get_anchor(shape).y)

static void
append_points(GString *out, const BwScene *scene, const BwShape *shape)
{
  const BwPoint *points = bw_scene_get_points(scene, shape);

  for (guint i = 0; i < shape->count; i++) {
    if (shape->kind == BW_SHAPE_CURVE && i < 2)
      g_string_append_c(out, i == 0 ? 'M' : 'C');
    else if (i > 0)
      g_string_append_c(out, ' ');
    bw_append_decimal(out, points[i].x);
    g_string_append_c(out, ',');
    bw_append_decimal(out, points[i].y);
  }
}

static const struct {
  const char *name;
  BwSvgAttribute attributes[6];
} elements[] = {
    [BW_SHAPE_BOX] = {"rect",
                      {{"opacity", append_opacity},
                       {"x", append_left},
                       {"y", append_top},
                       {"width", append_width},
                       {"height", append_height}}},
    [BW_SHAPE_CIRCLE] = {"circle",
                         {{"opacity", append_opacity},
                          {"cx", append_centre_x},
                          {"cy", append_centre_y},
                          {"r", append_radius}}},
    [BW_SHAPE_CURVE] = {"path", {{"opacity", append_opacity}, {"d", append_points}}},
    [BW_SHAPE_POLYGON] = {"polygon", {{"opacity", append_opacity}, {"points", append_points}}},
    [BW_SHAPE_TEXT] =
        {"text", {{"opacity", append_opacity}, {"x", append_anchor_x}, {"y", append_anchor_y}}},
};

/* The list ends with one that has no name. */
const BwSvgAttribute *
bw_svg_get_attributes(BwShapeKind kind)
{
  return elements[kind].attributes;
}

static void
open_attribute(GString *out, const char *name)
{
  g_string_append(g_string_append(g_string_append_c(out, ' '), name), "=\"");
}

static void
put_string(GString *out, const char *name, const char *value)
{
  open_attribute(out, name);
  g_string_append_c(g_string_append(out, value), '"');
}

static void
put_number(GString *out, const char *name, double value)
{
  open_attribute(out, name);
  bw_append_decimal(out, value);
  g_string_append_c(out, '"');
}

static void
put_ink(const Writer *writer, const char *name, BwInk ink)
{
  const BwColour colour = bw_theme_get_colour(writer->theme, ink);
  char value[] = "#000000";

  for (guint digit = 0; digit < 6; digit++)
    value[6 - digit] = "0123456789abcdef"[colour >> 4 * digit & 0xf];
  put_string(writer->out, name, ink == BW_INK_NONE ? "none" : value);
}

static void
put_escaped(GString *out, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text(text, length);

  g_string_append(out, escaped);
}

static void
put_style(const Writer *writer, BwStyle style)
{
  put_ink(writer, "fill", style.fill);
  if (style.stroke != BW_INK_NONE) {
    put_ink(writer, "stroke", style.stroke);
    put_number(writer->out, "stroke-width", style.line_width);
  }
  if (style.corner_radius > 0)
    put_number(writer->out, "rx", style.corner_radius);
}

static void
put_text(const Writer *writer, const BwShape *shape)
{
  static const char *const anchors[] = {"start", "middle", "end"};
  const BwRun *runs = bw_scene_get_runs(writer->scene, shape);
  GString *out = writer->out;

  put_ink(writer, "fill", runs[0].ink);
  put_number(out, "font-size", shape->font.size);
  if (shape->anchor != BW_ANCHOR_MIDDLE)
    put_string(out, "text-anchor", anchors[shape->anchor]);
  if (shape->font.face != BW_FACE_LETTERS)
    put_string(out, "font-family", bw_face_get_families(shape->font.face));
  else if (bw_text_has_right_to_left(shape->text))
    put_string(out, "unicode-bidi", "bidi-override");
  if (shape->font.face == BW_FACE_HEADING)
    put_string(out, "font-weight", "bold");
  /* librsvg would drop a space that stands alone between two colours. */
  if (shape->count > 1 && strchr(shape->text, ' ') != NULL)
    put_string(out, "xml:space", "preserve");
  if (writer->theme == BW_THEME_BLACK_AND_WHITE && bw_text_may_have_emoji(shape->text))
    put_string(out, "filter", "grayscale(1)");
  g_string_append_c(out, '>');
  for (guint i = 0, start = 0; i < shape->count; start = runs[i++].end) {
    const gboolean differs = bw_theme_get_colour(writer->theme, runs[i].ink) !=
                             bw_theme_get_colour(writer->theme, runs[0].ink);

    if (differs) {
      g_string_append(out, "<tspan");
      put_ink(writer, "fill", runs[i].ink);
      g_string_append_c(out, '>');
    }
    put_escaped(out, shape->text + start, runs[i].end - start);
    if (differs)
      g_string_append(out, "</tspan>");
  }
}

static void
put_shape(const BwShape *shape, const char *group, gpointer data)
{
  Writer *writer = data;
  GString *out = writer->out;
  const char *name = elements[shape->kind].name;

  if (group != NULL) {
    g_string_append_printf(out, "%s<g id=\"%s\">\n", writer->in_group ? "</g>\n" : "", group);
    writer->in_group = TRUE;
  }
  g_string_append(g_string_append_c(out, '<'), name);
  for (const BwSvgAttribute *attribute = bw_svg_get_attributes(shape->kind);
       attribute->name != NULL; attribute++) {
    if (attribute->append_value == append_opacity && shape->pen.opacity >= 1)
      continue;
    open_attribute(out, attribute->name);
    attribute->append_value(out, writer->scene, shape);
    g_string_append_c(out, '"');
  }
  if (shape->kind == BW_SHAPE_TEXT) {
    put_text(writer, shape);
  } else {
    put_style(writer, shape->style);
    g_string_append(out, writer->add_children == NULL ? "/>\n" : ">");
    if (writer->add_children == NULL)
      return;
  }
  if (writer->add_children != NULL)
    writer->add_children(out, shape, writer->user_data);
  g_string_append(g_string_append(g_string_append(out, "</"), name), ">\n");
}

static void
put_head(const Writer *writer, BwBox frame)
{
  const double view[] = {frame.left, frame.top, bw_box_get_width(frame), bw_box_get_height(frame)};
  GString *out = writer->out;

  g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
  put_number(out, "width", view[2]);
  put_number(out, "height", view[3]);
  open_attribute(out, "viewBox");
  for (gsize i = 0; i < G_N_ELEMENTS(view); i++) {
    bw_append_decimal(out, view[i]);
    g_string_append_c(out, i + 1 < G_N_ELEMENTS(view) ? ' ' : '"');
  }
  put_string(out, "font-family", bw_face_get_families(BW_FACE_LETTERS));
  g_string_append(
      out, " text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>");
  put_escaped(out, writer->scene->title, -1);
  g_string_append(out, "</title>\n<desc>");
  put_escaped(out, writer->scene->description, -1);
  g_string_append(out, "</desc>\n<rect id=\"background\"");
  put_number(out, "x", view[0]);
  put_number(out, "y", view[1]);
  put_number(out, "width", view[2]);
  put_number(out, "height", view[3]);
  put_ink(writer, "fill", BW_INK_PAPER);
  g_string_append(out, "/>\n");
}

/**
 * bw_paint_svg:
 * @scene: with a title and a description
 * @add_children: (nullable) (scope call): to animate the shapes
 *
 * Returns: (transfer full): the part of @scene within @frame, as a document
 */
GBytes *
bw_paint_svg(const BwScene *scene, BwBox frame, BwTheme theme, BwSvgChildFunc add_children,
             gpointer user_data)
{
  Writer writer = {g_string_new(NULL), scene, theme, add_children, user_data};

  put_head(&writer, frame);
  bw_scene_foreach(scene, put_shape, &writer);
  g_string_append(writer.out, writer.in_group ? "</g>\n</svg>\n" : "</svg>\n");
  return g_string_free_to_bytes(writer.out);
}
