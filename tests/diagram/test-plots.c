/* The plots of a target, and the figures that hold them. */
#include "bw-test-film.h"

#include "diagram/export/bw-figure-private.h"
#include "diagram/plots/bw-plots.h"
#include "diagram/plots/bw-spectrum-chart.h"

static BwStudy *
study_target(const char *text, guint n_words, BwAxes axes)
{
  BwTextPlace place = {0};
  g_autoptr(BwTarget) target = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, &place, NULL);
  g_autoptr(BwCourse) course = bw_course_new(target, (BwOrder){0}, n_words, NULL);

  return bw_study_new(course, BW_LEARNER_SL, n_words, axes, NULL);
}

static void
test_lattice(void)
{
  g_autoptr(BwStudy) study = study_target("a^n b^n", 3, (BwAxes){0, 1});
  g_autoptr(BwStudy) early = study_target("a^n b^n", 1, (BwAxes){0, 1});
  g_autoptr(BwStudy) outer = study_target("a^n b^m c^n", 9, (BwAxes){0, 2});

  for (guint i = 0; i < BW_LATTICE_SIDE; i++) {
    for (guint j = 0; j < BW_LATTICE_SIDE; j++) {
      const BwLatticePoint on_diagonal = i <= 3 ? BW_POINT_GIVEN : BW_POINT_RIGHT;
      const BwLatticePoint inside = i == j ? on_diagonal : BW_POINT_SURPLUS;

      g_assert_cmpint(study->lattice->points[i][j], ==, i > 0 && j > 0 ? inside : BW_POINT_NEITHER);
      g_assert_cmpint(early->lattice->points[i][j] == BW_POINT_MISSING, ==, i == j && i > 1);
      g_assert_cmpint(outer->lattice->points[i][j] == BW_POINT_SURPLUS, ==,
                      i != j && i > 0 && j > 0);
    }
  }
}

static void
test_tied_blocks(void)
{
  static const struct {
    const char *target;
    guint n_words;
    const char *title;
    BwLatticePoint at_2_2;
  } cases[] = {
      {"a^n b^n c^n", 3, "Words aⁱbʲcʲ", BW_POINT_GIVEN},
      {"a^n b^n c^2n d", 3, "Words aⁱbʲc²ʲd", BW_POINT_GIVEN},
      {"a^n b^n c^n", 1, "Words aⁱbʲc", BW_POINT_NEITHER},
      {"a^n b^m c^m", 9, "Words aⁱbʲc", BW_POINT_SURPLUS},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwStudy) study = study_target(cases[i].target, cases[i].n_words, (BwAxes){0, 1});
    g_autoptr(BwFilm) film = bw_film_new_for_course(study->course, BW_LEARNER_SL, 1, NULL);
    g_autofree char *title = bw_plot_get_title(BW_PLOT_LATTICE, study, film->legend);

    g_assert_cmpstr(title, ==, cases[i].title);
    g_assert_cmpint(study->lattice->points[2][2], ==, cases[i].at_2_2);
  }
}

static void
assert_texts_apart(const BwScene *scene)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    for (guint j = 0; j < i; j++) {
      const BwShape *a = bw_scene_get_shape(scene, i);
      const BwShape *b = bw_scene_get_shape(scene, j);

      if (a->kind == BW_SHAPE_TEXT && b->kind == BW_SHAPE_TEXT &&
          bw_boxes_touch(bw_box_grow(a->box, -0.5), bw_box_grow(b->box, -0.5)))
        g_error("“%s” overlaps “%s”", a->text, b->text);
    }
  }
}

static void
test_plots_fit(void)
{
  static const char *const targets[] = {"a^n b^n", "(ab)^n", "[a-z]+", "a^(n^2)",
                                        "S -> aSa | bSb | λ"};
  static const BwPoint sizes[] = {{230, 68}, {230, 84}, {330, 170}, {600, 300}};

  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    g_autoptr(BwStudy) study = study_target(targets[i], 120, (BwAxes){0, 1});
    g_autoptr(BwFilm) film = bw_film_new_for_course(study->course, BW_LEARNER_SL, 120, NULL);

    for (gsize k = 0; k < BW_N_PLOTS * G_N_ELEMENTS(sizes); k++) {
      const BwPoint size = sizes[k / BW_N_PLOTS];
      g_autoptr(BwScene) scene = bw_plot_draw(k % BW_N_PLOTS, study, film->legend, size);

      g_assert_cmpfloat(bw_scene_get_bounds(scene).right, <=, size.x + 1);
      g_assert_cmpfloat(bw_scene_get_bounds(scene).bottom, <=, size.y + 1);
      assert_texts_apart(scene);
    }
  }
}

static void
test_small_rooms(void)
{
  static const BwPoint rooms[] = {{180, 40}, {90, 200}, {20, 10}, {1, 1}};
  g_autoptr(BwStudy) study = study_target("a^n b^n", 3, (BwAxes){0, 1});
  g_autoptr(BwFilm) film = bw_film_new_for_course(study->course, BW_LEARNER_SL, 3, NULL);

  for (gsize k = 0; k < BW_N_PLOTS * G_N_ELEMENTS(rooms); k++) {
    const BwPoint room = rooms[k / BW_N_PLOTS];
    g_autoptr(BwScene) scene =
        bw_plot_draw(k % BW_N_PLOTS, study, film->legend, bw_plot_choose_size(room, 300));
    const BwBox bounds = bw_scene_get_bounds(scene);
    const double scale = bw_scene_get_fitting_scale(scene, room);

    g_assert_cmpfloat(MIN(bounds.left, bounds.top), >=, -1);
    g_assert_cmpfloat_with_epsilon(MAX(bounds.right / room.x, bounds.bottom / room.y) * scale, 0.95,
                                   0.0501);
    assert_texts_apart(scene);
  }
}

static void
test_wildcard_note(void)
{
  const char *const *samples = BW_STRV("ababb", "aabb", "ababa", "abc");
  g_autoptr(BwFilm) film = bw_test_film_new(BW_SYMBOLS_CHARACTERS, samples, BW_LEARNER_WILDCARD);
  g_autoptr(BwScene) scene = bw_draw_spectrum_chart(film->alignment, film->legend, 1, 200, 80);

  g_assert_nonnull(bw_test_find_text(scene, "Wildcard copies count too"));
  assert_texts_apart(scene);
}

/* The second word brings loops, which reach higher than anything before. */
static void
test_feeding_keeps_states_still(void)
{
  g_autoptr(GPtrArray) slides = g_ptr_array_new_with_free_func((GDestroyNotify)bw_scene_free);
  g_autoptr(GPtrArray) dfas = g_ptr_array_new_with_free_func((GDestroyNotify)bw_scene_free);
  BwBox starts[2] = {BW_NO_BOX, BW_WHOLE_PLANE};

  for (guint n_words = 1; n_words <= 2; n_words++) {
    g_autoptr(BwStudy) study = study_target("a^n b^n", n_words, (BwAxes){0, 1});
    g_autoptr(BwFilm) film = bw_film_new_for_course(study->course, BW_LEARNER_SL, n_words, NULL);

    g_ptr_array_add(slides, bw_figure_draw_slide(film, study));
    g_ptr_array_add(dfas, bw_figure_draw_stage(film, BW_STAGE_DFA));
  }
  bw_figure_add_dfas(slides, dfas);
  for (guint i = 0; i < slides->len; i++) {
    const BwScene *slide = slides->pdata[i];

    for (guint k = 0; k < slide->shapes->len; k++) {
      const BwShape *shape = bw_scene_get_shape(slide, k);

      if (shape->pen.role == BW_ROLE_STATE && shape->pen.subject.state == BW_ROOT)
        starts[i] = shape->box;
    }
  }
  g_assert_cmpfloat(bw_test_box_distance(starts[0], starts[1]), <, 0.01);
}

static void
test_draw(void)
{
  static const char *const expected[][2] = {
      {"lattice", "Words aⁱbʲ"},  {"lengths", "Words by length"},
      {"lengths", ">length<"},    {"size", "States by words given"},
      {"size", "new hypothesis"}, {"poster", "Overgeneralized"},
      {"feeding", "<animate "}};

  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_autoptr(BwTestRun) run =
        bw_test_run_cli("", BW_STRV("draw", "--target", "a^n b^n", "--words", "3", "--stage",
                                    expected[i][0], "-o", "-"));
    g_autoptr(BwTestRun) check = bw_test_run(run->out, BW_STRV("xmllint", "--noout", "-"));

    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpint(check->status, ==, 0);
    bw_assert_contains(run->out, expected[i][1]);
  }

  g_autoptr(BwTestRun) refused =
      bw_test_run_cli("ab\n", BW_STRV("draw", "--stage", "lattice", "-o", "-"));

  g_assert_cmpint(refused->status, ==, 2);
  bw_assert_contains(refused->err, "--target");
}

static void
test_missing_block(void)
{
  g_autoptr(BwTestRun) refused =
      bw_test_run_cli("", BW_STRV("draw", "--target", "a^n b^n", "--stage", "lattice", "--blocks",
                                  "1,3", "-o", "-"));
  g_autoptr(BwTestRun) drawn =
      bw_test_run_cli("", BW_STRV("draw", "--target", "a^n b^m c^n", "--stage", "lattice",
                                  "--blocks", "1,3", "-o", "-"));

  g_assert_cmpint(refused->status, ==, 2);
  bw_assert_contains(refused->err, "names block 3");
  bw_assert_contains(drawn->out, "Words aⁱbcʲ");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plots/lattice", test_lattice);
  g_test_add_func("/plots/fit", test_plots_fit);
  g_test_add_func("/plots/tied-blocks", test_tied_blocks);
  g_test_add_func("/plots/small-rooms", test_small_rooms);
  g_test_add_func("/plots/wildcard-note", test_wildcard_note);
  g_test_add_func("/plots/feeding-keeps-states-still", test_feeding_keeps_states_still);
  g_test_add_func("/plots/draw", test_draw);
  g_test_add_func("/plots/missing-block", test_missing_block);
  return g_test_run();
}
