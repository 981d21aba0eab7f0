/* The plots of a target, and the figures that hold them. */
#include "diagram/plots/bw-plots.h"
#include "support/bw-test.h"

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
  static const BwPoint sizes[] = {{230, 84}, {330, 170}, {600, 300}};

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
test_draw(void)
{
  static const char *const expected[][2] = {{"lattice", "Words aⁱbʲ"},
                                            {"lengths", "Words by length"},
                                            {"size", "States by words given"},
                                            {"poster", "Overgeneralized"},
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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plots/lattice", test_lattice);
  g_test_add_func("/plots/fit", test_plots_fit);
  g_test_add_func("/plots/draw", test_draw);
  return g_test_run();
}
