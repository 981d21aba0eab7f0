/* The animation's controls and its caption. */
#include "app/bw-driver.h"

#include <math.h>

static BwPlayer *
get_player(void)
{
  return bw_session_get_player(bw_session());
}

static void
finish_moving(void)
{
  bw_wait_until(!bw_player_is_moving(get_player()));
}

static void
test_step(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  g_assert_true(bw_shows("The generalized DFA has one block on each arc"));
  bw_click("Step Back");
  finish_moving();
  g_assert_true(bw_shows("was reached by b and by bb: the arc keeps the shortest"));
  bw_press("alt+Right");
  finish_moving();
  g_assert_true(bw_shows("The generalized DFA has one block on each arc"));
}

static void
test_play_and_pause(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  bw_activate("win.speed(0.1)");
  bw_click("Play");
  g_assert_true(bw_player_is_playing(get_player()));
  bw_type("d");
  g_assert_true(bw_player_is_playing(get_player()));
  bw_click("Pause");
  g_assert_false(bw_player_is_moving(get_player()));
  bw_activate("win.speed(10.0)");
  bw_press("F5");
  finish_moving();
  g_assert_cmpfloat(bw_player_get_time(get_player()), ==, BW_LAST_STAGE);
}

static void
assert_at_end_of_step(BwPlayer *player)
{
  const double steps = bw_timeline_count_steps(bw_session_get_result(bw_session())->film->timeline,
                                               bw_player_get_time(player));

  g_assert_cmpfloat_with_epsilon(steps, round(steps), 1e-6);
}

static void
test_play_without_animations(void)
{
  guint times = 0;

  g_signal_connect(get_player(), "notify::time", G_CALLBACK(assert_at_end_of_step), NULL);
  bw_test_count_signal(get_player(), "notify::time", &times);
  bw_activate("win.speed(10.0)");
  bw_click("Play");
  finish_moving();
  g_signal_handlers_disconnect_by_data(get_player(), &times);
  g_assert_cmpuint(times, >=, 1);
  bw_wait_until(bw_shows("continuations merge: 6 with 5."));
}

static void
test_scrub_by_keys(void)
{
  gtk_widget_grab_focus(bw_find("GtkScale", "Stage"));
  bw_press("Left");
  g_assert_cmpfloat(bw_player_get_time(get_player()), <, BW_STAGE_DFA);
  bw_press("Home");
  g_assert_true(bw_shows("Each sample is cut into blocks"));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/player/step", test_step},
      {"/player/play-and-pause", test_play_and_pause},
      {"/player/play-without-animations", test_play_without_animations},
      {"/player/scrub-by-keys", test_scrub_by_keys},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
