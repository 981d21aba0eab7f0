/* blockwise-cli learn as a shell sees it: its input, output and exit status. */
#include "support/bw-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define EXAMPLE "ababb\naabb\nababa\nabc\n"
#define EXAMPLE_CSLE "a⁺b⁺(λ|ab⁺(λ|a)|c)\n"

static void
assert_prints(const char *input, const char *const *arguments, const char *expected)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(input, arguments);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpstr(run->out, ==, expected);
  g_assert_cmpint(run->status, ==, 0);
}

static void
assert_refuses(const char *input, const char *const *arguments, const char *message)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(input, arguments);

  bw_assert_contains(run->err, message);
  g_assert_cmpstr(strchr(run->err, '\n'), ==, "\n");
  g_assert_cmpstr(run->out, ==, "");
  g_assert_cmpint(run->status, ==, 1);
}

static void
assert_file_holds(const char *path, const char *expected)
{
  g_autofree char *contents = bw_test_read_file(path);

  g_assert_cmpstr(contents, ==, expected);
}

/* In @script, $0 is blockwise-cli and $1 is @argument. */
static BwTestRun *
run_in_shell(const char *input, const char *script, const char *argument)
{
  return bw_test_run(input, BW_STRV("sh", "-c", script, bw_test_get_cli(), argument));
}

static void
test_options(void)
{
  assert_prints(EXAMPLE, BW_STRV("learn"), EXAMPLE_CSLE);
  assert_prints(EXAMPLE, BW_STRV("learn", "--format", "ere"), "^a+b+(ab+a?|c)?$\n");
  assert_prints("xxx\nxxxxx\n", BW_STRV("learn", "--learner", "periodic"), "x³(x²)*\n");
  assert_prints("xxx\nxxxxx\n", BW_STRV("learn", "--learner=plus"), "x⁺\n");
  assert_prints("go go on\ngo\ton\n", BW_STRV("learn", "--tokens"), "go⁺ on\n");
  assert_prints("caf\xe9\n", BW_STRV("learn", "--encoding", "windows-1252"), "café\n");
}

static void
test_empty_word(void)
{
  assert_prints("\ngo\ngoo\n", BW_STRV("learn"), "go⁺\n");
  assert_prints("go\ngoo\n", BW_STRV("learn", "--empty-word"), "λ|go⁺\n");
  assert_prints("", BW_STRV("learn", "--empty-word"), "λ\n");
}

static void
test_no_samples(void)
{
  assert_refuses("", BW_STRV("learn"), "no samples");
  assert_refuses("\n\r\n", BW_STRV("learn"), "no samples");
  assert_refuses(" \t\n", BW_STRV("learn", "--tokens"), "no samples");
}

static void
test_carriage_returns(void)
{
  assert_prints("u\rv\n", BW_STRV("learn"), "u\\rv\n");
  assert_prints("ababb\r\naabb\r\nababa\r\nabc\r\n", BW_STRV("learn"), EXAMPLE_CSLE);
  assert_refuses("ababb\raabb\r", BW_STRV("learn"), "CR alone");
}

static void
test_same_output_each_time(void)
{
  for (int i = 0; i < 100; i++)
    assert_prints("zzzzzzzz\n", BW_STRV("learn"), "z⁸\n");
}

static void
test_any_locale(void)
{
  g_autoptr(BwTestRun) run = run_in_shell("ää\nä\n", "LC_ALL=C \"$0\" learn", NULL);

  g_assert_cmpstr(run->out, ==, "ä⁺\n");
}

static void
test_several_files(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *unended = bw_test_folder_write(folder, "first file", "ababb");
  const char *marked = bw_test_folder_write(folder, "zwölf.txt", "\uFEFFababa\r\nabc\r\n");

  assert_prints("aabb", BW_STRV("learn", unended, "-", marked), EXAMPLE_CSLE);
  assert_prints("ignored\n", BW_STRV("learn", unended), "abab²\n");
}

static void
test_bad_files(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *good = bw_test_folder_write(folder, "good.txt", EXAMPLE);
  const char *latin = bw_test_folder_write(folder, "latin.txt", "tea\n\ncaf\xe9\n");

  assert_refuses(NULL, BW_STRV("learn", good, latin), "latin.txt: Line 3:");
  assert_refuses(NULL, BW_STRV("learn", latin), "--encoding");
  assert_refuses("\xff\n", BW_STRV("learn"), "standard input: Line 1:");
  assert_refuses(NULL, BW_STRV("learn", bw_test_folder_path(folder, "lost")), "lost: No such file");
  assert_refuses(NULL, BW_STRV("learn", folder->path), "Is a directory");
}

static void
test_output_file(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_path(folder, "out");

  assert_prints(EXAMPLE, BW_STRV("learn", "-o", path), "");
  assert_file_holds(path, EXAMPLE_CSLE);
  assert_prints(EXAMPLE, BW_STRV("learn", "-o", "-"), EXAMPLE_CSLE);
  assert_refuses(EXAMPLE, BW_STRV("learn", "-o", bw_test_folder_path(folder, "lost/out")),
                 "Cannot write");
  assert_refuses(EXAMPLE, BW_STRV("learn", "-o", folder->path), "Is a directory");
}

static void
test_output_keeps_link_and_mode(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, "out", "old");
  const char *link = bw_test_folder_path(folder, "link");
  GStatBuf status;

  /* More than the usual umask lets a new file have. */
  g_assert_no_errno(g_chmod(path, 0660));
  g_assert_no_errno(symlink(path, link));
  assert_prints(EXAMPLE, BW_STRV("learn", "-o", link), "");
  assert_file_holds(path, EXAMPLE_CSLE);
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0660);
}

static void
test_failure_keeps_old_output(gconstpointer old)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, "out", old);
  g_autofree char *long_word = bw_test_repeat("ab", 5000);
  g_autoptr(BwTestRun) run =
      run_in_shell(long_word, "ulimit -f 1; exec \"$0\" learn -o \"$1\"", path);

  bw_assert_contains(run->err, "Cannot write");
  g_assert_cmpint(run->status, ==, 1);
  assert_refuses("\xff\n", BW_STRV("learn", "-o", path), "Line 1");
  assert_file_holds(path, old);
  g_assert_cmpuint(bw_test_folder_count_files(folder), ==, 1);
}

static void
test_full_disk(void)
{
  g_autoptr(BwTestRun) run = run_in_shell(EXAMPLE, "\"$0\" learn >/dev/full", NULL);

  bw_assert_contains(run->err, "No space left");
  g_assert_cmpint(run->status, ==, 1);
}

static void
test_closed_pipe(void)
{
  g_autofree char *long_word = bw_test_repeat("ab", 200000);
  g_autoptr(BwTestRun) run = run_in_shell(long_word, "\"$0\" learn | head -c 4", NULL);

  g_assert_cmpstr(run->out, ==, "abab");
  g_assert_cmpstr(run->err, ==, "");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/learn/options", test_options);
  g_test_add_func("/learn/empty-word", test_empty_word);
  g_test_add_func("/learn/no-samples", test_no_samples);
  g_test_add_func("/learn/carriage-returns", test_carriage_returns);
  g_test_add_func("/learn/same-output-each-time", test_same_output_each_time);
  g_test_add_func("/learn/any-locale", test_any_locale);
  g_test_add_func("/learn/several-files", test_several_files);
  g_test_add_func("/learn/bad-files", test_bad_files);
  g_test_add_func("/learn/output/file", test_output_file);
  g_test_add_func("/learn/output/keeps-link-and-mode", test_output_keeps_link_and_mode);
  g_test_add_data_func("/learn/output/failure-keeps-old-file", "old",
                       test_failure_keeps_old_output);
  g_test_add_data_func("/learn/output/failure-keeps-empty-file", "", test_failure_keeps_old_output);
  g_test_add_func("/learn/output/full-disk", test_full_disk);
  g_test_add_func("/learn/output/closed-pipe", test_closed_pipe);
  return g_test_run();
}
