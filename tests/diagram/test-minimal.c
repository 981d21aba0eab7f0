/* The film's last stage, and the paper's node labels. */
#include "bw-test-film.h"

#include "core/bw-error.h"
#include "diagram/scene/bw-scene-focus.h"

static guint
count_states(const BwScene *scene)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    count += bw_scene_get_shape(scene, i)->pen.layer == BW_LAYER_STATES &&
             bw_scene_get_shape(scene, i)->kind == BW_SHAPE_TEXT;
  return count;
}

static void
test_states(void)
{
  static const struct {
    const char *samples[5];
    BwLearner learner;
    guint n_spelled, n_minimal;
  } cases[] = {
      {{"ababb", "aabb", "ababa", "abc"}, BW_LEARNER_SL, 7, 6},
      {{"aaa", "aab"}, BW_LEARNER_SL, 4, 4},
      {{"a", "b"}, BW_LEARNER_SL, 3, 2},
      {{"a", "aaa"}, BW_LEARNER_PERIODIC, 3, 2},
      {{"xxx", "xxxxx", "xxxxxxx"}, BW_LEARNER_PERIODIC, 5, 4},
      {{""}, BW_LEARNER_SL, 1, 1},
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwFilm) film =
        bw_test_film_new(BW_SYMBOLS_CHARACTERS, cases[i / 2].samples, cases[i / 2].learner);
    const gboolean trap = i % 2 == 1;
    /* Over its one letter, a language of runs needs no trap. */
    const gboolean needs_trap = film->hypothesis.tree->letters->len > 1;

    bw_film_add_details(film, (BwFilmDetails){.trap = trap});
    g_assert_true(bw_film_prepare_finale(film, NULL));

    g_autoptr(BwScene) spelled = bw_film_draw(
        film, bw_needs_spelling(film->hypothesis) ? BW_SPELLED_TIME : BW_STAGE_DFA, BW_FULL_VIEW);
    g_autoptr(BwScene) minimal = bw_film_draw(film, BW_STAGE_MINIMAL, BW_FULL_VIEW);

    g_assert_cmpuint(count_states(spelled), ==, cases[i / 2].n_spelled);
    g_assert_cmpuint(count_states(minimal), ==, cases[i / 2].n_minimal + (trap && needs_trap));
    g_assert_cmpint(bw_test_find_text(minimal, "∅") != NULL, ==, trap && needs_trap);
  }
}

static double
get_gap(const BwFilm *film, const BwScene *scene, BwState a, BwState b)
{
  return bw_test_box_distance(
      bw_test_find_key(scene, bw_key_derive(film->layout->spots[a].key, BW_PART_STATE))->box,
      bw_test_find_key(scene, bw_key_derive(film->layout->spots[b].key, BW_PART_STATE))->box);
}

static void
test_equivalent_states_glide_together(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();
  double gap = G_MAXDOUBLE;

  g_assert_true(bw_film_prepare_finale(film, NULL));
  for (int frame = 0; frame <= 100; frame++) {
    g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_DFA + frame / 100.0, BW_FULL_VIEW);
    const double now = get_gap(film, scene, 5, 6);

    g_assert_true(frame == 0 || (now <= gap && now > gap - 10));
    gap = now;
  }
  g_assert_cmpfloat(gap, ==, 0);

  g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_MINIMAL, BW_FULL_VIEW);
  const BwSubject picked =
      bw_scene_pick(scene, bw_box_get_centre(bw_test_find_text(scene, "5")->box), 0);

  g_assert_cmpuint(picked.state, ==, 5);
}

static void
test_too_large(void)
{
  g_autofree char *word = bw_test_repeat("ab", 250);
  g_autoptr(BwFilm) film = bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV(word), BW_LEARNER_SL);
  g_autoptr(BwFilm) fitting =
      bw_test_film_new(BW_SYMBOLS_CHARACTERS, BW_STRV(word + 1), BW_LEARNER_SL);
  g_autoptr(GError) error = NULL;

  g_assert_true(bw_film_prepare_finale(fitting, NULL));
  g_assert_false(bw_film_prepare_finale(film, &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_LIMIT);

  g_autofree char *caption = bw_film_get_caption(film, BW_STAGE_MINIMAL);

  bw_assert_contains(caption, "501 states");
}

static void
test_node_labels(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();

  bw_film_add_details(film, (BwFilmDetails){.node_labels = TRUE});

  g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_TREE, BW_FULL_VIEW);

  g_assert_cmpuint(bw_test_find_text(scene, "{babb,bb,baba,bc}")->pen.subject.state, ==, 1);
  g_assert_cmpuint(bw_test_find_text(scene, "{abb,aba,c}")->pen.subject.state, ==, 2);
  g_assert_cmpuint(bw_test_find_text(scene, "{a}")->pen.subject.state, ==, 4);
  g_assert_cmpuint(bw_test_find_text(scene, "abab")->pen.subject.state, ==, 4);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/minimal/states", test_states);
  g_test_add_func("/minimal/equivalent-states-glide-together",
                  test_equivalent_states_glide_together);
  g_test_add_func("/minimal/too-large", test_too_large);
  g_test_add_func("/minimal/node-labels", test_node_labels);
  return g_test_run();
}
