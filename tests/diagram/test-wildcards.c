/* The film of Fernau's Figure 3(b). */
#include "bw-test-film.h"

static BwFilm *
new_film(const char *const *samples)
{
  return bw_test_film_new(BW_SYMBOLS_CHARACTERS, samples, BW_LEARNER_WILDCARD);
}

static void
test_figure_3b(void)
{
  g_autoptr(BwFilm) film = new_film(BW_STRV("ababb", "aabb", "ababa", "abc"));
  g_autoptr(BwScene) start = bw_test_draw_after(film, 0);
  g_autoptr(BwScene) marked = bw_test_draw_after(film, 1);
  g_autoptr(BwScene) dfa = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);
  g_autofree char *caption = bw_film_get_caption(film, bw_timeline_get_time(film->timeline, 1));
  const BwStartTree *tree = film->hypothesis.tree;
  const BwSubject through_c = {BW_SUBJECT_PATH, bw_test_trace(film->hypothesis, "abcb").state};

  g_assert_null(bw_test_find_text(start, "?"));
  g_assert_nonnull(bw_test_find_text(marked, "?"));
  bw_assert_contains(caption, "becomes ?");
  g_assert_nonnull(bw_test_find_text(dfa, "5"));
  g_assert_null(bw_test_find_text(dfa, "6"));
  g_assert_true(bw_subject_lights(through_c, bw_test_find_text(dfa, "a,c")->pen.subject, tree));
  g_assert_false(bw_subject_lights(through_c, bw_subject_of_state(5), tree));
}

static void
test_ranges(void)
{
  g_autoptr(BwFilm) film = new_film(BW_STRV("a", "c", "d", "e", "f"));
  g_autoptr(BwScene) dfa = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);

  g_assert_nonnull(bw_test_find_text(dfa, "a,c–f"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/wildcards/figure-3b", test_figure_3b);
  g_test_add_func("/wildcards/ranges", test_ranges);
  return g_test_run();
}
