/* The painter for the screen, PNG and PDF. */
#include "diagram/paint/bw-paint-cairo.h"

#include <pango/pangocairo.h>

#define LEFT_TO_RIGHT_OVERRIDE "\xe2\x80\xad"

typedef struct {
  cairo_t *cr;
  const BwScene *scene;
  BwTheme theme;
  BwBox clip;
  BwBox reach; /* Cairo's fixed-point numbers wrap around far outside the clip */
  PangoLayout *layout;
  BwFont font;
} Painter;

static void
set_ink(const Painter *painter, BwInk ink, double opacity)
{
  const BwColour colour = bw_theme_get_colour(painter->theme, ink);

  cairo_set_source_rgba(painter->cr, bw_colour_get_channel(colour, 0),
                        bw_colour_get_channel(colour, 1), bw_colour_get_channel(colour, 2),
                        opacity);
}

static BwPoint
keep_in_reach(const Painter *painter, BwPoint point)
{
  return (BwPoint){CLAMP(point.x, painter->reach.left, painter->reach.right),
                   CLAMP(point.y, painter->reach.top, painter->reach.bottom)};
}

static void
trace_box(cairo_t *cr, BwBox box, double radius)
{
  radius = MIN(radius, MIN(bw_box_get_width(box), bw_box_get_height(box)) / 2);
  cairo_arc(cr, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
  cairo_arc(cr, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, box.left + radius, box.top + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path(cr);
}

static void
trace_points(const Painter *painter, const BwShape *shape)
{
  const BwPoint *points = bw_scene_get_points(painter->scene, shape);
  const guint stride = shape->kind == BW_SHAPE_CURVE ? 3 : 1;

  for (guint i = 0; i < shape->count; i += stride) {
    const BwPoint end = keep_in_reach(painter, points[i]);

    if (i == 0 || stride == 1) {
      cairo_line_to(painter->cr, end.x, end.y);
    } else {
      const BwPoint first = keep_in_reach(painter, points[i - 2]);
      const BwPoint second = keep_in_reach(painter, points[i - 1]);

      cairo_curve_to(painter->cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
  }
  if (shape->kind == BW_SHAPE_POLYGON)
    cairo_close_path(painter->cr);
}

static void
paint_outline(const Painter *painter, const BwShape *shape)
{
  cairo_t *cr = painter->cr;
  const BwPoint centre = bw_box_get_centre(shape->box);

  if (shape->kind == BW_SHAPE_CIRCLE)
    cairo_arc(cr, centre.x, centre.y, bw_box_get_width(shape->box) / 2, 0, 2 * G_PI);
  else if (shape->kind == BW_SHAPE_BOX)
    trace_box(cr, bw_box_intersect(shape->box, painter->reach), shape->style.corner_radius);
  else
    trace_points(painter, shape);
  if (shape->style.fill != BW_INK_NONE) {
    set_ink(painter, shape->style.fill, shape->pen.opacity);
    cairo_fill_preserve(cr);
  }
  if (shape->style.stroke != BW_INK_NONE) {
    set_ink(painter, shape->style.stroke, shape->pen.opacity);
    cairo_set_line_width(cr, shape->style.line_width);
    cairo_stroke(cr);
  }
}

/* Pango gets each run's ink in place of a colour, only to cut the text there. */
static PangoAttrList *
mark_runs(const Painter *painter, const BwShape *shape, guint offset)
{
  const BwRun *runs = bw_scene_get_runs(painter->scene, shape);
  PangoAttrList *attributes = pango_attr_list_new();

  for (guint i = 0; i < shape->count; i++) {
    PangoAttribute *attribute = pango_attr_foreground_new((guint16)runs[i].ink, 0, 0);

    attribute->start_index = i == 0 ? 0 : runs[i - 1].end + offset;
    attribute->end_index = runs[i].end + offset;
    pango_attr_list_insert(attributes, attribute);
  }
  return attributes;
}

/* Run by run, and not as a line with an alpha attribute: Pango's shared renderer would keep that
 * alpha, and GTK's software renderer would then paint all its own text with it. */
static void
show_runs(const Painter *painter, BwPoint start, double opacity)
{
  const PangoLayoutLine *line = pango_layout_get_line_readonly(painter->layout, 0);

  for (const GSList *link = line->runs; link != NULL; link = link->next) {
    PangoGlyphItem *run = link->data;
    const GSList *marks = run->item->analysis.extra_attrs;

    set_ink(painter, marks != NULL ? ((const PangoAttrColor *)marks->data)->color.red : BW_INK_TEXT,
            opacity);
    cairo_move_to(painter->cr, start.x, start.y);
    pango_cairo_show_glyph_item(painter->cr, pango_layout_get_text(painter->layout), run);
    start.x += pango_units_to_double(pango_glyph_string_get_width(run->glyphs));
  }
}

static void
set_font(Painter *painter, BwFont font)
{
  if (font.face == painter->font.face && font.size == painter->font.size)
    return;

  PangoFontDescription *description = bw_font_describe(font);

  pango_layout_set_font_description(painter->layout, description);
  pango_font_description_free(description);
  painter->font = font;
}

static void
paint_text(Painter *painter, const BwShape *shape)
{
  const gboolean overridden =
      shape->font.face == BW_FACE_LETTERS && bw_text_has_right_to_left(shape->text);
  const char *prefix = overridden ? LEFT_TO_RIGHT_OVERRIDE : "";
  g_autofree char *text = g_strconcat(prefix, shape->text, NULL);
  PangoAttrList *attributes = mark_runs(painter, shape, (guint)strlen(prefix));
  const BwPoint anchor = bw_shape_get_anchor(shape);
  int width = 0;

  set_font(painter, shape->font);
  pango_layout_set_text(painter->layout, text, -1);
  pango_layout_set_attributes(painter->layout, attributes);
  pango_attr_list_unref(attributes);
  pango_layout_get_size(painter->layout, &width, NULL);
  show_runs(painter,
            (BwPoint){anchor.x - pango_units_to_double(width) * shape->anchor / 2, anchor.y},
            shape->pen.opacity);
}

static void
drain_colour(cairo_t *cr, BwBox box)
{
  cairo_save(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_HSL_SATURATION);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_new_path(cr);
  trace_box(cr, box, 0);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void
paint_shape(const BwShape *shape, const char *group, gpointer data)
{
  Painter *painter = data;

  if (!bw_boxes_touch(bw_box_grow(shape->box, shape->style.line_width + 2), painter->clip))
    return;
  /* Pango strokes the box of a missing glyph, and with it any path that was left over. */
  cairo_new_path(painter->cr);
  if (shape->kind != BW_SHAPE_TEXT) {
    paint_outline(painter, shape);
    return;
  }
  paint_text(painter, shape);
  if (painter->theme == BW_THEME_BLACK_AND_WHITE && bw_text_may_have_emoji(shape->text))
    drain_colour(painter->cr, bw_box_grow(shape->box, shape->font.size / 4));
}

/* Without hinting, text is as wide as it was measured at any zoom. So Pango need not know the zoom,
 * which spares it a search for fonts in each frame. */
static PangoLayout *
new_layout(void)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();

  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);

  PangoLayout *layout = pango_layout_new(context);

  g_object_unref(context);
  return layout;
}

/* Paints in the user space of @cr, and leaves the background as it is. */
void
bw_paint_cairo(cairo_t *cr, const BwScene *scene, BwTheme theme)
{
  g_autoptr(PangoLayout) layout = new_layout();
  Painter painter = {cr, scene, theme, .layout = layout};
  BwBox *clip = &painter.clip;

  cairo_save(cr);
  cairo_clip_extents(cr, &clip->left, &clip->top, &clip->right, &clip->bottom);
  painter.reach = bw_box_grow(*clip, 20 * MAX(bw_box_get_width(*clip), bw_box_get_height(*clip)));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  bw_scene_foreach(scene, paint_shape, &painter);
  cairo_restore(cr);
}
