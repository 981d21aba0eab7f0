/* A scene as a LaTeX document with one tikzpicture, which needs nothing from the preamble but the
 * automata library, so that it can be copied into a paper. */
#include "diagram/paint/bw-paint-tikz.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "diagram/paint/bw-paint-svg.h"
#include "diagram/paint/bw-render.h"
#include "diagram/paint/bw-tikz-private.h"

#include <glib/gi18n-lib.h>

static void
append_ink_name(GString *out, BwInk ink)
{
  if (ink >= BW_INK_TINT)
    g_string_append_printf(out, "tint%u", ink - BW_INK_TINT);
  else if (ink >= BW_INK_LETTER)
    g_string_append_printf(out, "letter%u", ink - BW_INK_LETTER);
  else if (ink == BW_INK_PAPER || ink == BW_INK_TEXT)
    g_string_append(out, ink == BW_INK_PAPER ? "paper" : "ink");
  else
    g_string_append_printf(out, "ink%u", ink);
}

void
bw_tikz_append_ink(BwTikz *self, const char *before, BwInk ink)
{
  self->uses_ink[ink] = TRUE;
  append_ink_name(g_string_append(self->out, before), ink);
}

/* TikZ's y-axis points up. */
void
bw_tikz_append_offset(BwTikz *self, BwPoint from, BwPoint to)
{
  bw_append_decimal(g_string_append_c(self->out, '('), to.x - from.x);
  bw_append_decimal(g_string_append_c(self->out, ','), from.y - to.y);
  g_string_append_c(self->out, ')');
}

void
bw_tikz_append_point(BwTikz *self, BwPoint point)
{
  bw_tikz_append_offset(self, (BwPoint){self->frame.left, self->frame.bottom}, point);
}

static gboolean
is_straight(const BwPoint *controls)
{
  return bw_point_distance(controls[0], controls[1]) + bw_point_distance(controls[1], controls[2]) +
             bw_point_distance(controls[2], controls[3]) <
         bw_point_distance(controls[0], controls[3]) + 1e-3;
}

/* All but its first point. */
void
bw_tikz_append_curve(BwTikz *self, const BwShape *shape)
{
  const BwPoint *points = bw_scene_get_points(self->scene, shape);

  for (guint i = 0; i + 3 < shape->count; i += 3) {
    if (is_straight(points + i)) {
      g_string_append(self->out, " -- ");
    } else {
      g_string_append(self->out, " .. controls ");
      bw_tikz_append_point(self, points[i + 1]);
      g_string_append(self->out, " and ");
      bw_tikz_append_point(self, points[i + 2]);
      g_string_append(self->out, " .. ");
    }
    bw_tikz_append_point(self, points[i + 3]);
  }
}

static void
append_length(GString *out, const char *before, double length)
{
  bw_append_decimal(g_string_append(out, before), length * BW_POINTS_PER_UNIT);
  g_string_append(out, "pt");
}

static void
append_rectangle(BwTikz *self, BwBox box)
{
  bw_tikz_append_point(self, (BwPoint){box.left, box.bottom});
  g_string_append(self->out, " rectangle ");
  bw_tikz_append_point(self, (BwPoint){box.right, box.top});
}

static void
append_outline(BwTikz *self, const BwShape *shape)
{
  if (shape->kind == BW_SHAPE_BOX) {
    append_rectangle(self, shape->box);
  } else if (shape->kind == BW_SHAPE_CIRCLE) {
    bw_tikz_append_point(self, bw_box_get_centre(shape->box));
    bw_append_decimal(g_string_append(self->out, " circle ("), bw_box_get_width(shape->box) / 2);
    g_string_append_c(self->out, ')');
  } else if (shape->kind == BW_SHAPE_CURVE) {
    bw_tikz_append_point(self, *bw_scene_get_points(self->scene, shape));
    bw_tikz_append_curve(self, shape);
  } else {
    for (guint i = 0; i < shape->count; i++) {
      bw_tikz_append_point(self, bw_scene_get_points(self->scene, shape)[i]);
      g_string_append(self->out, " -- ");
    }
    g_string_append(self->out, "cycle");
  }
}

static void
append_style(BwTikz *self, const BwShape *shape)
{
  const BwStyle style = shape->style;
  const double shorter_side = MIN(bw_box_get_width(shape->box), bw_box_get_height(shape->box));

  if (style.fill != BW_INK_NONE)
    bw_tikz_append_ink(self, "fill=", style.fill);
  if (style.stroke != BW_INK_NONE) {
    bw_tikz_append_ink(self, style.fill != BW_INK_NONE ? ", draw=" : "draw=", style.stroke);
    append_length(self->out, ", line width=", style.line_width);
  }
  if (style.corner_radius > 0)
    append_length(self->out, ", rounded corners=", MIN(style.corner_radius, shorter_side / 2));
}

static void
append_shape(const BwShape *shape, const char *group, gpointer data)
{
  static const char *const anchors[] = {"base west", "base", "base east"};
  BwTikz *self = data;

  if (!bw_boxes_touch(shape->box, self->frame) || !g_hash_table_add(self->done, (gpointer)shape))
    return;
  if (shape->kind == BW_SHAPE_TEXT) {
    g_string_append_printf(self->out, "  \\node[anchor=%s, ", anchors[shape->anchor]);
    bw_tikz_append_font(self, shape->font);
  } else {
    g_string_append(self->out, "  \\path[");
    append_style(self, shape);
  }
  if (shape->pen.opacity < 1)
    bw_append_decimal(g_string_append(self->out, ", opacity="), shape->pen.opacity);
  g_string_append(self->out, "] ");
  if (shape->kind == BW_SHAPE_TEXT) {
    g_string_append(self->out, "at ");
    bw_tikz_append_point(self, bw_shape_get_anchor(shape));
    bw_tikz_append_text(self, shape);
  } else {
    append_outline(self, shape);
  }
  g_string_append(self->out, ";\n");
}

static void
append_highlight(const BwShape *shape, const char *group, gpointer self)
{
  if (shape->pen.layer == BW_LAYER_HIGHLIGHTS)
    append_shape(shape, group, self);
}

/* TeX cannot count further, even for what is clipped away. */
static gboolean
check_size(const BwScene *scene, BwBox frame, GError **error)
{
  BwBox reach = frame;

  for (guint i = 0; i < scene->shapes->len; i++) {
    if (bw_boxes_touch(bw_scene_get_shape(scene, i)->box, frame))
      reach = bw_box_union(reach, bw_scene_get_shape(scene, i)->box);
  }
  if (MAX(bw_box_get_width(reach), bw_box_get_height(reach)) <= BW_MAX_TIKZ_SIDE)
    return TRUE;
  g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
              _("The picture would be %.0f by %.0f units, and TeX allows %d a side. "
                "Export it as SVG or PDF"),
              bw_box_get_width(reach), bw_box_get_height(reach), BW_MAX_TIKZ_SIDE);
  return FALSE;
}

static GString *
write_opening(const BwTikz *self, BwTheme theme)
{
  GString *out = g_string_new("\\RequirePackage{fix-cm}\n\\documentclass{article}\n");

  append_length(out, "\\usepackage[margin=0pt, paperwidth=", bw_box_get_width(self->frame) + 1);
  append_length(out, ", paperheight=", bw_box_get_height(self->frame) + 1);
  g_string_append(out, "]{geometry}\n\\usepackage{tikz}\n\\usetikzlibrary{automata}\n"
                       "\\pagestyle{empty}\n\\topskip=0pt\n\\begin{document}\n\\noindent\n");
  append_length(out, "\\begin{tikzpicture}[x=", 1);
  append_length(out, ", y=", 1);
  g_string_append(out, ", inner sep=0pt, line cap=round, line join=round]\n");
  for (BwInk ink = 0; ink < BW_N_INKS; ink++) {
    if (self->uses_ink[ink]) {
      append_ink_name(g_string_append(out, "  \\definecolor{"), ink);
      g_string_append_printf(out, "}{HTML}{%06X}\n", bw_theme_get_colour(theme, ink));
    }
  }
  if (self->uses_codes)
    g_string_append(out, "  % Shows a character's code. If your font has the character, put #3.\n"
                         "  \\def\\unicode#1#2#3{{\\fboxsep=1pt\\fbox{\\scalebox{.4}"
                         "{\\ttfamily\\shortstack{#1\\\\#2}}}}}\n");
  return out;
}

/**
 * bw_paint_tikz:
 * @frame: the part of @scene to show
 *
 * Returns: (transfer full) (nullable): a document that pdflatex compiles, unless it is too large
 */
GBytes *
bw_paint_tikz(const BwScene *scene, BwBox frame, BwTheme theme, GError **error)
{
  if (!check_size(scene, frame, error))
    return NULL;

  g_autoptr(GString) body = g_string_new(NULL);
  g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
  const gboolean is_cropped = bw_box_get_width(scene->crop) < bw_box_get_width(BW_WHOLE_PLANE);
  BwTikz self = {scene, frame, body, done};

  bw_tikz_append_ink(&self, "  \\color{", BW_INK_TEXT);
  g_string_append(body, is_cropped ? "}\n  \\clip " : "}\n  \\useasboundingbox ");
  append_rectangle(&self, frame);
  g_string_append(body, ";\n");
  if (theme == BW_THEME_DARK) {
    bw_tikz_append_ink(&self, "  \\fill[", BW_INK_PAPER);
    g_string_append(body, "] ");
    append_rectangle(&self, frame);
    g_string_append(body, ";\n");
  }
  bw_scene_foreach(scene, append_highlight, &self);
  bw_tikz_append_automata(&self);
  bw_scene_foreach(scene, append_shape, &self);
  g_string_append(body, "\\end{tikzpicture}\n\\end{document}\n");
  return g_string_free_to_bytes(g_string_append(write_opening(&self, theme), body->str));
}
