#include "support/bw-test.h"

#include "support/bw-test-folder.h"

#include <gio/gio.h>

/**
 * bw_test_run:
 * @input: (nullable): for standard input
 *
 * Runs a program to its end. Its streams are files, so it is free to leave its input unread.
 */
BwTestRun *
bw_test_run(const char *input, const char *const *command)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
  const char *out = bw_test_folder_path(folder, "out");
  const char *err = bw_test_folder_path(folder, "err");

  g_subprocess_launcher_set_stdin_file_path(
      launcher, bw_test_folder_write(folder, "in", input != NULL ? input : ""));
  g_subprocess_launcher_set_stdout_file_path(launcher, out);
  g_subprocess_launcher_set_stderr_file_path(launcher, err);

  g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, command, &error);
  BwTestRun *self = g_new0(BwTestRun, 1);

  g_assert_no_error(error);
  g_assert_true(g_subprocess_wait(process, NULL, NULL));
  self->status = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process)
                                                     : 128 + g_subprocess_get_term_sig(process);
  self->out = bw_test_read_file(out);
  self->err = bw_test_read_file(err);
  return self;
}

BwTestRun *
bw_test_run_cli(const char *input, const char *const *arguments)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  g_strv_builder_add(builder, bw_test_get_cli());
  g_strv_builder_addv(builder, (const char **)arguments);

  g_auto(GStrv) command = g_strv_builder_end(builder);

  return bw_test_run(input, (const char *const *)command);
}

void
bw_test_run_free(BwTestRun *self)
{
  g_free(self->out);
  g_free(self->err);
  g_free(self);
}

/* The path of blockwise-cli. */
const char *
bw_test_get_cli(void)
{
  const char *path = g_getenv("BLOCKWISE_CLI");

  if (path == NULL)
    g_error("BLOCKWISE_CLI is not set; start this test with ./run test");
  return path;
}

/* Returns FALSE, having marked the test as skipped, if there is no such program. */
gboolean
bw_test_require_program(const char *name)
{
  g_autofree char *path = g_find_program_in_path(name);

  if (path == NULL)
    g_test_skip_printf("%s is not installed", name);
  return path != NULL;
}

/* A Python that has @module, or NULL. Debian's modules are only for its own Python, which may not
 * be the first in the path. */
const char *
bw_test_find_python(const char *module)
{
  static const char *const pythons[] = {"python3", "/usr/bin/python3"};
  g_autofree char *code = g_strconcat("import ", module, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(pythons); i++) {
    g_autoptr(BwTestRun) run = bw_test_run(NULL, BW_STRV("env", pythons[i], "-c", code));

    if (run->status == 0)
      return pythons[i];
  }
  return NULL;
}

/* @part is in the output, or in the messages if @status is not 0. */
void
bw_assert_cli_says(const char *const *arguments, int status, const char *part)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli("", arguments);

  g_assert_cmpint(run->status, ==, status);
  bw_assert_contains(status == 0 ? run->out : run->err, part);
}
