/* Endless work on a terminal: it shows progress, and can be interrupted. */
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

static void
test_interrupt(void)
{
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, "out", "old");
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE);

  g_assert_no_errno(terminal);
  g_assert_no_errno(grantpt(terminal));
  g_assert_no_errno(unlockpt(terminal));
  g_subprocess_launcher_take_stderr_fd(launcher, g_open(ptsname(terminal), O_WRONLY | O_NOCTTY, 0));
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
  return g_test_run();
}
