/* On a terminal, endless work shows progress and can be interrupted, and there are hints. */
#include "support/bw-test.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

static void
feed_until_shown(GSubprocess *process, int terminal, const char *expected)
{
  g_autofree char *lines = bw_test_repeat("abba\n", 100000);
  g_autoptr(GString) shown = g_string_new(NULL);

  while (strstr(shown->str, expected) == NULL) {
    char chunk[256];
    const gssize got = read(terminal, chunk, sizeof chunk);

    g_string_append_len(shown, chunk, MAX(got, 0));
    g_assert_true(g_output_stream_write_all(g_subprocess_get_stdin_pipe(process), lines,
                                            strlen(lines), NULL, NULL, NULL));
  }
}

/* Returns the end from which the standard error of @launcher's programs is read. */
static int
attach_terminal(GSubprocessLauncher *launcher)
{
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);

  g_assert_no_errno(terminal);
  g_assert_no_errno(grantpt(terminal));
  g_assert_no_errno(unlockpt(terminal));
  g_subprocess_launcher_take_stderr_fd(launcher, g_open(ptsname(terminal), O_WRONLY | O_NOCTTY, 0));
  return terminal;
}

static gboolean
hints_at_auto(const char *samples, const char *option)
{
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  const int terminal = attach_terminal(launcher);
  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawn(launcher, NULL, bw_test_get_cli(), "learn", option, NULL);
  char shown[512] = "";

  g_assert_true(g_subprocess_communicate_utf8(process, samples, NULL, NULL, NULL, NULL));
  g_assert_true(g_subprocess_get_successful(process));

  const gssize got = read(terminal, shown, sizeof shown - 1);

  g_close(terminal, NULL);
  return got > 0 && strstr(shown, "--learner auto") != NULL;
}

static void
test_hint(void)
{
  const char *dates = "2031-04-17\n1987-11-02\n2004-09-30\n1962-01-25\n";
  g_autofree char *recurring = bw_test_repeat(dates, 3);
  g_autoptr(BwTestRun) piped = bw_test_run_cli(dates, BW_STRV("learn"));

  g_assert_cmpstr(piped->err, ==, "");
  g_assert_true(hints_at_auto(dates, NULL));
  g_assert_false(hints_at_auto(recurring, NULL));
  g_assert_false(hints_at_auto(dates, "--learner=groups"));
  g_assert_false(hints_at_auto("a b\nc d\ne f\ng h\n", "--tokens"));
}

static void
test_interrupt(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, "out", "old");
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE);
  const int terminal = attach_terminal(launcher);

  /* A job in the background would hand down that it ignores the signal. */
  (void)signal(SIGINT, SIG_DFL);

  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawn(launcher, NULL, bw_test_get_cli(), "learn", "-o", path, NULL);

  feed_until_shown(process, terminal, "Samples read: ");
  g_subprocess_send_signal(process, SIGINT);
  g_assert_true(g_subprocess_wait(process, NULL, NULL));
  g_assert_cmpint(g_subprocess_get_term_sig(process), ==, SIGINT);

  g_autofree char *kept = bw_test_read_file(path);

  g_assert_cmpstr(kept, ==, "old");
  g_assert_cmpuint(bw_test_folder_count_files(folder), ==, 1);
  g_close(terminal, NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/terminal/interrupt", test_interrupt);
  g_test_add_func("/terminal/hint", test_hint);
  return g_test_run();
}
