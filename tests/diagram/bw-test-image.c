#include "bw-test-image.h"

/* Returns the path of the figure's file, which replaces the last one of its format. */
const char *
bw_test_export(BwTestFolder *folder, const BwFilm *film, BwFigureRequest request)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = bw_figure_render(film, &request, NULL, &error);
  g_autofree char *name = g_strconcat("figure.", bw_image_format_get_suffix(request.format), NULL);
  const char *path = bw_test_folder_path(folder, name);

  g_assert_no_error(error);
  g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                         (gssize)g_bytes_get_size(bytes),
                                         G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
  return path;
}

/* What a command that must succeed prints, without white space around it. */
char *
bw_test_output_of(const char *const *command)
{
  g_autoptr(BwTestRun) run = bw_test_run(NULL, command);

  if (run->status != 0)
    g_error("%s failed: %s", command[0], run->err);
  return g_strdup(g_strstrip(run->out));
}

/* Fails unless the file is well-formed. */
char *
bw_test_xpath(const char *path, const char *expression)
{
  return bw_test_output_of(BW_STRV("xmllint", "--nonet", "--xpath", expression, path));
}

/* A PNG as it is, an SVG as librsvg shows it, or a PDF as poppler does. */
BwTestImage *
bw_test_image_load(const char *path)
{
  g_autofree char *converted = g_strconcat(path, ".png", NULL);

  if (g_str_has_suffix(path, ".svg"))
    g_free(bw_test_output_of(BW_STRV("rsvg-convert", path, "-o", converted)));
  else if (g_str_has_suffix(path, ".pdf"))
    g_free(bw_test_output_of(BW_STRV("pdftoppm", "-r", "96", "-png", "-singlefile", path, path)));

  BwTestImage *image =
      cairo_image_surface_create_from_png(g_str_has_suffix(path, ".png") ? path : converted);

  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

/* As it looks on white. */
BwColour
bw_test_image_get_pixel(BwTestImage *image, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data(image) + (gssize)y * cairo_image_surface_get_stride(image);
  const guint32 pixel = ((const guint32 *)(gconstpointer)row)[x];
  const gboolean has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;

  return (pixel & 0xffffff) + (has_alpha ? 0xff - (pixel >> 24) : 0) * 0x010101;
}

BwBox
bw_test_image_get_inked_box(BwTestImage *image)
{
  BwBox box = BW_NO_BOX;

  for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
    for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
      if (bw_test_image_get_pixel(image, x, y) != 0xffffff)
        box = bw_box_union(box, (BwBox){x, y, x + 1, y + 1});
    }
  }
  return box;
}

/* The pixels that are not grey, give or take a rounding error. */
guint
bw_test_image_count_coloured(BwTestImage *image)
{
  guint count = 0;

  for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
    for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
      const int pixel = (int)bw_test_image_get_pixel(image, x, y);
      const int green = pixel >> 8 & 0xff;

      count += ABS((pixel >> 16) - green) > 2 || ABS((pixel & 0xff) - green) > 2;
    }
  }
  return count;
}
