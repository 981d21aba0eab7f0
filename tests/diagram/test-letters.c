/* How letters look: their labels, visible forms and colours. */
#include "bw-test-film.h"

#include "core/learn/bw-csle.h"
#include "diagram/figures/bw-formula.h"
#include "diagram/paint/bw-paint-cairo.h"

#include <pango/pangocairo.h>

static void
assert_labels(const char *const *samples, BwLearner learner, BwStage stage, const char *expected)
{
  g_autoptr(BwFilm) film = bw_test_film_new(BW_SYMBOLS_CHARACTERS, samples, learner);
  g_autoptr(BwScene) scene = bw_film_draw(film, stage, BW_FULL_VIEW);
  g_autoptr(GString) labels = g_string_new(NULL);

  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->pen.layer == BW_LAYER_LABELS)
      g_string_append_printf(labels, labels->len > 0 ? " %s" : "%s", shape->text);
  }
  g_assert_cmpstr(labels->str, ==, expected);
}

static void
test_labels_of_stages(void)
{
  const char *const *samples = BW_STRV("aab", "aaaaab");

  assert_labels(samples, BW_LEARNER_SL, BW_STAGE_TREE, "a b");
  assert_labels(samples, BW_LEARNER_SL, BW_STAGE_NFA, "{aa,a⁵} b");
  assert_labels(samples, BW_LEARNER_SL, BW_STAGE_DFA, "aa a b");
  assert_labels(samples, BW_LEARNER_PERIODIC, BW_STAGE_DFA, "aa aaa b");
  assert_labels(samples, BW_LEARNER_PLUS, BW_STAGE_DFA, "a a b");
  assert_labels(BW_STRV("a", "aa", "aaa", "aaaa", "aaaaa"), BW_LEARNER_SL, BW_STAGE_NFA,
                "{a,aa,…,a⁵}");
}

static void
test_count_agrees_with_regex(void)
{
  g_autofree char *regex =
      bw_test_learn(BW_SYMBOLS_CHARACTERS, BW_STRV("jjjj"), BW_LEARNER_SL, BW_DIALECT_PCRE);

  bw_assert_contains(regex, "j{4}");
  assert_labels(BW_STRV("jjjj"), BW_LEARNER_SL, BW_STAGE_DFA, "j⁴");
}

static void
test_invisible_letters_are_shown(void)
{
  assert_labels(BW_STRV("d e", "d\te"), BW_LEARNER_SL, BW_STAGE_DFA, "d ⇥ e ␣ e");
  assert_labels(BW_STRV("u\rv\x01\xcc\x81"), BW_LEARNER_SL, BW_STAGE_DFA,
                "u \\r v U+0001 ◌\xcc\x81");
}

static void
assert_formula(BwSymbolKind kind, const char *sample, const char *expected)
{
  g_autoptr(BwFilm) film = bw_test_film_new(kind, BW_STRV(sample), BW_LEARNER_SL);
  g_autoptr(BwExpression) csle = bw_csle_new(film->hypothesis);
  g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(csle, BW_DIALECT_CSLE, 1000);
  g_autoptr(BwScene) scene = bw_draw_formula(excerpt, film->legend, 20, 1000);

  g_assert_nonnull(bw_test_find_text(scene, expected));
}

static void
test_mark_combines_only_within_a_token(void)
{
  assert_formula(BW_SYMBOLS_CHARACTERS, "e\xcc\x81", "e◌\xcc\x81");
  assert_formula(BW_SYMBOLS_TOKENS, "e\xcc\x81 x", "e\xcc\x81 x");
}

static void
test_few_letters_differ_in_colour(void)
{
  const char *letters = "aiqyAb0 "; /* most would take the same hue */
  g_autoptr(BwFilm) film = bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV(letters), BW_LEARNER_SL);
  guint hues = 0;

  for (; *letters != '\0'; letters++)
    hues |= 1U << (bw_legend_get_ink(film->legend, (BwSymbol)*letters) - BW_INK_LETTER);
  g_assert_cmphex(hues, ==, (1U << BW_N_HUES) - 1);
}

/* As GTK's software renderer draws its own text. Returns the most ink on a pixel. */
static guint
paint_foreign_text(void)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 64, 64);
  cairo_t *cr = cairo_create(surface);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  guint most = 0;

  pango_layout_set_markup(layout, "<span font='Sans Bold 30'>H</span>", -1);

  const PangoGlyphItem *run = pango_layout_get_line_readonly(layout, 0)->runs->data;

  cairo_move_to(cr, 4, 50);
  pango_cairo_show_glyph_string(cr, run->item->analysis.font, run->glyphs);
  cairo_surface_flush(surface);
  for (int i = 0; i < 64 * cairo_image_surface_get_stride(surface); i++)
    most = MAX(most, cairo_image_surface_get_data(surface)[i]);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return most;
}

static void
test_fading_stays_in_scene(void)
{
  g_autoptr(BwScene) scene = bw_scene_new();
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);
  cairo_t *cr = cairo_create(surface);

  bw_scene_set_pen(scene, BW_LAYER_LABELS, BW_NO_SUBJECT, 0, 0.1);
  bw_scene_add_text(scene, "a", BW_INK_TEXT, (BwPoint){32, 32}, BW_ANCHOR_MIDDLE,
                    (BwFont){BW_FACE_PROSE, 20});
  bw_paint_cairo(cr, scene, BW_THEME_LIGHT);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  g_assert_cmpuint(paint_foreign_text(), ==, 255);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/letters/labels-of-stages", test_labels_of_stages);
  g_test_add_func("/letters/count-agrees-with-regex", test_count_agrees_with_regex);
  g_test_add_func("/letters/invisible-letters-are-shown", test_invisible_letters_are_shown);
  g_test_add_func("/letters/mark-combines-only-within-a-token",
                  test_mark_combines_only_within_a_token);
  g_test_add_func("/letters/few-letters-differ-in-colour", test_few_letters_differ_in_colour);
  g_test_add_func("/letters/fading-stays-in-scene", test_fading_stays_in_scene);
  return g_test_run();
}
