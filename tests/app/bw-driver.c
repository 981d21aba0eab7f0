/* Runs window tests in one application. With no window left, activating it is a new start. */
#include "app/bw-driver.h"

#include "app/bw-application.h"
#include "app/bw-preferences.h"
#include "formats/bw-locale.h"

static BwTestFolder *home;
static GtkApplication *application;
static guint n_live_sessions;

BwTestFolder *
bw_home(void)
{
  return home;
}

/* The window that was last opened or focused. */
GtkWidget *
bw_window(void)
{
  g_assert_cmpuint(bw_count_windows(), >, 0);
  return gtk_application_get_windows(application)->data;
}

BwSession *
bw_session(void)
{
  return bw_document_get_session(bw_window_get_document(BW_WINDOW(bw_window())));
}

guint
bw_count_windows(void)
{
  return g_list_length(gtk_application_get_windows(application));
}

static void
handle_events(void)
{
  gdk_display_sync(gdk_display_get_default());
  /* Bounded, as the loop never falls idle while a slow machine animates. */
  for (int i = 0; i < 200 && g_main_context_iteration(NULL, FALSE); i++)
    continue;
}

static void
await_frame(GtkWidget *window)
{
  g_autoptr(GtkWidget) held = g_object_ref(window);
  GdkFrameClock *clock = gtk_widget_get_frame_clock(window);

  if (clock == NULL)
    return;

  const gint64 before = gdk_frame_clock_get_frame_counter(clock);

  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  bw_wait_until(!gtk_widget_get_mapped(held) || gdk_frame_clock_get_frame_counter(clock) > before);
}

static void
draw_all_windows(void)
{
  handle_events();

  GList *windows = gtk_window_list_toplevels();

  for (const GList *window = windows; window != NULL; window = window->next)
    g_object_ref(window->data);
  for (const GList *window = windows; window != NULL; window = window->next)
    await_frame(window->data);
  g_list_free_full(windows, g_object_unref);
}

/* Waits until pending input is handled, learning is over and the outcome is on the screen. */
void
bw_settle(void)
{
  draw_all_windows();
  bw_wait_until(bw_count_windows() == 0 ||
                (!bw_session_is_busy(bw_session()) &&
                 !bw_queries_is_busy(bw_session_get_queries(bw_session()))));
  draw_all_windows();
}

static void
on_session_freed(gpointer unused, GObject *session)
{
  g_atomic_int_add(&n_live_sessions, -1);
}

static void
on_window_added(GtkApplication *source, BwWindow *window)
{
  g_atomic_int_inc(&n_live_sessions);
  g_object_weak_ref(G_OBJECT(bw_document_get_session(bw_window_get_document(window))),
                    on_session_freed, NULL);
}

void
bw_start(void)
{
  g_application_activate(G_APPLICATION(application));
  bw_settle();
}

/* Also checks that nothing of the windows is left. */
void
bw_quit(void)
{
  g_action_group_activate_action(G_ACTION_GROUP(application), "quit", NULL);
  g_assert_cmpuint(bw_count_windows(), ==, 0);
  g_assert_null(bw_find_window(GTK_TYPE_WINDOW));
  bw_wait_until(g_atomic_int_get(&n_live_sessions) == 0);
}

static void
reset_preferences(void)
{
  g_autoptr(GSettings) preferences = bw_open_preferences();
  g_autoptr(GSettingsSchema) schema = NULL;

  g_object_get(preferences, "settings-schema", &schema, NULL);

  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset(preferences, *key);
}

static void
run_test(gconstpointer data)
{
  const BwWindowTest *test = data;

  if (!bw_test_require_program("Xvfb") || !bw_test_require_program("xdotool"))
    return;
  bw_test_folder_clear(home);
  reset_preferences();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
               FALSE, "gtk-recent-files-enabled", FALSE, NULL);
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_LIGHT);
  bw_point_at(NULL, (BwPoint){0, 0});
  bw_start();
  test->func();
  if (bw_count_windows() > 0)
    bw_save_screenshot(test->path + 1);
  bw_quit();
}

int
bw_run_window_tests(int argc, char **argv, const BwWindowTest *tests, gsize n_tests)
{
  home = bw_test_home_new();

  g_autofree char *xvfb = g_find_program_in_path("Xvfb");
  GSubprocess *server = xvfb != NULL ? bw_start_display() : NULL;

  bw_set_up_locale();
  g_test_init(&argc, &argv, NULL);
  if (server != NULL) {
    application = GTK_APPLICATION(bw_application_new());
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  }
  for (gsize i = 0; i < n_tests; i++)
    g_test_add_data_func(tests[i].path, &tests[i], run_test);

  const int status = g_test_run();

  g_clear_pointer(&server, bw_stop_display);
  bw_test_folder_free(home);
  return status;
}
