/* The player has no clock, so these tests say how much time passes. */
#include "support/bw-test.h"

#include <math.h>

#define FRAME_SECONDS 0.02

typedef struct {
  BwSession *session;
  BwPlayer *player;
  const BwTimeline *timeline;
  guint n_steps;
} Fixture;

static void
set_up(Fixture *f, gconstpointer unused)
{
  f->session = bw_test_session_new(BW_EXAMPLE_1);
  f->player = bw_session_get_player(f->session);
  f->timeline = bw_session_get_result(f->session)->film->timeline;
  f->n_steps = bw_timeline_get_n_steps(f->timeline);
  bw_player_seek(f->player, BW_LAST_STAGE);
}

static void
tear_down(Fixture *f, gconstpointer unused)
{
  g_object_unref(f->session);
}

static double
get_steps(const Fixture *f)
{
  return bw_timeline_count_steps(f->timeline, bw_player_get_time(f->player));
}

#define assert_steps(f, expected) g_assert_cmpfloat_with_epsilon(get_steps(f), (expected), 1e-6)

static void
pass_steps(const Fixture *f, double steps)
{
  bw_player_advance(f->player, steps * bw_timeline_get_step_seconds(f->timeline));
}

static void
test_play(Fixture *f, gconstpointer unused)
{
  double before = 0;

  assert_steps(f, f->n_steps);
  bw_player_set_playing(f->player, TRUE);
  assert_steps(f, 0);
  while (bw_player_is_playing(f->player)) {
    bw_player_advance(f->player, FRAME_SECONDS);
    g_assert_cmpfloat(get_steps(f), >=, before);
    g_assert_cmpfloat(get_steps(f), <, before + 0.5);
    before = get_steps(f);
  }
  assert_steps(f, f->n_steps);
  g_assert_false(bw_player_is_moving(f->player));
}

static void
test_pause_and_speed(Fixture *f, gconstpointer unused)
{
  bw_player_seek(f->player, 0);
  bw_player_set_playing(f->player, TRUE);
  pass_steps(f, 1.25);
  bw_player_set_playing(f->player, FALSE);
  pass_steps(f, 1);
  assert_steps(f, 1.25);
  g_object_set(f->player, "speed", 2.0, "playing", TRUE, NULL);
  pass_steps(f, 1);
  assert_steps(f, 3.25);
}

static void
test_step(Fixture *f, gconstpointer unused)
{
  for (int step = (int)f->n_steps - 1; step >= -1; step--) {
    bw_player_step(f->player, -1);
    pass_steps(f, 5);
    assert_steps(f, MAX(step, 0));
  }
  bw_player_step(f->player, +1);
  pass_steps(f, 0.1);
  g_assert_cmpfloat(get_steps(f), >, 0);
  g_assert_cmpfloat(get_steps(f), <, 1);
  g_assert_false(bw_player_is_playing(f->player));

  /* A quick second press is not lost. */
  bw_player_step(f->player, +1);
  pass_steps(f, 5);
  assert_steps(f, 2);
}

static void
test_seek(Fixture *f, gconstpointer unused)
{
  guint notifications = 0;

  bw_player_set_playing(f->player, TRUE);
  g_object_set(f->player, "time", 1.37, NULL);
  g_assert_cmpfloat_with_epsilon(bw_player_get_time(f->player), 1.37, 1e-9);
  g_assert_false(bw_player_is_moving(f->player));

  bw_player_seek(f->player, BW_STAGE_NFA);
  bw_test_count_signal(f->player, "notify", &notifications);
  g_object_set(f->player, "time", (double)BW_STAGE_NFA, "playing", FALSE, "speed", 1.0, "animated",
               TRUE, NULL);
  g_assert_cmpuint(notifications, ==, 0);
}

static void
test_not_animated(Fixture *f, gconstpointer unused)
{
  guint times = 0;

  bw_player_seek(f->player, bw_timeline_get_time(f->timeline, 2.5));
  g_object_set(f->player, "animated", FALSE, NULL);
  assert_steps(f, 3);
  bw_player_seek(f->player, 0);
  for (guint step = 1; step <= f->n_steps; step++) {
    bw_player_step(f->player, +1);
    g_assert_false(bw_player_is_moving(f->player));
    assert_steps(f, step);
  }

  bw_test_count_signal(f->player, "notify::time", &times);
  bw_player_set_playing(f->player, TRUE);
  while (bw_player_is_playing(f->player)) {
    bw_player_advance(f->player, FRAME_SECONDS);
    assert_steps(f, round(get_steps(f)));
  }
  g_assert_cmpuint(times, ==, f->n_steps + 1);
}

static void
test_edit_keeps_stage(Fixture *f, gconstpointer unused)
{
  bw_player_seek(f->player, BW_STAGE_NFA);
  bw_test_set_text(f->session, "xxy\nxy\n");
  bw_wait_until(!bw_session_is_busy(f->session));
  g_assert_cmpfloat(bw_player_get_time(f->player), ==, BW_STAGE_NFA);
}

static void
test_no_result(Fixture *f, gconstpointer unused)
{
  bw_player_set_playing(f->player, TRUE);
  bw_test_set_text(f->session, "");
  bw_wait_until(!bw_session_is_busy(f->session));
  g_assert_false(bw_player_is_playing(f->player));
  bw_player_set_playing(f->player, TRUE);
  bw_player_step(f->player, +1);
  g_object_set(f->player, "animated", FALSE, NULL);
  g_assert_false(bw_player_is_moving(f->player));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add("/player/play", Fixture, NULL, set_up, test_play, tear_down);
  g_test_add("/player/pause-and-speed", Fixture, NULL, set_up, test_pause_and_speed, tear_down);
  g_test_add("/player/step", Fixture, NULL, set_up, test_step, tear_down);
  g_test_add("/player/seek", Fixture, NULL, set_up, test_seek, tear_down);
  g_test_add("/player/not-animated", Fixture, NULL, set_up, test_not_animated, tear_down);
  g_test_add("/player/edit-keeps-stage", Fixture, NULL, set_up, test_edit_keeps_stage, tear_down);
  g_test_add("/player/no-result", Fixture, NULL, set_up, test_no_result, tear_down);
  return g_test_run();
}
