/* Counts, groups, folded trees and the overview, against plain counting. */
#include "bw-test-film.h"

#include "diagram/figures/bw-folding.h"
#include "diagram/figures/bw-overview.h"
#include "diagram/figures/bw-word-test.h"

#define N_SEEDS (12 * BW_N_TREE_LEARNERS)
#define N_CLICKS 12

static guint
count_samples(const BwFilm *film)
{
  return bw_words_get_count(bw_alignment_get_samples(film->alignment));
}

static BwFilm
fold(const BwFilm *film, BwFolding *folding)
{
  BwFilm copy = *film;

  copy.folding = folding;
  copy.layout = folding->layout;
  copy.traffic = folding->traffic;
  return copy;
}

static void
test_example(void)
{
  g_autoptr(BwFilm) film = bw_test_film_new(
      BW_SYMBOLS_CHARACTERS, BW_STRV("c", "ab", "aba", "aabb", "abbb", "abaa"), BW_LEARNER_SL);
  g_autoptr(BwTraffic) traffic = bw_traffic_new(film->alignment);
  const BwSampleGroup groups[] = {{1, 3}, {2, 2}, {0, 1}};
  const guint32 passing[] = {6, 5, 5, 2, 1};
  BwFilm counted = *film;

  g_assert_cmpmem(traffic->groups->data, traffic->groups->len * sizeof *groups, groups,
                  sizeof groups);
  g_assert_cmpmem(traffic->passing, sizeof passing, passing, sizeof passing);
  counted.traffic = traffic;

  g_autoptr(BwScene) plain = bw_film_draw(film, BW_STAGE_DFA, BW_FULL_VIEW);
  g_autoptr(BwScene) scene = bw_film_draw(&counted, BW_STAGE_DFA, BW_FULL_VIEW);

  g_assert_null(bw_test_find_text(plain, "5"));
  g_assert_nonnull(bw_test_find_text(scene, "5"));
}

static void
test_traffic(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);
    g_autoptr(BwTraffic) traffic = bw_traffic_new(film->alignment);
    const BwStartTree *tree = film->hypothesis.tree;

    for (BwState state = 0; state < tree->n_states; state++) {
      guint count = 0;

      for (guint i = 0; i < count_samples(film); i++)
        count += bw_start_tree_leads_to(
            tree, state,
            bw_start_tree_get_shown(tree, bw_alignment_get_last_state(film->alignment, i)));
      g_assert_cmpuint(traffic->passing[state], ==, count);
    }
  }
}

/* Each state is shown or in one summary, and nothing that can be clicked overlaps. */
static void
assert_sound(const BwFilm *film, BwFolding *folding)
{
  const BwStartTree *tree = film->hypothesis.tree;
  const BwFilm folded = fold(film, folding);
  g_autoptr(BwScene) scene = bw_film_draw(&folded, BW_STAGE_DFA, BW_FULL_VIEW);
  guint n_states = folding->states->len;

  for (guint i = 0; i < folding->summaries->len; i++)
    n_states += g_array_index(folding->summaries, BwSummary, i).n_states;
  if (tree->twins == NULL)
    g_assert_cmpuint(n_states, ==, tree->n_states);
  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->pen.layer != BW_LAYER_STATES || shape->kind == BW_SHAPE_TEXT)
      continue;
    g_assert_true(bw_film_shows(&folded, shape->pen.subject.state));
    for (guint j = 0; j < scene->shapes->len; j++) {
      const BwShape *other = bw_scene_get_shape(scene, j);

      if (!bw_shape_has_points(other) && other->pen.subject.state != shape->pen.subject.state &&
          other->pen.subject.kind != BW_SUBJECT_NONE)
        g_assert_false(bw_boxes_touch(shape->box, other->box));
    }
  }
}

static void
test_clicks(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(BwFilm) film = bw_test_random_film(seed);
    g_autoptr(BwTraffic) traffic = bw_traffic_new(film->alignment);
    g_autoptr(BwFolding) folding = bw_folding_new(film, traffic);
    const BwStartTree *tree = film->hypothesis.tree;

    for (int i = 0; i < N_CLICKS; i++) {
      g_autoptr(BwFolding) before = folding;
      const BwState state = bw_start_tree_get_shown(tree, g_rand_int(random) % tree->n_states);

      assert_sound(film, before);
      if (!bw_folding_shows(before, state))
        folding = bw_folding_open_path(before, state);
      else
        folding = i % 3 == 0 ? bw_folding_close(before, state) : bw_folding_open(before, state);
      g_assert_true(bw_folding_shows(folding, state));
    }
  }
}

static void
test_large(void)
{
  g_autoptr(BwTestWords) words = bw_test_all_words("abcdefghij", 4);
  g_autoptr(BwFilm) film =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, bw_test_strv(words), BW_LEARNER_SL);
  g_autoptr(BwTraffic) traffic = bw_traffic_new(film->alignment);
  g_autoptr(BwFolding) folding = bw_folding_new(film, traffic);
  g_autoptr(BwFolding) closed = bw_folding_close(folding, BW_ROOT);
  const BwFilm folded = fold(film, folding);
  const BwSummary all = g_array_index(closed->summaries, BwSummary, 0);

  g_assert_cmpuint(all.n_states, ==, 10 + 90 + 810 + 7290);
  g_assert_cmpuint(all.n_samples, ==, 11110);
  for (int i = 0; i <= 40; i++) {
    g_autoptr(BwScene) scene = bw_film_draw(&folded, i / 10.0, BW_FULL_VIEW);

    g_assert_cmpuint(scene->shapes->len, <, 150);
  }
}

static void
test_overview(void)
{
  const BwBox bounds = {0, 0, 1000, 1e6};
  const BwPoint size = {800, 400};
  BwOverview map;

  g_assert_false(bw_overview_place(&map, bounds, bw_box_grow(bounds, 1), size));
  g_assert_true(bw_overview_place(&map, bounds, (BwBox){0, 0, 800, 400}, size));
  g_assert_cmpfloat(bw_box_get_width(map.frame), >, 40);
  g_assert_cmpfloat_with_epsilon(bw_overview_locate(&map, bw_box_get_centre(map.frame)).y, 5e5, 1);
  g_assert_cmpfloat(bw_overview_locate(&map, size).y, ==, 1e6);

  g_autoptr(BwScene) mark = bw_overview_draw_view(&map, (BwBox){0, 0, 800, 400});

  g_assert_cmpfloat(bw_box_get_height(bw_scene_get_shape(mark, 0)->box), >, 4);
}

static guint
count_glows_in_finale(const BwFilm *film, const char *word)
{
  g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_MINIMAL, BW_FULL_VIEW);
  g_autoptr(BwWordTest) test =
      bw_word_test_new(film, word, (BwTestSetting){.time = BW_STAGE_MINIMAL});
  guint n_glows = 0;

  test->fate = BW_FATE_SURPLUS;
  bw_film_draw_test(film, scene, BW_STAGE_MINIMAL, test);
  for (guint i = 0; i < scene->shapes->len; i++)
    n_glows += bw_scene_get_shape(scene, i)->style.stroke == BW_INK_SURPLUS_GLOW;
  return n_glows;
}

/* The minimal DFA shows the loops of states that are folded away in the tree. */
static void
test_trace_through_hidden_loop(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  g_autoptr(BwTraffic) traffic = bw_traffic_new(film->alignment);
  g_autoptr(BwFolding) open = bw_folding_new(film, traffic);
  g_autoptr(BwFolding) closed = bw_folding_close(open, BW_ROOT);
  const char *word = "aaabc";

  g_assert_true(bw_film_prepare_finale(film, NULL));

  const BwFilm folded = fold(film, closed);

  g_assert_false(bw_film_shows(&folded, 1));
  g_assert_cmpuint(count_glows_in_finale(film, word), ==, 1);
  g_assert_cmpuint(count_glows_in_finale(&folded, word), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/folding/example", test_example);
  g_test_add_func("/folding/traffic", test_traffic);
  g_test_add_func("/folding/clicks", test_clicks);
  g_test_add_func("/folding/large", test_large);
  g_test_add_func("/folding/overview", test_overview);
  g_test_add_func("/folding/trace-through-hidden-loop", test_trace_through_hidden_loop);
  return g_test_run();
}
