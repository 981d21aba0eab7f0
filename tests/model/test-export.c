/* Figures and whole expressions from a session. */
#include "core/bw-error.h"
#include "support/bw-test.h"

static gboolean
export_figure(BwSession *session, BwFigure figure, const char *path, GCancellable *cancellable,
              GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;

  bw_session_export_async(session, figure, BW_THEME_LIGHT, path, cancellable, bw_test_keep_result,
                          &result);
  bw_wait_until(result != NULL);
  return bw_export_finish(result, error);
}

static void
test_every_figure(void)
{
  g_autoptr(BwSession) session = bw_test_session_new(BW_EXAMPLE_1);
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  for (BwFigure figure = 0; !bw_figure_needs_target(figure); figure++) {
    const char *path = bw_test_folder_write(folder, "figure.svg", "old");

    g_assert_true(export_figure(session, figure, path, NULL, NULL));

    g_autofree char *svg = bw_test_read_file(path);

    bw_assert_contains(svg, "</svg>");
  }
}

static void
assert_fails(const char *text, BwFigure figure, const char *name, GCancellable *cancellable,
             GQuark domain, int code)
{
  g_autoptr(BwSession) session = bw_test_session_new(text);
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(GError) error = NULL;
  const char *path = bw_test_folder_write(folder, name, "old");

  g_assert_false(export_figure(session, figure, path, cancellable, &error));
  g_assert_error(error, domain, code);
  bw_assert_file(path, "old");
  g_assert_cmpuint(bw_test_folder_count_files(folder), ==, 1);
}

static void
test_failure_keeps_old_file(void)
{
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_autofree char *wide = bw_test_repeat("ab", 1000);

  g_cancellable_cancel(cancelled);
  assert_fails("", BW_FIGURE_DFA, "a.svg", NULL, BW_ERROR, BW_ERROR_INPUT);
  assert_fails("a", BW_FIGURE_DFA, "a.txt", NULL, BW_ERROR, BW_ERROR_OUTPUT);
  assert_fails("a", BW_FIGURE_ANIMATION, "a.png", NULL, BW_ERROR, BW_ERROR_OUTPUT);
  assert_fails(wide, BW_FIGURE_DFA, "a.png", NULL, BW_ERROR, BW_ERROR_LIMIT);
  assert_fails("a", BW_FIGURE_DFA, "a.svg", cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_print_is_whole(void)
{
  g_autofree char *word = bw_test_repeat("ab", 5000);
  g_autoptr(BwSession) session = bw_test_session_new(word);
  g_autoptr(GAsyncResult) result = NULL;

  bw_session_print_async(session, BW_SNIPPET_NONE, NULL, bw_test_keep_result, &result);
  bw_test_set_text(session, "later");
  bw_wait_until(result != NULL);

  g_autofree char *printed = bw_session_print_finish(session, result, NULL);

  g_assert_cmpstr(printed, ==, word);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/every-figure", test_every_figure);
  g_test_add_func("/export/failure-keeps-old-file", test_failure_keeps_old_file);
  g_test_add_func("/export/print-is-whole", test_print_is_whole);
  return g_test_run();
}
