/* How letters look: their labels, visible forms and colours. */
#include "bw-test-film.h"

#include "core/learn/bw-csle.h"
#include "diagram/figures/bw-formula.h"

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
  return g_test_run();
}
