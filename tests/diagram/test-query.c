/* The pictures of a dialogue. */
#include "bw-test-film.h"

#include "core/query/bw-query-setup.h"
#include "diagram/query/bw-query-film.h"

static BwQueryFilm *
film_query(const char *text, const char *commute, BwStrategy strategy)
{
  BwTextPlace place = {0};
  g_autoptr(BwTarget) target = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, &place, NULL);
  g_auto(BwQuerySetup) setup = {.strategy = strategy, .most_turns = 1000};

  g_assert_true(bw_query_setup_init(&setup, target, text, commute, NULL, NULL));
  return bw_query_film_new(&setup, NULL);
}

static guint
count_filled(const BwScene *scene, BwInk ink)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    count += bw_scene_get_shape(scene, i)->style.fill == ink;
  return count;
}

static void
test_table_marks_its_turn(void)
{
  g_autoptr(BwQueryFilm) film =
      film_query("(aa|bb|(ab|ba)(aa|bb)*(ab|ba))*", "", BW_STRATEGY_ANGLUIN);
  guint n_inconsistent = 0;

  for (guint i = 0; i < film->dialogue->turns->len; i++) {
    const BwTurnKind kind = g_array_index(film->dialogue->turns, BwTurn, i).kind;
    g_autoptr(BwScene) scene = bw_query_film_draw_table(film, i);

    n_inconsistent += kind == BW_TURN_NOT_CONSISTENT;
    g_assert_cmpuint(count_filled(scene, BW_INK_SURPLUS_GLOW), ==,
                     kind == BW_TURN_NOT_CONSISTENT ? 2 : kind == BW_TURN_NOT_CLOSED);
    if (kind == BW_TURN_QUESTION || kind == BW_TURN_NOT_CONSISTENT)
      g_assert_cmpuint(count_filled(scene, BW_INK_HIGHLIGHT), >, 0);
    if (kind == BW_TURN_NOT_CLOSED || kind == BW_TURN_HYPOTHESIS)
      g_assert_cmpint(bw_test_find_text(scene, "new") != NULL, ==, kind == BW_TURN_NOT_CLOSED);
  }
  g_assert_cmpuint(n_inconsistent, >, 0);
}

static int
compare_lefts(gconstpointer a, gconstpointer b)
{
  return (int)((*(const BwShape *const *)a)->box.left - (*(const BwShape *const *)b)->box.left);
}

static char *
read_letters(const BwQueryFilm *film, double time)
{
  g_autoptr(BwScene) scene = bw_query_film_draw_trace(film, time);
  g_autoptr(GPtrArray) letters = g_ptr_array_new();
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < scene->shapes->len; i++) {
    if (bw_scene_get_shape(scene, i)->pen.layer == BW_LAYER_MARKS &&
        bw_scene_get_shape(scene, i)->text != NULL)
      g_ptr_array_add(letters, bw_scene_get_shape(scene, i));
  }
  g_ptr_array_sort(letters, compare_lefts);
  for (guint i = 0; i < letters->len; i++)
    g_string_append(text, ((const BwShape *)g_ptr_array_index(letters, i))->text);
  return g_string_free(text, FALSE);
}

static void
test_letters_slide_into_order(void)
{
  g_autoptr(BwQueryFilm) film = film_query("ax(axb)*", "ab", BW_STRATEGY_RIVEST_SCHAPIRE);
  guint n_unordered = 0;

  for (guint i = 0; i < film->dialogue->turns->len; i++) {
    const BwTurn *turn = &g_array_index(film->dialogue->turns, BwTurn, i);

    n_unordered += turn->kind == BW_TURN_UNORDERED;
    for (guint end = 0; turn->kind == BW_TURN_UNORDERED && end < 2; end++) {
      g_autofree char *shown = read_letters(film, end == 0 ? i - 0.9 : i);
      g_autofree char *word = bw_word_to_text(bw_words_get(film->dialogue->words, turn->words[end]),
                                              bw_legend_get_alphabet(film->legend));

      g_assert_cmpstr(shown, ==, word);
    }
  }
  g_assert_cmpuint(n_unordered, >, 0);
}

static void
test_figures(void)
{
  g_autoptr(BwQueryFilm) film = film_query("(<&)*", "<&", BW_STRATEGY_RIVEST_SCHAPIRE);
  g_autoptr(GError) error = NULL;

  g_assert_null(bw_query_film_render(film, BW_QUERY_FIGURE_HYPOTHESIS, 0, BW_IMAGE_SVG,
                                     BW_THEME_LIGHT, &error));
  bw_assert_contains(error->message, "no hypothesis");
  for (BwQueryFigure figure = 0; figure <= BW_QUERY_FIGURE_HYPOTHESIS; figure++) {
    g_autoptr(GBytes) svg = bw_query_film_render(film, figure, bw_query_film_get_last_turn(film),
                                                 BW_IMAGE_SVG, BW_THEME_LIGHT, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    g_autoptr(BwTestRun) check = bw_test_run(
        text, BW_STRV("xmllint", "--xpath", "count(//*[name() = 'text'][. = '<']) > 0", "-"));

    bw_assert_contains(check->out, "true");
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/query/table-marks-its-turn", test_table_marks_its_turn);
  g_test_add_func("/query/letters-slide-into-order", test_letters_slide_into_order);
  g_test_add_func("/query/figures", test_figures);
  return g_test_run();
}
