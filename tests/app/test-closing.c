/* Closing loses nothing and leaves nothing behind; bw_quit() checks the latter. */
#include "app/bw-driver.h"

static void
test_draft(void)
{
  bw_enter_samples("xy\nxxxy");
  bw_activate("win.learner::plus");
  bw_press("ctrl+w");
  g_assert_cmpuint(bw_count_windows(), ==, 0);
  bw_start();
  bw_assert_text(bw_session(), "xy\nxxxy");
  g_assert_true(bw_shows("• Untitled"));
  g_assert_true(bw_shows("Plus only"));
}

static void
test_two_drafts(void)
{
  bw_enter_samples("one");
  bw_press("ctrl+n");
  bw_type("two");
  bw_assert_text(bw_session(), "two");
  bw_quit();
  bw_start();
  g_assert_cmpuint(bw_count_windows(), ==, 2);
}

static void
test_corrupt_draft(void)
{
  bw_activate("win.example::running-example");
  bw_quit();

  const char *path = bw_test_folder_write(bw_home(), "blockwise/drafts/x.unsaved", "corrupt");

  bw_start();
  g_assert_cmpuint(bw_count_windows(), ==, 1);
  bw_assert_text(bw_session(), BW_EXAMPLE_1);
  bw_assert_file(path, "corrupt");
}

static void
test_draft_cannot_be_kept(void)
{
  bw_quit();
  bw_test_folder_clear(bw_home());
  bw_test_folder_write(bw_home(), "blockwise", "in the folder's way");
  bw_start();
  bw_enter_samples("typed");
  bw_press("ctrl+w");
  bw_answer("Save the Samples First?", "Cancel");
  bw_assert_expression("typed");
  bw_press("ctrl+w");
  bw_answer("Save the Samples First?", "Discard");
  g_assert_cmpuint(bw_count_windows(), ==, 0);
}

static void
test_rejects_cannot_be_kept(void)
{
  bw_quit();
  bw_test_folder_clear(bw_home());
  bw_test_folder_write(bw_home(), "blockwise", "in the folder's way");
  bw_start();
  bw_activate("win.rejects::ab");
  bw_press("ctrl+w");
  bw_answer("Cannot Be Kept", "Cancel");
  bw_press("ctrl+w");
  bw_answer("Cannot Be Kept", "Close Anyway");
  g_assert_cmpuint(bw_count_windows(), ==, 0);
}

static void
test_rejects_beside_changed_samples(void)
{
  bw_quit();
  bw_test_folder_clear(bw_home());
  bw_test_folder_write(bw_home(), "blockwise", "in the folder's way");
  bw_start();
  bw_activate("win.rejects::ab");
  bw_enter_samples("typed");
  bw_press("ctrl+w");
  bw_answer("Save the Samples First?", "Discard");
  bw_answer("Cannot Be Kept", "Cancel");
  bw_press("ctrl+a");
  bw_press("BackSpace");
  g_assert_cmpuint(g_bytes_get_size(bw_session_get_text(bw_session())), ==, 0);
  bw_press("ctrl+w");
  bw_answer("Cannot Be Kept", "Close Anyway");
  g_assert_cmpuint(bw_count_windows(), ==, 0);
}

static void
test_during_work(void)
{
  g_autofree char *text = bw_test_numbered_lines(60000);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  bw_activate("win.playing");
  gtk_widget_activate_action(bw_window(), "win.copy-expression", NULL);
  bw_session_set_text(bw_session(), bytes);
  g_main_context_iteration(NULL, FALSE);
  g_assert_true(bw_session_is_busy(bw_session()));
  bw_quit();
  bw_start();
  g_assert_true(g_bytes_equal(bw_session_get_text(bw_session()), bytes));
}

static void
test_during_opening(void)
{
  g_autoptr(GFile) file = g_file_new_for_path(bw_test_folder_write(bw_home(), "a", "caf\xe9"));

  bw_window_open(BW_WINDOW(bw_window()), file);
  bw_quit();
  g_assert_null(bw_find_window(ADW_TYPE_MESSAGE_DIALOG));
}

static void
test_with_dialog(void)
{
  bw_enter_samples("typed");
  bw_activate("win.example::running-example");
  bw_await_dialog("Save the Samples First?");
  bw_quit();
  bw_start();
  bw_assert_expression("typed");
}

/* The typing never pauses, so the draft must be written while it goes on. */
static void
test_killed(void)
{
  static const char typed[] = "the quick brown fox jumps over the lazy dog";
  g_autofree char *program = bw_dup_program_path();

  bw_enter_samples("> ");
  bw_quit();

  g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, program, NULL);
  g_autoptr(BwTestRun) typing = bw_test_run(
      NULL, BW_STRV("xdotool", "search", "--sync", "--onlyvisible", "--name", "Blockwise",
                    "windowfocus", "--sync", "type", "--window", "0", "--delay", "200", typed));

  g_subprocess_force_exit(process);
  g_assert_true(g_subprocess_wait(process, NULL, NULL));
  g_assert_true(g_subprocess_get_if_signaled(process));
  g_assert_cmpint(typing->status, ==, 0);
  bw_start();

  g_autofree char *kept = bw_test_dup_text(bw_session());

  g_test_message("Kept: %s", kept);
  g_assert_true(g_str_has_prefix(kept, "> the"));
  g_assert_true(g_str_has_prefix(typed, kept + strlen("> ")));
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/closing/draft", test_draft},
      {"/closing/two-drafts", test_two_drafts},
      {"/closing/corrupt-draft", test_corrupt_draft},
      {"/closing/draft-cannot-be-kept", test_draft_cannot_be_kept},
      {"/closing/rejects-cannot-be-kept", test_rejects_cannot_be_kept},
      {"/closing/rejects-beside-changed-samples", test_rejects_beside_changed_samples},
      {"/closing/during-work", test_during_work},
      {"/closing/during-opening", test_during_opening},
      {"/closing/with-dialog", test_with_dialog},
      {"/closing/killed", test_killed},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
