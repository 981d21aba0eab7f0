/* The steps of a film, and what is said about them. */
#include "bw-test-film.h"

#define N_SEEDS 54

static const BwStep *
get_step(const BwFilm *film, guint number)
{
  return bw_timeline_get_moment(film->timeline, bw_timeline_get_time(film->timeline, number)).step;
}

static void
assert_plays_briefly(const BwFilm *film)
{
  const double seconds = bw_timeline_get_step_seconds(film->timeline);

  g_assert_cmpfloat(seconds * bw_timeline_get_n_steps(film->timeline), <=, 20 + 1e-9);
  g_assert_cmpfloat(seconds, >, 0.6);
}

static void
test_stepping(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);
    const BwTimeline *timeline = film->timeline;
    const guint n_steps = bw_timeline_get_n_steps(timeline);

    assert_plays_briefly(film);
    g_assert_cmpfloat(bw_timeline_get_time(timeline, -1), ==, 0);
    g_assert_cmpfloat(bw_timeline_get_time(timeline, n_steps + 1), ==, BW_LAST_STAGE);
    for (guint step = 1; step <= n_steps; step++) {
      const double end = bw_timeline_get_time(timeline, step);
      const double within = bw_timeline_get_time(timeline, step - 0.25);

      g_assert_cmpfloat(get_step(film, step)->start, ==, get_step(film, step - 1)->end);
      g_assert_cmpfloat(bw_timeline_count_steps(timeline, end), ==, step);
      g_assert_cmpfloat_with_epsilon(bw_timeline_count_steps(timeline, within), step - 0.25, 1e-9);
    }
  }
}

static void
test_small_tree_moves_by_states(void)
{
  static const BwState changing[] = {1, 2, 4};
  g_autoptr(BwFilm) film = bw_test_example_film();

  g_assert_cmpuint(bw_timeline_get_n_steps(film->timeline), ==, 15);
  for (BwStage stage = BW_STAGE_NFA; stage <= BW_STAGE_DFA; stage++) {
    const guint before = (guint)bw_timeline_count_steps(film->timeline, stage - 1);

    for (guint i = 0; i < G_N_ELEMENTS(changing); i++) {
      g_assert_cmpint(get_step(film, before + 1 + i)->kind, ==, BW_STEP_STATE);
      g_assert_cmpuint(get_step(film, before + 1 + i)->first, ==, changing[i]);
    }
  }
}

/* Each stage goes through all levels once, in order. */
static void
assert_moves_by_levels(const char *const *samples, guint32 depth, guint32 levels_a_step)
{
  g_autoptr(BwFilm) film = bw_test_film_new(BW_SYMBOLS_CHARACTERS, samples, BW_LEARNER_SL);
  guint32 done = 0;

  assert_plays_briefly(film);
  for (guint number = 1; number <= bw_timeline_count_steps(film->timeline, BW_STAGE_DFA);
       number++) {
    const BwStep *step = get_step(film, number);

    if (step->kind == BW_STEP_SUMMARY) {
      g_assert_cmpuint(done, ==, depth);
      done = 0;
      continue;
    }
    g_assert_cmpint(step->kind, ==, BW_STEP_LEVELS);
    g_assert_cmpuint(step->first, ==, done + 1);
    done += levels_a_step;
    g_assert_cmpuint(step->last, ==, done);
  }
}

static void
test_large_tree_moves_by_levels(void)
{
  g_autofree char *single = bw_test_repeat("ab", 4000);
  g_autofree char *doubled = bw_test_repeat("aabb", 4000);

  assert_moves_by_levels(BW_STRV("abcd", "aabbccdd", "bcda", "bbccddaa", "cdab", "ccddaabb"), 4, 1);
  assert_moves_by_levels(BW_STRV(single, doubled), 8000, 1000);
}

static void
test_captions(void)
{
  static const struct {
    const char *samples[5];
    BwLearner learner;
    double time;
    const char *part;
  } cases[] = {
      {{"a", "aa"}, BW_LEARNER_SL, 0, "cut into blocks"},
      {{"a", "aa"}, BW_LEARNER_SL, 0.03, "cut into blocks"},
      {{"a", "aa"}, BW_LEARNER_SL, 0.25, "Column 1: all blocks here are of a, so they share"},
      {{"a", "ab"}, BW_LEARNER_SL, 0.6, "Column 2: only one sample has a block here, of b;"},
      {{"a", "b"}, BW_LEARNER_SL, 0.5, "Column 1: the samples begin with different letters"},
      {{"ab", "ac"}, BW_LEARNER_SL, 0.6, "Column 2: after state 1 the samples go on with"},
      {{"ab", "ba"}, BW_LEARNER_SL, 0.6, "Column 2: the tree grows by 2 arcs"},
      {{"ab", "ac", "ba", "bc"}, BW_LEARNER_SL, 0.6, "Column 2: the tree branches at several"},
      {{"a", "aa"}, BW_LEARNER_SL, 1.25, "State 1 was reached by a and by aa"},
      {{"a", "aaaa"}, BW_LEARNER_PERIODIC, 2.25, "in steps of 3"},
      {{"aa"}, BW_LEARNER_PLUS, 2.25, "keeps one letter"},
      {{"aa"}, BW_LEARNER_SL, 3, "has no loop"},
      {{""}, BW_LEARNER_SL, 2, "the start tree itself"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwFilm) film =
        bw_test_film_new(BW_SYMBOLS_CHARACTERS, cases[i].samples, cases[i].learner);
    g_autofree char *caption = bw_film_get_caption(film, cases[i].time);

    bw_assert_contains(caption, cases[i].part);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/timeline/stepping", test_stepping);
  g_test_add_func("/timeline/small-tree-moves-by-states", test_small_tree_moves_by_states);
  g_test_add_func("/timeline/large-tree-moves-by-levels", test_large_tree_moves_by_levels);
  g_test_add_func("/timeline/captions", test_captions);
  return g_test_run();
}
