/* A scene as the bytes of an image file. */
#include "diagram/paint/bw-render.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "diagram/paint/bw-paint-cairo.h"
#include "diagram/paint/bw-paint-svg.h"
#include "diagram/paint/bw-paint-tikz.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define LONGEST_PDF_SIDE 14400.0 /* that readers accept */
#define PIXELS_PER_UNIT 2.0
#define LONGEST_DOUBLED_PNG_SIDE 4096.0

/* Without the dot. */
const char *
bw_image_format_get_suffix(BwImageFormat format)
{
  static const char *const suffixes[BW_N_IMAGE_FORMATS] = {"svg", "pdf", "png", "tex"};

  return suffixes[format];
}

/**
 * bw_image_format_from_path:
 * @format: (out): set if @path ends in its suffix, in either case
 */
gboolean
bw_image_format_from_path(const char *path, BwImageFormat *format)
{
  const char *dot = strrchr(path, '.');

  for (BwImageFormat candidate = 0; dot != NULL && candidate < BW_N_IMAGE_FORMATS; candidate++) {
    if (g_ascii_strcasecmp(dot + 1, bw_image_format_get_suffix(candidate)) == 0) {
      *format = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

static cairo_status_t
append_bytes(void *out, const unsigned char *data, unsigned int length)
{
  g_string_append_len(out, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Paints on @surface and finishes it. An image surface is written to @out as PNG. */
static cairo_status_t
paint(cairo_surface_t *surface, const BwScene *scene, BwBox frame, double scale, BwTheme theme,
      GString *out)
{
  const BwColour paper = bw_theme_get_colour(theme, BW_INK_PAPER);
  cairo_t *cr = cairo_create(surface);

  cairo_set_source_rgb(cr, bw_colour_get_channel(paper, 0), bw_colour_get_channel(paper, 1),
                       bw_colour_get_channel(paper, 2));
  cairo_paint(cr);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -frame.left, -frame.top);
  if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
    bw_paint_cairo(cr, scene, theme);

  cairo_status_t status = cairo_status(cr);

  cairo_destroy(cr);
  if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream(surface, append_bytes, out);
  cairo_surface_finish(surface);
  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status(surface);
}

static GBytes *
render_with_cairo(const BwScene *scene, BwBox frame, BwImageFormat format, BwTheme theme,
                  GError **error)
{
  const double width = bw_box_get_width(frame);
  const double height = bw_box_get_height(frame);
  const double side = MAX(width, height);
  g_autoptr(GString) out = g_string_new(NULL);
  cairo_surface_t *surface = NULL;
  double scale = 1;

  if (format == BW_IMAGE_PDF) {
    scale = MIN(BW_POINTS_PER_UNIT, LONGEST_PDF_SIDE / side);
    surface = cairo_pdf_surface_create_for_stream(append_bytes, out, width * scale, height * scale);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, scene->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, scene->description);
  } else if (side <= BW_MAX_PNG_SIDE) {
    scale = side <= LONGEST_DOUBLED_PNG_SIDE ? PIXELS_PER_UNIT : 1;
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(width * scale),
                                         (int)ceil(height * scale));
  } else {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The picture would be %.0f by %.0f pixels, and a PNG has at most %d a side. "
                  "Export it as SVG or PDF"),
                width, height, BW_MAX_PNG_SIDE);
    return NULL;
  }

  const cairo_status_t status = paint(surface, scene, frame, scale, theme, out);

  cairo_surface_destroy(surface);
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT, _("The picture cannot be painted: %s"),
                cairo_status_to_string(status));
    return NULL;
  }
  return g_string_free_to_bytes(g_steal_pointer(&out));
}

/**
 * bw_render:
 * @scene: with a title and a description
 *
 * Returns: (transfer full) (nullable): the file's contents, cropped tightly
 */
GBytes *
bw_render(const BwScene *scene, BwImageFormat format, BwTheme theme, GError **error)
{
  const BwBox frame = bw_box_grow(bw_scene_get_bounds(scene), BW_FIGURE_MARGIN);

  if (format == BW_IMAGE_SVG)
    return bw_paint_svg(scene, frame, theme, NULL, NULL);
  if (format == BW_IMAGE_TIKZ)
    return bw_paint_tikz(scene, frame, theme, error);
  return render_with_cairo(scene, frame, format, theme, error);
}

gboolean
bw_require_image_format(const char *path, BwImageFormat *format, GError **error)
{
  if (bw_image_format_from_path(path, format))
    return TRUE;
  g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                      _("The figure’s file must end in .svg, .pdf, .png or .tex"));
  return FALSE;
}
