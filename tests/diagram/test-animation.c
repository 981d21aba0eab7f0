/* The animated SVG, in viewers that play it and in those that do not. */
#include "bw-test-image.h"

#include <math.h>
#include <unistd.h>

#define ANIMATION ((BwFigureRequest){BW_FIGURE_ANIMATION})

static void
test_has_no_script(void)
{
  if (!bw_test_require_program("xmllint"))
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autofree char *found = bw_test_xpath(
      bw_test_export(folder, film, ANIMATION),
      "//*[name() = 'animate'] and not(//*[name() = 'script'] | //@*[starts-with(name(), 'on')])");

  g_assert_cmpstr(found, ==, "true");
}

/* With one viewBox for both, two figures can be compared pixel by pixel. This one ends above the
 * caption. */
static BwTestImage *
render_in_fixed_frame(BwTestFolder *folder, const BwFilm *film, BwFigure figure)
{
  g_autofree char *svg = bw_test_read_file(bw_test_export(folder, film, (BwFigureRequest){figure}));
  g_autofree char *name = g_strconcat(bw_figure_get_name(figure), ".svg", NULL);
  g_autoptr(GRegex) frame =
      g_regex_new("width=\"[^\"]*\" height=\"[^\"]*\" viewBox=\"[^\"]*\"", 0, 0, NULL);
  g_autofree char *framed = g_regex_replace_literal(
      frame, svg, -1, 0, "width=\"900\" height=\"200\" viewBox=\"-100 -120 900 200\"", 0, NULL);

  return bw_test_image_load(bw_test_folder_write(folder, name, framed));
}

static void
test_still_viewer_shows_the_dfa(void)
{
  if (!bw_test_require_program("rsvg-convert"))
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwTestImage) still = render_in_fixed_frame(folder, film, BW_FIGURE_ANIMATION);
  g_autoptr(BwTestImage) dfa = render_in_fixed_frame(folder, film, BW_FIGURE_MINIMAL);
  guint differing = 0;

  for (int y = 0; y < cairo_image_surface_get_height(dfa); y++) {
    for (int x = 0; x < cairo_image_surface_get_width(dfa); x++)
      differing += fabs(bw_colour_get_channel(bw_test_image_get_pixel(still, x, y), 1) -
                        bw_colour_get_channel(bw_test_image_get_pixel(dfa, x, y), 1)) > 0.25;
  }
  g_assert_cmpuint(bw_test_image_count_coloured(dfa), >, 1000);
  g_assert_cmpuint(differing, ==, 0);
}

/* Replaces the page by a line for each of the times: the labels and captions that show then. An
 * SVG's clock starts only after the load event. */
static const char report_script[] =
    "onload = () => setTimeout(() => {"
    "  const svg = document.querySelector('svg');"
    "  const lines = [svg.animationsPaused() ? 'paused' : 'playing'];"
    "  const shown = group => [...svg.querySelectorAll(`#${group} text`)]"
    "    .filter(text => getComputedStyle(text).opacity > 0.02).map(text => text.textContent);"
    "  svg.pauseAnimations();"
    "  for (const time of times) {"
    "    svg.setCurrentTime(time);"
    "    lines.push(shown('labels').sort().join(' ') + '/' + shown('headings').join(' '));"
    "  }"
    "  document.body.textContent = '\\n' + lines.join('\\n') + '\\n';"
    "}, 100);";

static char *
open_in_chromium(BwTestFolder *folder, const char *page)
{
  g_autofree char *profile =
      g_strconcat("--user-data-dir=", bw_test_folder_path(folder, "profile"), NULL);
  g_autofree char *uri =
      g_filename_to_uri(bw_test_folder_write(folder, "page.html", page), NULL, NULL);

  /* Chromium refuses to start as root with its sandbox. */
  return bw_test_output_of(BW_STRV(
      "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
      "--disable-background-networking", "--disable-component-update", "--disable-sync", profile,
      "--virtual-time-budget=1000", "--dump-dom", uri, geteuid() == 0 ? "--no-sandbox" : NULL));
}

static void
test_plays_in_chromium(void)
{
  static const struct {
    double steps;
    const char *labels;
  } moments[] = {
      {-0.5, ""},
      {0.05, ""},
      {0.9, "a"},
      {5.9, "a a a b b c"},
      {6.05, "a a a b b c"},
      {6.9, "a a b b c {a,aa}"},
      {9.9, "a a c {a,aa} {b,bb} {b,bb}"},
      {10.9, "a a a a c {b,bb} {b,bb}"},
      {15, "a a a a b b b b c"},
  };

  if (!bw_test_require_program("chromium"))
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autofree char *svg = bw_test_read_file(bw_test_export(folder, film, ANIMATION));
  g_autoptr(GString) page =
      g_string_new("<!doctype html><meta charset=utf-8><script>const times = [");
  g_autoptr(GString) expected = g_string_new("\nplaying\n");

  for (gsize i = 0; i < G_N_ELEMENTS(moments); i++) {
    g_autofree char *caption =
        bw_film_get_caption(film, bw_timeline_get_time(film->timeline, ceil(moments[i].steps)));

    g_string_append_printf(page, "%f,",
                           (moments[i].steps + 1) * bw_timeline_get_step_seconds(film->timeline));
    g_string_append_printf(expected, "%s/%s\n", moments[i].labels, caption);
  }
  g_string_append_printf(page, "];%s</script>%s", report_script, strstr(svg, "<svg"));

  g_autofree char *report = open_in_chromium(folder, page->str);

  bw_assert_contains(report, expected->str);
}

static void
test_can_be_cancelled(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(BwFilm) film = bw_test_example_film();

  g_cancellable_cancel(cancellable);
  g_assert_null(bw_figure_render(film, &ANIMATION, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/animation/has-no-script", test_has_no_script);
  g_test_add_func("/animation/still-viewer-shows-the-dfa", test_still_viewer_shows_the_dfa);
  g_test_add_func("/animation/plays-in-chromium", test_plays_in_chromium);
  g_test_add_func("/animation/can-be-cancelled", test_can_be_cancelled);
  return g_test_run();
}
