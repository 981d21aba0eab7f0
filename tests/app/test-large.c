/* Finding one's way in a large input: folds, the overview, groups and progress. */
#include "app/bw-driver.h"

#include "app/views/bw-canvas-private.h"

static BwExplorer *
get_explorer(void)
{
  return bw_session_get_explorer(bw_session());
}

static BwCanvas *
get_canvas(void)
{
  return BW_CANVAS(bw_find("BwCanvas", NULL));
}

static guint
count_shown(void)
{
  return bw_explorer_get_film(get_explorer())->folding->states->len;
}

static void
set_all_words(const char *letters, guint max_length)
{
  g_autoptr(BwTestWords) words = bw_test_all_words(letters, max_length);
  g_autofree char *text = g_strjoinv("\n", (char **)words->pdata);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  bw_session_set_text(bw_session(), bytes);
}

static void
load_all_words(const char *letters, guint max_length)
{
  set_all_words(letters, max_length);
  bw_wait_until(!bw_session_is_busy(bw_session()));
  bw_settle();
}

/* The first of them that is in view. */
static void
click_fold(BwFoldAction action)
{
  BwCanvas *canvas = get_canvas();
  const BwCamera camera = canvas->shown;
  const BwBox view = bw_box_grow(bw_scene_view_look(canvas, camera).box, -10);

  for (guint i = 0; i < canvas->shown_scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(canvas->shown_scene, i);
    const BwPoint centre = bw_box_get_centre(shape->box);

    if (shape->pen.subject.kind == BW_SUBJECT_FOLD && shape->pen.subject.block == action &&
        bw_boxes_touch(view, bw_box_around(centre, 0, 0))) {
      bw_click_at(GTK_WIDGET(canvas), (BwPoint){(centre.x - camera.origin.x) * camera.scale,
                                                (centre.y - camera.origin.y) * camera.scale});
      return;
    }
  }
  g_assert_not_reached();
}

static void
test_folds(void)
{
  g_assert_null(bw_explorer_get_film(get_explorer())->folding);
  g_assert_false(bw_shows("Copy takes all"));
  load_all_words("abcdefghij", 4);
  g_assert_true(bw_shows("Copy takes all"));
  /* The root, three branches, and the sample at the editor's cursor. */
  g_assert_cmpuint(count_shown(), ==, 5);
  click_fold(BW_FOLD_CLOSE);
  g_assert_cmpuint(count_shown(), ==, 1);
  click_fold(BW_FOLD_OPEN);
  g_assert_cmpuint(count_shown(), ==, 9);
  bw_activate("win.test-word::jih");
  g_assert_cmpuint(count_shown(), ==, 12);
  bw_focus_select(bw_session_get_focus(bw_session()),
                  bw_result_find_line(bw_session_get_result(bw_session()),
                                      strlen("\na\nb\nc\nd\ne\nf\ng\nh\n")));
  g_assert_cmpuint(count_shown(), ==, 13);
}

static void
test_overview(void)
{
  g_assert_false(get_canvas()->has_overview);
  load_all_words("abcdefghij", 3);
  bw_activate("win.folded");
  g_assert_null(bw_explorer_get_film(get_explorer())->folding);

  BwCanvas *canvas = get_canvas();
  const BwBox bounds = canvas->overview.bounds;

  g_assert_true(canvas->has_overview);
  bw_click_at(GTK_WIDGET(canvas), bw_box_get_centre(canvas->overview.frame));
  g_assert_cmpfloat_with_epsilon(bw_box_get_centre(bw_scene_view_look(canvas, canvas->shown).box).y,
                                 bw_box_get_centre(bounds).y, bw_box_get_height(bounds) / 20);
  bw_activate("win.zoom-fit");
  g_assert_false(canvas->has_overview);
}

/* Of these words, C(15, 8) = 6435 have 8 blocks and begin with a. */
static void
test_groups(void)
{
  g_assert_false(bw_explorer_is_grouped(get_explorer()));
  load_all_words("ab", 15);
  g_assert_cmpuint(bw_explorer_count_rows(get_explorer()), ==, 30);
  g_assert_true(bw_shows("6435 ×"));
  bw_activate("win.grouped");
  g_assert_cmpuint(bw_explorer_count_rows(get_explorer()), ==, 65534);
  g_assert_false(bw_shows("6435 ×"));
}

static void
test_progress(void)
{
  set_all_words("abcdefghij", 5);
  bw_wait_until(bw_session_read_gauge(bw_session()).phase > BW_PHASE_READING ||
                !bw_session_is_busy(bw_session()));
  bw_session_cancel(bw_session());
  g_assert_cmpfloat(bw_progress_get_fraction(bw_session_read_gauge(bw_session())), ==, 0);

  char rejects[] = "";
  BwGauge gauge = {0};
  const BwInputs inputs = {.text = bw_session_get_text(bw_session()), .rejects = rejects};

  bw_set_gauge(&gauge);
  bw_report_progress(BW_PHASE_GROWING, 1, 2);
  bw_report_progress(BW_PHASE_READING, 1, 2);
  g_assert_cmpfloat(bw_progress_get_fraction(bw_gauge_read(&gauge)), ==, 0.375);
  bw_result_unref(bw_result_new(&inputs, NULL, NULL, NULL));
  bw_set_gauge(NULL);
  g_assert_cmpint(bw_gauge_read(&gauge).phase, ==, BW_PHASE_DESCRIBING);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {{"/large/folds", test_folds},
                                       {"/large/overview", test_overview},
                                       {"/large/groups", test_groups},
                                       {"/large/progress", test_progress}};

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
