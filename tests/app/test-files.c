/* Opening, dropping and saving, and the questions on the way. */
#include "app/bw-driver.h"

#define UNSAVED "Save the Samples First?"

static const char *
write_samples(const char *text)
{
  return bw_test_folder_write(bw_home(), "in.txt", text);
}

static void
await_file(const char *name)
{
  bw_wait_until(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(bw_window())), name));
  bw_settle();
}

static void
test_open(void)
{
  bw_click("Open");
  bw_choose(write_samples("\xef\xbb\xbfxy\r\nxxy\r\n"));
  await_file("in.txt");
  bw_assert_expression("x⁺y");
  /* Undoing must not bring the last document into this file. */
  bw_press("ctrl+z");
  bw_assert_text(bw_session(), "xy\r\nxxy\r\n");
}

static void
test_open_over_unsaved(void)
{
  const char *path = write_samples("file");

  bw_enter_samples("typed");
  bw_press("ctrl+o");
  bw_choose(path);
  bw_answer(UNSAVED, "Cancel");
  bw_assert_expression("typed");
  bw_press("ctrl+o");
  bw_choose(path);
  bw_answer(UNSAVED, "Discard");
  await_file("in.txt");
  bw_assert_expression("file");
}

static void
test_save_before_replacing(void)
{
  const char *path = bw_test_folder_path(bw_home(), "out.txt");

  bw_enter_samples("typed");
  bw_activate("win.example::running-example");
  bw_answer(UNSAVED, "Save");
  bw_choose(NULL);
  bw_assert_expression("typed");

  bw_activate("win.example::running-example");
  bw_answer(UNSAVED, "Save");
  bw_choose(path);
  bw_wait_until(bw_shows("4 samples"));
  bw_assert_file(path, "typed");
}

static void
test_encoding(void)
{
  bw_press("ctrl+o");
  bw_choose(write_samples("caf\xe9\n"));
  bw_assert_contains(adw_message_dialog_get_body(bw_await_dialog("in.txt")), "choose its encoding");
  bw_assert_expression(BW_EXAMPLE_1_CSLE);
  bw_click("Open");
  await_file("in.txt");
  bw_assert_expression("café");

  bw_quit();
  bw_start();
  await_file("in.txt");
  bw_assert_expression("café");
}

static void
test_refused_file(void)
{
  bw_press("ctrl+o");
  bw_choose(write_samples("a\rb\r"));
  bw_answer("Could Not Open “in.txt”", "Close");
  bw_assert_expression(BW_EXAMPLE_1_CSLE);
}

static void
test_save(void)
{
  const char *path = bw_test_folder_path(bw_home(), "out.txt");

  bw_enter_samples("a");
  bw_press("ctrl+s");
  bw_choose(path);
  await_file("out.txt");
  bw_assert_file(path, "a");
  bw_type("b");
  await_file("• out.txt");
  bw_press("ctrl+s");
  await_file("out.txt");
  bw_assert_file(path, "ab");
}

static void
test_quit_while_choosing(void)
{
  bw_enter_samples("typed");
  bw_press("ctrl+s");
  bw_await_chooser();
  bw_quit();
  bw_start();
  bw_assert_expression("typed");
}

static void
test_drop(void)
{
  bw_drop_file(write_samples("first"), bw_find("GtkTextView", "Samples"));
  await_file("in.txt");
  bw_assert_text(bw_session(), "first");

  bw_type("!");
  bw_drop_file(bw_test_folder_write(bw_home(), "other.txt", "second"), bw_find("BwCanvas", NULL));
  bw_answer(UNSAVED, "Discard");
  await_file("other.txt");
  bw_assert_text(bw_session(), "second");
}

static void
test_large_file(void)
{
  g_autofree char *text = bw_test_repeat("xy\nxxyz\n", 70000);

  bw_press("ctrl+o");
  bw_choose(write_samples(text));
  await_file("in.txt");
  bw_assert_expression("x⁺y(λ|z)");
  g_assert_null(bw_find_in(bw_window(), "GtkTextView", NULL));
  bw_click_at(bw_find_in(bw_find("GtkListView", "List of samples"), NULL, "xxyz"), (BwPoint){5, 5});
  g_assert_cmpuint(bw_focus_get_selected(bw_session_get_focus(bw_session())).sample, ==, 1);

  bw_activate("win.example::running-example");
  bw_enter_samples("again");
  bw_assert_expression("again");
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/files/open", test_open},
      {"/files/open-over-unsaved", test_open_over_unsaved},
      {"/files/save-before-replacing", test_save_before_replacing},
      {"/files/encoding", test_encoding},
      {"/files/refused-file", test_refused_file},
      {"/files/save", test_save},
      {"/files/quit-while-choosing", test_quit_while_choosing},
      {"/files/drop", test_drop},
      {"/files/large-file", test_large_file},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
