/* Still figures, as other programs read them. */
#include "bw-test-image.h"

#include "core/bw-error.h"

#define WIDEST_MARGIN 13 /* a line of text is taller than its letters */

static void
assert_xpath(const char *path, const char *expression, const char *expected)
{
  g_autofree char *found = bw_test_xpath(path, expression);

  g_assert_cmpstr(found, ==, expected);
}

static void
test_svg_structure(void)
{
  if (!bw_test_require_program("xmllint"))
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();

  for (BwFigure figure = 0; !bw_figure_needs_target(figure); figure++) {
    const char *path =
        bw_test_export(folder, film, (BwFigureRequest){figure, .view = BW_FULL_VIEW});

    assert_xpath(path, "name(/*/*[1]) = 'title' and string-length(/*/*[1]) > 0", "true");
    assert_xpath(path, "contains(/*/*[name() = 'desc'], 'a⁺b⁺(λ|ab⁺(λ|a)|c)')", "true");
    assert_xpath(path, "count(//*[name() = 'text'][. = 'c']) > 0", "true");
    assert_xpath(path, "count(//*[name() = 'text'][not(../@id)])", "0");
    assert_xpath(path, "count(//*[name() = 'g'][not(@id) or @id = preceding::*/@id])", "0");
  }
  assert_xpath(bw_test_export(folder, film, (BwFigureRequest){BW_FIGURE_POSTER}),
               "count(//*[@id = 'dfa-states']/*[name() = 'text'])", "7");
}

static void
test_users_text_stays_text(void)
{
  if (!bw_test_require_program("xmllint"))
    return;

  const char *const *samples = BW_STRV("<k> <k> &amp; ]]>", "<k> k:k \"' \x01 \xef\xbf\xbf");
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) tokens = bw_test_film_new(BW_SYMBOLS_TOKENS, samples, BW_LEARNER_SL);
  g_autoptr(BwFilm) letters = bw_test_film_new(BW_SYMBOLS_CHARACTERS, samples, BW_LEARNER_SL);

  for (BwFigure figure = BW_FIGURE_POSTER; figure <= BW_FIGURE_ANIMATION; figure++) {
    const char *path = bw_test_export(folder, tokens, (BwFigureRequest){figure});

    assert_xpath(path, "//*[. = '<k>'] and //*[. = '&amp;'] and //*[. = ']]>']", "true");
    assert_xpath(path, "count(//*[name() = 'k'])", "0");
    assert_xpath(bw_test_export(folder, letters, (BwFigureRequest){figure}),
                 "//*[. = '<'] and //*[. = 'U+FFFF']", "true");
  }
}

static void
assert_cropped_tightly(const char *path, double pixels_a_unit)
{
  g_autoptr(BwTestImage) image = bw_test_image_load(path);
  const BwBox ink = bw_test_image_get_inked_box(image);
  const double margins[] = {ink.left, ink.top, cairo_image_surface_get_width(image) - ink.right,
                            cairo_image_surface_get_height(image) - ink.bottom};

  for (gsize i = 0; i < G_N_ELEMENTS(margins); i++) {
    g_assert_cmpfloat(margins[i], >=, pixels_a_unit);
    g_assert_cmpfloat(margins[i], <=, WIDEST_MARGIN * pixels_a_unit);
  }
}

static gboolean
require_renderers(void)
{
  return bw_test_require_program("rsvg-convert") && bw_test_require_program("pdftoppm");
}

static void
test_figures_are_cropped_tightly(void)
{
  if (!require_renderers())
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();

  for (BwFigure figure = 0; figure <= BW_FIGURE_POSTER; figure++) {
    for (BwImageFormat format = 0; format <= BW_IMAGE_PNG; format++)
      assert_cropped_tightly(bw_test_export(folder, film, (BwFigureRequest){figure, format}),
                             format == BW_IMAGE_PNG ? 2 : 1);
  }
}

/* The expression is the widest part of this poster, so a lost space would widen the margin. */
static void
test_svg_keeps_spaces_between_tokens(void)
{
  if (!require_renderers())
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_film_new(
      BW_SYMBOLS_TOKENS, BW_STRV("ant bee", "cat dog", "elk fox", "gnu hen"), BW_LEARNER_SL);

  assert_cropped_tightly(bw_test_export(folder, film, (BwFigureRequest){BW_FIGURE_POSTER}), 1);
}

static void
test_black_and_white_has_only_greys(void)
{
  if (!require_renderers())
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV("ab😀", "aab"), BW_LEARNER_SL);

  for (BwInk ink = 0; ink < BW_N_INKS; ink++)
    g_assert_cmphex(bw_theme_get_colour(BW_THEME_BLACK_AND_WHITE, ink) % 0x010101, ==, 0);
  for (BwImageFormat format = 0; format <= BW_IMAGE_PNG; format++) {
    g_autoptr(BwTestImage) coloured = bw_test_image_load(
        bw_test_export(folder, film, (BwFigureRequest){BW_FIGURE_POSTER, format}));
    g_autoptr(BwTestImage) grey = bw_test_image_load(bw_test_export(
        folder, film, (BwFigureRequest){BW_FIGURE_POSTER, format, BW_THEME_BLACK_AND_WHITE}));

    g_assert_cmpuint(bw_test_image_count_coloured(coloured), >, 0);
    g_assert_cmpuint(bw_test_image_count_coloured(grey), ==, 0);
  }
}

static void
test_pdf_has_text_and_title(void)
{
  if (!bw_test_require_program("pdftotext"))
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();
  const char *path = bw_test_export(folder, film, (BwFigureRequest){BW_FIGURE_NFA, BW_IMAGE_PDF});
  g_autofree char *text = bw_test_output_of(BW_STRV("pdftotext", "-htmlmeta", path, "-"));

  bw_assert_contains(text, "<title>Generalized NFA</title>");
  bw_assert_contains(text, "{b,bb}");
}

static void
test_zoomed_frame_is_cropped_to_the_view(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();
  const BwFigureRequest request = {BW_FIGURE_FRAME, BW_IMAGE_PNG, .time = 2.4,
                                   .view = {{0, -15, 200, 15}, 1}};
  g_autoptr(BwTestImage) image = bw_test_image_load(bw_test_export(folder, film, request));

  g_assert_cmpfloat(cairo_image_surface_get_width(image), ==, 2 * (200 + 2 * BW_FIGURE_MARGIN));
  g_assert_cmpfloat(cairo_image_surface_get_height(image), ==, 2 * (30 + 2 * BW_FIGURE_MARGIN));
}

static GBytes *
render_line(int pixels, GError **error)
{
  g_autoptr(BwScene) scene = bw_scene_new();

  scene->title = g_strdup("Line");
  scene->description = g_strdup("A long line");
  bw_scene_add_box(scene, (BwBox){0, 0, pixels - 2 * BW_FIGURE_MARGIN, 1},
                   (BwStyle){.fill = BW_INK_TEXT});
  return bw_render(scene, BW_IMAGE_PNG, BW_THEME_LIGHT, error);
}

static void
test_png_size_limit(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) widest = render_line(32767, &error);

  g_assert_no_error(error);
  g_assert_cmpmem((const char *)g_bytes_get_data(widest, NULL) + 12, 8, "IHDR\0\0\x7f\xff", 8);
  g_assert_null(render_line(32768, &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_LIMIT);
  bw_assert_contains(error->message, "32767");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/svg-structure", test_svg_structure);
  g_test_add_func("/export/users-text-stays-text", test_users_text_stays_text);
  g_test_add_func("/export/figures-are-cropped-tightly", test_figures_are_cropped_tightly);
  g_test_add_func("/export/svg-keeps-spaces-between-tokens", test_svg_keeps_spaces_between_tokens);
  g_test_add_func("/export/black-and-white-has-only-greys", test_black_and_white_has_only_greys);
  g_test_add_func("/export/pdf-has-text-and-title", test_pdf_has_text_and_title);
  g_test_add_func("/export/zoomed-frame-is-cropped-to-the-view",
                  test_zoomed_frame_is_cropped_to_the_view);
  g_test_add_func("/export/png-size-limit", test_png_size_limit);
  return g_test_run();
}
