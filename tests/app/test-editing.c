/* Typing and pasting samples, and what the expression pane makes of them. */
#include "app/bw-driver.h"

static void
test_first_start(void)
{
  bw_assert_string_property(
      gtk_text_view_get_buffer(GTK_TEXT_VIEW(bw_find("GtkTextView", "Samples"))), "text",
      BW_EXAMPLE_1);
  bw_assert_expression(BW_EXAMPLE_1_CSLE);
  g_assert_true(bw_shows("4 samples"));
  g_assert_false(bw_shows("•"));
}

static void
test_type_and_undo(void)
{
  bw_type("d");
  bw_assert_expression(BW_EXAMPLE_1_CSLE "|d");
  g_assert_true(bw_shows("• Untitled"));
  bw_press("ctrl+z");
  bw_assert_expression(BW_EXAMPLE_1_CSLE);
  g_assert_false(bw_shows("•"));
  bw_press("ctrl+shift+z");
  bw_assert_expression(BW_EXAMPLE_1_CSLE "|d");
}

static void
test_no_samples(void)
{
  bw_press("ctrl+a");
  bw_press("BackSpace");
  g_assert_true(bw_shows("No Samples Yet"));
  bw_assert_expression("");
  bw_press("ctrl+e");
  g_assert_null(bw_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG));
  bw_type("<b>&");
  bw_assert_expression("<b>&");
}

static void
test_options(void)
{
  bw_enter_samples("xx y\nxx xx xx y");
  bw_click("Symbols are whole words");
  bw_assert_expression("xx⁺ y");
  bw_click("Include the empty word");
  bw_activate("win.learner::periodic");
  bw_assert_expression("λ|xx (xx²)* y");
}

static void
test_word(void)
{
  bw_click("Test a word");
  bw_type("aaabbb");
  g_assert_true(bw_shows("Accepted, though not a sample"));
  bw_type("x");
  g_assert_true(bw_shows("Rejected at block 3"));
  bw_enter_samples("aaabbbx");
  g_assert_true(bw_shows("Accepted: it is sample 1"));
}

static void
test_forms(void)
{
  g_autofree char *long_word = bw_test_repeat("aabb", 1900);

  bw_activate("win.depth(uint32 1)");
  bw_assert_expression("a⁺b⁺|a⁺b⁺ab⁺(λ|a)|a⁺b⁺c");
  g_assert_true(bw_shows("CSLE, Depth 1"));
  bw_activate("win.dialect::sle");
  bw_assert_expression("a⁺b⁺|a⁺b⁺ab⁺|a⁺b⁺ab⁺a|a⁺b⁺c");
  bw_activate("win.dialect::finite");
  bw_assert_expression("(a|a²)(b|b²)(λ|a(b|b²)(λ|a)|c)");
  bw_activate("win.dialect::javascript");
  bw_quit();
  bw_start();
  bw_assert_expression("^(?:a+b+|a+b+ab+a?|a+b+c)$");
  g_assert_false(bw_shows("too large"));
  bw_test_set_text(bw_session(), long_word);
  bw_wait_until(bw_shows("too large for a JavaScript engine"));
  bw_activate("win.dialect::python");
  g_assert_false(bw_shows("too large"));
}

static void
test_copy(void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(bw_window());
  g_autoptr(GAsyncResult) result = NULL;

  bw_activate("win.dialect::ere");
  bw_assert_expression("^a+b+(ab+a?|c)?$");
  bw_click("Copy");
  bw_wait_until(bw_shows("Expression copied"));
  gdk_clipboard_read_text_async(clipboard, NULL, bw_test_keep_result, &result);
  bw_wait_until(result != NULL);

  g_autofree char *copied = gdk_clipboard_read_text_finish(clipboard, result, NULL);

  g_assert_cmpstr(copied, ==, "^a+b+(ab+a?|c)?$");
}

static void
paste(const char *text)
{
  guint changes = 0;
  BwSession *session = bw_session();

  bw_test_count_signal(session, "notify::text", &changes);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(bw_window()), text);
  bw_press("ctrl+v");
  bw_wait_until(g_bytes_get_size(bw_session_get_text(session)) >= strlen(text) && changes > 0);
  g_signal_handlers_disconnect_by_data(session, &changes);
  bw_settle();
}

static void
test_awkward_paste(void)
{
  paste("é\t \xcc\x81😀\r\nא\u2028b\r\n\u00a0\x01");
  g_assert_true(bw_shows("7 samples"));
  for (guint i = 0; i < 3; i++) {
    bw_press("Up");
    g_assert_cmpint(bw_session_get_status(bw_session()), ==, BW_STATUS_READY);
  }
}

static void
test_large_paste(void)
{
  g_autofree char *text = bw_test_repeat("xy\nxxy\n", 70000);

  bw_enter_samples("unsaved");
  bw_press("ctrl+a");
  paste(text);
  bw_assert_expression("x⁺y");
  g_assert_nonnull(bw_find("GtkListView", "List of samples"));

  bw_press("ctrl+z");
  bw_assert_expression("unsaved");
  bw_type("!");
  bw_assert_text(bw_session(), "unsaved!");
}

int
main(int argc, char **argv)
{
  static const BwWindowTest tests[] = {
      {"/editing/first-start", test_first_start},
      {"/editing/type-and-undo", test_type_and_undo},
      {"/editing/no-samples", test_no_samples},
      {"/editing/options", test_options},
      {"/editing/word", test_word},
      {"/editing/copy", test_copy},
      {"/editing/forms", test_forms},
      {"/editing/awkward-paste", test_awkward_paste},
      {"/editing/large-paste", test_large_paste},
  };

  return bw_run_window_tests(argc, argv, tests, G_N_ELEMENTS(tests));
}
