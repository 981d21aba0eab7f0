/* A target in the window: typing it, giving its words, and presenting. */
#include "app/bw-driver.h"

#include "app/views/bw-scene-view.h"
#include "diagram/scene/bw-cursor.h"

static BwFeeder *
get_feeder(void)
{
  return bw_session_get_feeder(bw_session());
}

static void
type_target(const char *text)
{
  bw_activate("win.source::target");
  gtk_widget_grab_focus(bw_find("GtkTextView", "Target language"));
  bw_press("ctrl+a");
  bw_type(text);
}

static void
give(guint n_words)
{
  bw_feeder_give(get_feeder(), n_words);
  bw_settle();
}

static void
test_anbn_lesson(void)
{
  bw_activate("win.example::anbn");
  bw_assert_expression("ab");
  g_assert_true(bw_shows("Incomplete"));
  bw_activate("win.speed(10.0)");
  bw_click("Give the Words One by One");
  bw_wait_until(bw_feeder_get_feed(get_feeder())->n_words == 20);
  bw_settle();
  bw_assert_expression("a⁺b⁺");
  g_assert_true(bw_shows("Unchanged since word 2."));
  bw_click("aab");
  g_assert_true(bw_shows("Surplus: the loop of state 1 lets it in"));
  give(1);
  bw_wait_until(bw_find_in(bw_find("BwHistoryList", NULL), "GtkLabel", "ab") != NULL);
  bw_settle();
  bw_click("aaabbb");
  g_assert_true(bw_shows("3 samples"));
  bw_click("ab");
  bw_assert_expression("ab");
  bw_activate("win.test-word::aabb");
  g_assert_true(bw_shows("Missing: it is in the target"));
  bw_activate("win.test-word::ab");
  g_assert_true(bw_shows("In the target."));
  bw_activate("win.test-word::ba");
  g_assert_true(bw_shows("Not in the target."));
}

static void
test_mistake_keeps_result(void)
{
  type_target("x^n y");
  bw_assert_expression("x⁺y");
  bw_type(")");
  g_assert_true(bw_shows("Column 6: "));
  bw_assert_expression("x⁺y");
  bw_press("BackSpace");
  g_assert_false(bw_shows("Column 6: "));
  bw_click("Text");
  bw_assert_expression(BW_EXAMPLE_1_CSLE);
}

static void
test_awkward_targets(void)
{
  static const char *const refused[] = {"∅", "S -> S", "a^n : n > 5, n < 3",
                                        "a^n b^m : n > m, m > n"};

  type_target("S -> SS | Sa | b");
  g_assert_null(bw_feeder_get_mistake(get_feeder()));
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_object_set(get_feeder(), "target", refused[i], NULL);
    bw_settle();
    g_assert_true(bw_shows(bw_feeder_get_mistake(get_feeder())->message));
  }
  g_object_set(get_feeder(), "target", "a^(2^n)", NULL);
  give(BW_MOST_WORDS_FED);
  bw_assert_expression("aa⁺");
  g_assert_true(bw_shows(bw_session_get_result(bw_session())->trial->study->course->shortfall));
}

static void
test_lattice_click(void)
{
  type_target("a^n b^n");

  GtkWidget *lattice = bw_find("BwPlotView", "Lattice of words");
  const BwPoint point =
      bw_box_get_centre(bw_scene_locate(bw_scene_view_get_scene(lattice), (BwCell){2, 3}));
  const double scale = bw_scene_view_get_camera(lattice).scale;

  bw_click_at(lattice, (BwPoint){point.x * scale, point.y * scale});
  g_assert_cmpstr(bw_session_get_test_word(bw_session()), ==, "aabbb");
  g_assert_true(bw_shows("Surplus: "));
}

static void
test_plot_fits_its_widget(void)
{
  type_target("a^n b^n");

  GtkWidget *lattice = bw_find("BwPlotView", "Lattice of words");

  gtk_widget_set_valign(lattice, GTK_ALIGN_START);
  gtk_widget_set_size_request(lattice, -1, 30);
  bw_settle();

  const BwBox bounds = bw_scene_get_bounds(bw_scene_view_get_scene(lattice));

  g_assert_cmpfloat_with_epsilon(bounds.bottom * bw_scene_view_get_camera(lattice).scale, 29, 1.01);
}

static void
test_presenting(void)
{
  bw_activate("win.example::abn");
  bw_activate("win.presenting");
  g_assert_null(bw_find_in(bw_window(), "BwInputPane", NULL));
  bw_press("Right");
  g_assert_true(bw_shows("Word 5"));
  bw_press("Up");
  g_assert_cmpfloat(bw_player_get_time(bw_session_get_player(bw_session())), <, BW_STAGE_DFA);
  bw_press("Escape");
  bw_find("BwInputPane", NULL);
}

static void
test_target_survives_closing(void)
{
  type_target("x^n y^(2n)");
  give(2);
  bw_quit();
  bw_start();
  bw_assert_expression("x⁺yy⁺");
  g_assert_cmpuint(bw_feeder_get_feed(get_feeder())->n_words, ==, 2);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/target/anbn-lesson", test_anbn_lesson},
      {"/target/mistake-keeps-result", test_mistake_keeps_result},
      {"/target/awkward", test_awkward_targets},
      {"/target/lattice-click", test_lattice_click},
      {"/target/plot-fits-its-widget", test_plot_fits_its_widget},
      {"/target/presenting", test_presenting},
      {"/target/survives-closing", test_target_survives_closing},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
