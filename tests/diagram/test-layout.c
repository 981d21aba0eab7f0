/* The tidy layout, and views that show a part of it. */
#include "bw-test-film.h"

#include "diagram/figures/bw-automaton-shapes.h"
#include "diagram/figures/bw-grid.h"

#define N_SEEDS 108
#define VIEWS_A_FILM 60
#define ROW_GAP 16.0
#define LABEL_HALF_HEIGHT 10.0

static double
get_gap(const BwFilm *film, BwState upper, BwState lower)
{
  const gboolean loops = bw_hypothesis_get_atom(film->hypothesis, lower).loop > 0;

  return film->layout->spots[lower].y - (loops ? BW_LOOP_LABEL_RISE : BW_ARC_LABEL_RISE) -
         LABEL_HALF_HEIGHT - film->layout->spots[upper].y - BW_STATE_RADIUS;
}

/* Between the subtree of @child and those of its later siblings, over all pairs of states. */
static double
get_least_gap(const BwFilm *film, BwState child)
{
  const BwStartTree *tree = film->hypothesis.tree;
  double least = G_MAXDOUBLE;

  for (BwState upper = child; upper < tree->ends[child]; upper++) {
    for (BwState lower = tree->ends[child]; lower < tree->ends[tree->nodes[child].parent];
         lower++) {
      if (film->layout->spots[upper].depth == film->layout->spots[lower].depth &&
          bw_start_tree_shows(tree, upper) && bw_start_tree_shows(tree, lower))
        least = MIN(least, get_gap(film, upper, lower));
    }
  }
  return least;
}

/* These properties leave just one layout. */
static void
test_tidy(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);
    const BwStartTree *tree = film->hypothesis.tree;
    const BwSpot *spots = film->layout->spots;

    g_assert_cmpfloat(spots[BW_ROOT].y, ==, 0);
    for (BwState state = 1; state < tree->n_states; state++) {
      const BwState parent = tree->nodes[state].parent;

      g_assert_cmpuint(spots[state].depth, ==, spots[parent].depth + 1);
      if (!bw_start_tree_shows(tree, state))
        g_assert_cmpfloat(spots[state].y, ==, spots[bw_start_tree_get_shown(tree, state)].y);
      else if (get_least_gap(film, state) < G_MAXDOUBLE)
        g_assert_cmpfloat_with_epsilon(get_least_gap(film, state), ROW_GAP, 1e-6);
      else
        g_assert_cmpfloat_with_epsilon(spots[parent].y,
                                       spots[state].y - spots[parent + 1].y > BW_TALLEST_CENTRED_FAN
                                           ? spots[parent + 1].y
                                           : (spots[parent + 1].y + spots[state].y) / 2,
                                       1e-6);
    }
  }
}

static BwBox
random_view(GRand *random, BwBox bounds)
{
  const BwBox around = bw_box_grow(bounds, 50);
  const double x = g_rand_double_range(random, around.left, around.right);
  const double y = g_rand_double_range(random, around.top, around.bottom);
  const double side = g_rand_double_range(random, 10, 400);

  return bw_box_around((BwPoint){x, y}, side, side);
}

static void
test_view_of_film_lacks_nothing(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(BwFilm) film = bw_test_random_film(seed);

    for (int round = 0; round < VIEWS_A_FILM; round++) {
      const double time = g_rand_double_range(random, 0, BW_LAST_STAGE);
      const BwView view = {random_view(random, bw_film_get_bounds(film, time)), 1};
      g_autoptr(BwScene) whole = bw_film_draw(film, time, BW_FULL_VIEW);
      g_autoptr(BwScene) part = bw_film_draw(film, time, view);

      for (guint i = 0; i < whole->shapes->len; i++) {
        const BwShape *shape = bw_scene_get_shape(whole, i);

        if (!bw_boxes_touch(shape->box, view.box))
          continue;

        const BwShape *twin = bw_test_find_key(part, shape->pen.key);

        if (twin == NULL || bw_test_box_distance(twin->box, shape->box) > 0)
          g_error("seed %u, time %g: the view lacks a shape of kind %u of state %u", seed, time,
                  shape->kind, shape->pen.subject.state);
      }
    }
  }
}

static guint
count_blocks_in(const BwScene *scene, BwBox view)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    count += shape->pen.subject.kind == BW_SUBJECT_BLOCK && bw_boxes_touch(shape->box, view);
  }
  return count;
}

static void
test_view_of_grid_lacks_nothing(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(BwFilm) film = bw_test_random_film(seed);
    g_autoptr(BwGrid) grid = bw_grid_new(film);
    g_autoptr(BwScene) whole = bw_grid_draw(grid, BW_WHOLE_PLANE);

    for (int round = 0; round < VIEWS_A_FILM; round++) {
      const BwBox view = random_view(random, bw_grid_get_bounds(grid));
      g_autoptr(BwScene) part = bw_grid_draw(grid, view);

      g_assert_cmpuint(count_blocks_in(part, view), ==, count_blocks_in(whole, view));
    }
  }
}

/* Close up at the root and in the middle, and from so far that all is in view. */
static void
assert_views_are_small(BwSymbolKind kind, const char *const *samples)
{
  g_autoptr(BwFilm) film = bw_test_film_new(kind, samples, BW_LEARNER_SL);
  const BwBox bounds = film->layout->bounds;
  const BwView views[] = {
      {bw_box_around((BwPoint){0, 0}, 1000, 600), 1},
      {bw_box_around(bw_box_get_centre(bounds), 1000, 600), 1},
      {bounds, 1000 / MAX(bw_box_get_width(bounds), bw_box_get_height(bounds))},
  };

  g_assert_cmpuint(film->hypothesis.tree->n_states, >, 20000);
  for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
    g_autoptr(BwScene) scene = bw_film_draw(film, BW_LAST_STAGE, views[i]);

    g_assert_cmpuint(scene->shapes->len, >, 4);
    g_assert_cmpuint(scene->shapes->len, <, 3000);
  }
}

static void
test_view_of_large_tree_is_small(void)
{
  g_autofree char *deep = bw_test_repeat("ab", 100000);
  g_autoptr(BwTestWords) many = bw_test_all_words("abcd", 7);
  g_autoptr(BwTestWords) bushy = bw_test_all_words("abcdefghijklmn", 4);

  assert_views_are_small(BW_SYMBOLS_CHARACTERS, BW_STRV(deep));
  assert_views_are_small(BW_SYMBOLS_TOKENS, bw_test_strv(many));
  assert_views_are_small(BW_SYMBOLS_CHARACTERS, bw_test_strv(bushy));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout/tidy", test_tidy);
  g_test_add_func("/layout/view-of-film-lacks-nothing", test_view_of_film_lacks_nothing);
  g_test_add_func("/layout/view-of-grid-lacks-nothing", test_view_of_grid_lacks_nothing);
  g_test_add_func("/layout/view-of-large-tree-is-small", test_view_of_large_tree_is_small);
  return g_test_run();
}
