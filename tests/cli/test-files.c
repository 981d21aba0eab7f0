/* Each command, with files as other systems save them, and with files that cannot be used. */
#include "support/bw-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define SAMPLES "caf\u00e9\ntea\n"
#define DOT                                                                                        \
  "digraph {\n__start [shape=point]; __start -> 0; // one arc\n"                                   \
  "0 -> 1 [label=\"\u00e9\"];\n1 [shape=doublecircle];\n}\n"
#define JFLAP                                                                                      \
  "<structure><type>fa</type><automaton>\n<state id='0'><initial/></state>\n"                      \
  "<state id='1'><final/></state>\n"                                                               \
  "<transition><from>0</from><to>1</to><read>\u00e9</read></transition>\n"                         \
  "</automaton></structure>\n"

typedef struct {
  const char *name;
  const char *arguments; /* for the shell, with the file as $1 */
  const char *file;
  const char *text;
} Use;

static const Use uses[] = {
    {"learn", "learn \"$1\"", "in.txt", SAMPLES},
    {"auto", "learn -l auto \"$1\"", "in.txt", SAMPLES},
    {"reject", "learn -l auto --reject \"$1\"", "in.txt", SAMPLES},
    {"draw", "draw -o - \"$1\"", "in.txt", SAMPLES},
    {"draw-target", "draw -o - --words 1 --target \"$1\"", "in.jff", JFLAP},
    {"compare", "compare --words 1 \"$1\"", "in.dot", DOT},
    {"classify", "classify \"$1\"", "in.jff", JFLAP},
    {"hull", "hull \"$1\"", "in.dot", DOT},
    {"intersect", "intersect \"$1\" \"$1\"", "in.jff", JFLAP},
    {"characteristic", "characteristic \"$1\"", "in.dot", DOT},
    {"query", "query \"$1\"", "in.dot", DOT},
    {"dtd", "dtd \"$1\"", "in.xml", "<caf\u00e9>\n<tea/>\n</caf\u00e9>\n"},
};

/* The shell does @before first, and has the file as $1. */
static BwTestRun *
run_after(const char *before, const Use *use, const char *path)
{
  g_autofree char *script = g_strdup_printf("%s\nexec \"$0\" %s", before, use->arguments);

  return bw_test_run("tee\nsea\n", BW_STRV("sh", "-c", script, bw_test_get_cli(), path));
}

static void
save(const char *path, const char *text, const char *mark, const char *line_end,
     const char *encoding)
{
  g_autoptr(GString) edited = g_string_new(text);
  gsize size = 0;

  g_string_replace(g_string_prepend(edited, mark), "\n", line_end, 0);

  g_autofree char *bytes = g_convert(edited->str, -1, encoding, "UTF-8", NULL, &size, NULL);

  g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                         0600, NULL));
}

static void
assert_one_message(BwTestRun *given, const char *part)
{
  g_autoptr(BwTestRun) run = given;

  bw_assert_contains(run->err, part);
  g_assert_cmpstr(strchr(run->err, '\n'), ==, "\n");
  g_assert_cmpstr(run->out, ==, "");
  g_assert_cmpint(run->status, ==, 1);
}

static void
test_other_systems(gconstpointer data)
{
  static const char *const ways[][3] = {
      {"", "\r\n", "UTF-8"},        {"\ufeff", "\r\n", "UTF-8"}, {"\ufeff", "\r\n", "UTF-16LE"},
      {"\ufeff", "\n", "UTF-16BE"}, {"", "\r", "UTF-8"},
  };
  const Use *use = data;
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, use->file, use->text);
  g_autoptr(BwTestRun) expected = run_after("", use, path);

  g_assert_cmpint(expected->status, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    save(path, use->text, ways[i][0], ways[i][1], ways[i][2]);
    if (g_str_equal(ways[i][1], "\r") && g_str_equal(use->text, SAMPLES)) {
      assert_one_message(run_after("", use, path), "CR alone");
      continue;
    }

    g_autoptr(BwTestRun) run = run_after("", use, path);

    g_assert_cmpstr(run->err, ==, expected->err);
    g_assert_cmpstr(run->out, ==, expected->out);
  }
}

static void
test_bad_input(gconstpointer data)
{
  const Use *use = data;
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_path(folder, use->file);

  assert_one_message(run_after("", use, path), "No such file");
  assert_one_message(run_after("mkdir \"$1\"", use, path),
                     g_str_equal(use->name, "dtd") ? "No XML documents" : "Is a directory");
  g_assert_no_errno(g_rmdir(path));
  assert_one_message(run_after("head -c 999 \"$0\" >\"$1\"", use, path), use->file);
  /* Root may read anything, but nobody can follow a link to itself. */
  if (geteuid() != 0)
    assert_one_message(run_after("chmod 0 \"$1\"", use, path), "Permission denied");
  assert_one_message(run_after("rm -f \"$1\"; ln -s \"$1\" \"$1\"", use, path), "symbolic links");
  g_assert_no_errno(g_remove(path));
}

static void
test_bad_output(gconstpointer data)
{
  const Use *use = data;
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(folder, use->file, use->text);
  g_autoptr(BwTestRun) unread =
      run_after("mkfifo \"$1.pipe\"; exec 3<>\"$1.pipe\" >\"$1.pipe\" 3<&-", use, path);

  g_assert_cmpstr(unread->err, ==, "");
  g_assert_cmpint(unread->status, !=, 1);
  assert_one_message(run_after("exec >/dev/full", use, path), "No space left");
}

static void
add_test(const char *name, const Use *use, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf("/files/%s/%s", name, use->name);

  g_test_add_data_func(path, use, func);
}

int
main(int argc, char **argv)
{
  static const Use helps[] = {{"help", "--help", "unused", ""},
                              {"version", "--version", "unused", ""},
                              {"options", "learn --help", "unused", ""}};

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(helps); i++)
    add_test("bad-output", &helps[i], test_bad_output);
  for (gsize i = 0; i < G_N_ELEMENTS(uses); i++) {
    add_test("other-systems", &uses[i], test_other_systems);
    add_test("bad-input", &uses[i], test_bad_input);
    add_test("bad-output", &uses[i], test_bad_output);
  }
  return g_test_run();
}
