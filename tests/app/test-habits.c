/* What a desktop expects: remembered sizes, shortcuts, help, recent files and the clipboard. */
#include "app/bw-driver.h"

#include "app/bw-dragged-figure.h"
#include "app/bw-preferences.h"

static GtkPaned *
find_divider(const char *name)
{
  return GTK_PANED(gtk_widget_get_template_child(bw_window(), BW_TYPE_WINDOW, name));
}

static void
test_sizes(void)
{
  int width = 0;
  int height = 0;

  gtk_window_set_default_size(GTK_WINDOW(bw_window()), 1100, 700);
  bw_wait_until(gtk_widget_get_width(bw_window()) <= 1100);
  gtk_paned_set_position(find_divider("input_divider"), 333);
  gtk_paned_set_position(find_divider("alignment_divider"), 150);
  bw_settle();
  bw_quit();
  bw_start();
  gtk_window_get_default_size(GTK_WINDOW(bw_window()), &width, &height);
  g_assert_cmpint(width, ==, 1100);
  g_assert_cmpint(height, ==, 700);
  g_assert_cmpint(gtk_paned_get_position(find_divider("input_divider")), ==, 333);
  g_assert_cmpint(gtk_paned_get_position(find_divider("alignment_divider")), ==, 150);
}

static void
test_shortcuts_are_sound(void)
{
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(bw_window()));
  g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);

  g_assert_cmpuint(g_strv_length(actions), >, 30);
  for (char **action = actions; *action != NULL; action++) {
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, *action);
    g_auto(GStrv) owners = gtk_application_get_actions_for_accel(application, keys[0]);
    g_auto(GStrv) parts = g_strsplit_set(*action, ".:", -1);

    g_assert_cmpuint(g_strv_length(owners), ==, 1);
    if (g_str_equal(parts[0], "win"))
      g_assert_true(g_action_group_has_action(G_ACTION_GROUP(bw_window()), parts[1]));
  }
}

static void
assert_opens(const char *key, const char *label)
{
  g_assert_false(bw_shows(label));
  bw_press(key);
  bw_wait_until(bw_shows(label));
  bw_press("Escape");
  bw_wait_until(!bw_shows(label));
}

static void
test_menus_have_keys(void)
{
  assert_opens("F2", "Palindromes");
  assert_opens("F3", "Plus only");
  assert_opens("F4", "Nesting");
  assert_opens("shift+F4", "grep");
  assert_opens("F9", "Animated SVG");
  assert_opens("shift+F9", "Double Speed");
  bw_press("ctrl+f");
  bw_type("aab");
  g_assert_cmpstr(bw_session_get_test_word(bw_session()), ==, "aab");
  bw_press("ctrl+shift+m");
  g_assert_true(gtk_widget_is_focus(bw_find("GtkTextView", "Words that must not match")));
  bw_press("alt+2");
  assert_opens("F3", "Angluin");
}

static void
test_escape_and_space(void)
{
  BwFocus *focus = bw_session_get_focus(bw_session());

  bw_focus_select(focus, bw_subject_of_state(1));
  bw_press("Escape");
  g_assert_cmpint(bw_focus_get_selected(focus).kind, ==, BW_SUBJECT_NONE);
  bw_activate("win.example::anbn");
  bw_press("F11");
  bw_press("space");
  g_assert_true(bw_shows("Word 2"));
  bw_press("Escape");
  bw_wait_until(bw_shows("Words given"));
}

static void
test_help(void)
{
  g_assert_null(bw_find_window(GTK_TYPE_SHORTCUTS_WINDOW));
  bw_press("ctrl+question");
  g_assert_nonnull(bw_find_in(bw_find_window(GTK_TYPE_SHORTCUTS_WINDOW), "GtkLabel", "Quit"));
  gtk_window_close(GTK_WINDOW(bw_find_window(GTK_TYPE_SHORTCUTS_WINDOW)));
  bw_press("F1");
  g_assert_nonnull(bw_find_in(bw_find_window(ADW_TYPE_WINDOW), "GtkLabel", "Learn by asking"));
}

static guint
count_recent(void)
{
  g_autoptr(GSettings) preferences = bw_open_preferences();
  g_auto(GStrv) uris = g_settings_get_strv(preferences, "recent-files");

  return g_strv_length(uris);
}

static void
test_recent(void)
{
  const char *path = bw_test_folder_path(bw_home(), "my_ids.txt");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *reopen = g_strconcat("win.open-recent::", uri, NULL);

  g_assert_true(g_file_set_contents(path, "ab\naab\n", -1, NULL));
  bw_activate(reopen);
  bw_wait_until(bw_shows("my_ids.txt"));
  g_assert_cmpuint(count_recent(), ==, 0); /* the desktop's file history is off */

  g_object_set(gtk_settings_get_default(), "gtk-recent-files-enabled", TRUE, NULL);
  bw_activate(reopen);
  bw_wait_until(count_recent() == 1);
  bw_activate("win.go-to::recent");
  g_assert_true(bw_shows("my_ids.txt — "));
  gtk_menu_button_popdown(GTK_MENU_BUTTON(bw_find("GtkMenuButton", "Recent Files")));

  g_assert_true(g_file_delete(file, NULL, NULL));
  bw_activate(reopen);
  bw_await_dialog("Could Not Open");
  g_assert_cmpuint(count_recent(), ==, 0);
}

static void
keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **)kept = g_object_ref(result);
}

static char *
read_content(GdkContentProvider *content, const char *mime_type)
{
  g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
  g_autoptr(GAsyncResult) result = NULL;

  gdk_content_provider_write_mime_type_async(content, mime_type, stream, G_PRIORITY_DEFAULT, NULL,
                                             keep_result, (gpointer)&result);
  bw_wait_until(result != NULL);
  g_assert_true(gdk_content_provider_write_mime_type_finish(content, result, NULL));
  g_assert_cmpint(g_output_stream_write(stream, "", 1, NULL, NULL), ==, 1);
  g_assert_true(g_output_stream_close(stream, NULL, NULL));
  return g_memory_output_stream_steal_data(G_MEMORY_OUTPUT_STREAM(stream));
}

/* Returns the SVG, which a drag must give as well, also as a file. */
static char *
copy_figure(void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(bw_window());
  g_autoptr(GdkContentProvider) dragged = bw_dragged_figure_new(bw_session());

  gdk_clipboard_set_content(clipboard, NULL);
  bw_click("Copy the Figure");
  bw_wait_until(gdk_clipboard_get_content(clipboard) != NULL);

  g_autofree char *png = read_content(gdk_clipboard_get_content(clipboard), "image/png");
  char *svg = read_content(gdk_clipboard_get_content(clipboard), "image/svg+xml");
  g_autofree char *uri = read_content(dragged, "text/uri-list");
  g_autofree char *path = g_filename_from_uri(g_strchomp(uri), NULL, NULL);
  g_autofree char *written = bw_test_read_file(path);

  bw_assert_contains(png, "\x89PNG");
  bw_assert_contains(svg, "<svg");
  g_assert_cmpstr(written, ==, svg);
  gdk_clipboard_set_content(clipboard, NULL);
  return svg;
}

static void
test_figure(void)
{
  g_autofree char *learned = copy_figure();

  bw_press("alt+2");
  bw_player_seek(bw_queries_get_player(bw_session_get_queries(bw_session())), G_MAXINT);
  bw_settle();

  g_autofree char *asked = copy_figure();

  g_assert_cmpstr(learned, !=, asked);
}

static void
test_empty_panes(void)
{
  g_assert_false(bw_shows("appears here"));
  bw_activate("app.new-window");
  g_assert_true(bw_shows("Each sample appears here"));
  g_assert_true(bw_shows("The learned expression appears here"));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/habits/sizes", test_sizes},
      {"/habits/shortcuts", test_shortcuts_are_sound},
      {"/habits/help", test_help},
      {"/habits/escape-and-space", test_escape_and_space},
      {"/habits/menus", test_menus_have_keys},
      {"/habits/empty-panes", test_empty_panes},
      {"/habits/recent", test_recent},
      {"/habits/figure", test_figure},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
