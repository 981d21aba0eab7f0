/* Pointing at or selecting something in one pane lights up the others, as seen in their pixels. */
#include "app/bw-driver.h"

#include "app/views/bw-scene-view.h"

#define N_PANES 4

/* In Example 1 only the last sample, abc, reaches this state. */
#define STATE_OF_C 6
#define SAMPLE_ABC 3

static const char *const panes[N_PANES] = {"BwEditor", "BwGridView", "BwCanvas", "BwFormulaView"};

static guint
hash_pixels(const char *pane)
{
  cairo_surface_t *picture = bw_paint(bw_find(pane, NULL));
  g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(picture),
                                         (gsize)cairo_image_surface_get_stride(picture) *
                                             (gsize)cairo_image_surface_get_height(picture));

  cairo_surface_destroy(picture);
  return g_bytes_hash(pixels);
}

static guint
count_changed_panes(const guint *before)
{
  guint count = 0;

  for (gsize i = 0; i < N_PANES; i++)
    count += hash_pixels(panes[i]) != before[i];
  return count;
}

static void
assert_lights_all(GtkWidget *widget, BwPoint point, BwSubjectKind kind)
{
  const BwFocus *focus = bw_session_get_focus(bw_session());
  guint unlit[N_PANES];

  /* The editor's cursor would count as a change. */
  gtk_text_view_set_cursor_visible(GTK_TEXT_VIEW(bw_find("BwEditor", NULL)), FALSE);
  bw_settle();
  for (gsize i = 0; i < N_PANES; i++)
    unlit[i] = hash_pixels(panes[i]);

  bw_point_at(widget, point);
  g_assert_cmpint(bw_focus_get_subject(focus).kind, ==, kind);
  g_assert_cmpuint(bw_focus_get_subject(focus).state, ==, STATE_OF_C);
  g_assert_cmpuint(count_changed_panes(unlit), ==, N_PANES);
  bw_point_at(NULL, point);
  g_assert_cmpuint(count_changed_panes(unlit), ==, 0);

  bw_click_at(widget, point);
  bw_point_at(NULL, point);
  g_assert_cmpuint(bw_focus_get_selected(focus).state, ==, STATE_OF_C);
  g_assert_cmpuint(count_changed_panes(unlit), ==, N_PANES);
}

static void
assert_shape_lights_all(const char *pane, BwSubjectKind kind)
{
  BwSceneView *view = BW_SCENE_VIEW(bw_find(pane, NULL));
  BwCamera camera = {{0, 0}, 1};
  g_autoptr(BwScene) scene =
      BW_SCENE_VIEW_GET_CLASS(view)->draw(view, bw_session_get_result(bw_session()), &camera);

  for (guint i = 0; i < scene->shapes->len; i++) {
    const BwShape *shape = bw_scene_get_shape(scene, i);
    const BwPoint centre = bw_box_get_centre(shape->box);

    if (!bw_shape_has_points(shape) && shape->pen.subject.kind == kind &&
        shape->pen.subject.state == STATE_OF_C) {
      assert_lights_all(GTK_WIDGET(view),
                        (BwPoint){(centre.x - camera.origin.x) * camera.scale,
                                  (centre.y - camera.origin.y) * camera.scale},
                        kind);
      return;
    }
  }
  g_assert_not_reached();
}

static void
test_sample(void)
{
  GtkTextView *editor = GTK_TEXT_VIEW(bw_find("BwEditor", NULL));
  GtkTextIter line;
  GdkRectangle place;

  gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(editor), &line, SAMPLE_ABC);
  gtk_text_view_get_iter_location(editor, &line, &place);
  gtk_text_view_buffer_to_window_coords(editor, GTK_TEXT_WINDOW_WIDGET, place.x, place.y, &place.x,
                                        &place.y);
  assert_lights_all(GTK_WIDGET(editor), (BwPoint){place.x + 5, place.y + 5}, BW_SUBJECT_SAMPLE);
}

static void
test_block(void)
{
  assert_shape_lights_all("BwGridView", BW_SUBJECT_BLOCK);
  g_assert_true(bw_shows("Block lengths at state 6"));
}

static void
test_state(void)
{
  assert_shape_lights_all("BwCanvas", BW_SUBJECT_STATE);
}

static void
test_expression_in_the_dark(void)
{
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
  assert_shape_lights_all("BwFormulaView", BW_SUBJECT_STATE);
}

static void
test_cursor(void)
{
  bw_press("Up");
  g_assert_cmpuint(bw_focus_get_selected(bw_session_get_focus(bw_session())).sample, ==,
                   SAMPLE_ABC);
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/focus/sample", test_sample},
      {"/focus/block", test_block},
      {"/focus/state", test_state},
      {"/focus/expression-in-the-dark", test_expression_in_the_dark},
      {"/focus/cursor", test_cursor},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
