/* Whenever the film rests, everything in it can be read. */
#include "bw-test-film.h"

#include "diagram/figures/bw-grid.h"
#include "diagram/plots/bw-spectrum-chart.h"

#define N_SEEDS 108
#define POINTS_A_SEGMENT 64

static gboolean
touches_circle(BwBox circle, BwBox box)
{
  const BwPoint centre = bw_box_get_centre(circle);

  return bw_point_distance(centre, (BwPoint){CLAMP(centre.x, box.left, box.right),
                                             CLAMP(centre.y, box.top, box.bottom)}) <=
         bw_box_get_width(circle) / 2;
}

static gboolean
touches(const BwScene *scene, const BwShape *shape, BwBox box)
{
  const BwBox reach = bw_box_grow(box, shape->style.line_width / 2);

  if (shape->kind == BW_SHAPE_CIRCLE)
    return touches_circle(shape->box, reach);
  if (shape->kind != BW_SHAPE_CURVE)
    return bw_boxes_touch(shape->box, reach);
  if (!bw_boxes_touch(bw_box_grow(shape->box, 2), reach))
    return FALSE;
  for (guint i = 0; i + 3 < shape->count; i += 3) {
    for (int point = 0; point <= POINTS_A_SEGMENT; point++) {
      const BwPoint at =
          bw_cubic_at(bw_scene_get_points(scene, shape) + i, (double)point / POINTS_A_SEGMENT);

      if (bw_boxes_touch(reach, bw_box_around(at, 0, 0)))
        return TRUE;
    }
  }
  return FALSE;
}

/* A state holds its ring and its name, a chip its block, and arcs meet states. */
static gboolean
may_touch(const BwShape *shape, const BwShape *other)
{
  if (other->pen.layer == BW_LAYER_HIGHLIGHTS || !bw_shape_is_visible(other))
    return TRUE;
  if (shape->pen.layer == other->pen.layer && shape->pen.subject.kind != BW_SUBJECT_NONE &&
      bw_subject_equal(shape->pen.subject, other->pen.subject))
    return shape->pen.layer != BW_LAYER_LABELS;
  /* A text is checked against the circle, which is exact. */
  return shape->kind == BW_SHAPE_CIRCLE &&
         (other->pen.layer == BW_LAYER_ARCS || other->kind == BW_SHAPE_TEXT);
}

static void
assert_no_overlaps(const BwScene *scene, guint32 seed)
{
  g_assert_cmpuint(scene->shapes->len, >, 0);
  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->kind != BW_SHAPE_TEXT && shape->pen.layer != BW_LAYER_STATES)
      continue;
    for (guint j = 0; j < scene->shapes->len; j++) {
      const BwShape *other = bw_scene_get_shape(scene, j);

      if (i != j && !may_touch(shape, other) && touches(scene, other, shape->box))
        g_error("seed %u: “%s” of state %u touches a shape of kind %u of state %u", seed,
                shape->text != NULL ? shape->text : "circle", shape->pen.subject.state, other->kind,
                other->pen.subject.state);
    }
  }
}

static void
assert_within(const BwScene *scene, BwBox bounds)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);

    if (shape->pen.layer != BW_LAYER_HIGHLIGHTS)
      g_assert_cmpfloat(bw_test_box_distance(bw_box_union(bounds, shape->box), bounds), <, 0.01);
  }
}

static void
test_end_of_every_step(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);

    for (guint step = 0; step <= bw_timeline_get_n_steps(film->timeline); step++) {
      g_autoptr(BwScene) scene = bw_test_draw_after(film, step);

      assert_no_overlaps(scene, seed);
      assert_within(scene, bw_film_get_bounds(film, bw_timeline_get_time(film->timeline, step)));
    }
  }
}

static void
test_node_labels(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);

    bw_film_add_details(film, (BwFilmDetails){.node_labels = TRUE});
    for (BwStage stage = BW_STAGE_TREE; stage <= BW_STAGE_DFA; stage++) {
      g_autoptr(BwScene) scene = bw_film_draw(film, stage, BW_FULL_VIEW);

      assert_no_overlaps(scene, seed);
      assert_within(scene, bw_film_get_bounds(film, stage));
    }
  }
}

static void
test_no_room_for_later_loops(void)
{
  g_autoptr(BwFilm) film = bw_test_example_film();

  bw_film_add_details(film, (BwFilmDetails){.node_labels = TRUE});

  g_autoptr(BwScene) scene = bw_film_draw(film, BW_STAGE_TREE, BW_FULL_VIEW);

  g_assert_cmpfloat_with_epsilon(bw_film_get_bounds(film, BW_STAGE_TREE).top,
                                 bw_scene_get_bounds(scene).top, 5);
}

static void
test_graphs(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);

    /* In a denser graph, Graphviz may route an arc across a label. */
    if (!bw_film_prepare_finale(film, NULL) || bw_film_get_finale(film)->minimal->edges->len > 30)
      continue;

    g_autoptr(BwScene) scene = bw_graph_draw(bw_film_get_finale(film)->minimal, NULL);

    /* Without subjects, nothing else tells that a state's shapes belong together. */
    for (guint i = 0, state = 0; i < scene->shapes->len; i++) {
      BwShape *shape = bw_scene_get_shape(scene, i);

      if (shape->pen.layer == BW_LAYER_STATES) {
        shape->pen.subject = bw_subject_of_state(state);
        state += shape->kind == BW_SHAPE_TEXT;
      }
    }
    assert_no_overlaps(scene, seed);
  }
}

static void
test_grid(void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);
    g_autoptr(BwGrid) grid = bw_grid_new(film);
    g_autoptr(BwScene) scene = bw_grid_draw(grid, BW_WHOLE_PLANE);

    assert_no_overlaps(scene, seed);
    assert_within(scene, bw_grid_get_bounds(grid));
  }
}

static void
test_spectrum_chart(void)
{
  const BwBox room = {0, 0, 200, 150};

  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr(BwFilm) film = bw_test_random_film(seed);

    for (BwState state = 1; state < film->hypothesis.tree->n_states; state++) {
      g_autoptr(BwScene) scene =
          bw_draw_spectrum_chart(film->alignment, film->legend, state, room.right, room.bottom);

      assert_no_overlaps(scene, seed);
      assert_within(scene, room);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/overlaps/end-of-every-step", test_end_of_every_step);
  g_test_add_func("/overlaps/node-labels", test_node_labels);
  g_test_add_func("/overlaps/graphs", test_graphs);
  g_test_add_func("/overlaps/grid", test_grid);
  g_test_add_func("/overlaps/no-room-for-later-loops", test_no_room_for_later_loops);
  g_test_add_func("/overlaps/spectrum-chart", test_spectrum_chart);
  return g_test_run();
}
