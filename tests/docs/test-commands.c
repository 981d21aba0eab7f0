/* The manual tells the truth: each command of a console block prints what follows it there, and
 * each link leads somewhere. A page's commands share a scratch folder, which is also their whole
 * path, so they can run nothing but the shell's own commands, blockwise-cli and xmllint. */
#include "support/bw-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define BLOCK "^```console\n(.*?)^```$"
#define COMMAND "^\\$ ([^\n]*)\n((?:(?!\\$ )[^\n]*\n)*)"
#define LINK "\\]\\(([^):#]*)(?:#([^)]*))?\\)"
#define HEADING "^#+ ([^\n]*)"

/* The two groups of each match of @pattern, in a row. */
static GPtrArray *
find_all(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);

  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_ptr_array_add(found, g_match_info_fetch(match, 1));
    g_ptr_array_add(found, g_match_info_fetch(match, 2));
  }
  return found;
}

static BwTestFolder *
new_workplace(void)
{
  BwTestFolder *folder = bw_test_folder_new();
  g_autofree char *xmllint = g_find_program_in_path("xmllint");
  const char *run = bw_test_folder_write(
      folder, "run", "#!/bin/sh\n[ \"$1\" = cli ] && shift && exec blockwise-cli \"$@\"\n");

  g_assert_nonnull(xmllint);
  g_assert_no_errno(g_chmod(run, 0700));
  g_assert_no_errno(symlink(bw_test_get_cli(), bw_test_folder_path(folder, "blockwise-cli")));
  g_assert_no_errno(symlink(xmllint, bw_test_folder_path(folder, "xmllint")));
  return folder;
}

static void
check_commands(const char *page)
{
  g_autoptr(BwTestFolder) folder = new_workplace();
  g_autoptr(GPtrArray) blocks = find_all(BLOCK, page);

  for (guint block = 0; block < blocks->len; block += 2) {
    g_autoptr(GPtrArray) commands = find_all(COMMAND, blocks->pdata[block]);

    g_assert_cmpuint(commands->len, >, 0);
    for (guint i = 0; i < commands->len; i += 2) {
      g_autoptr(BwTestRun) run =
          bw_test_run("", BW_STRV("sh", "-c", "cd \"$1\" && PATH=$1 && eval \"$2\" 2>&1", "sh",
                                  folder->path, commands->pdata[i]));

      g_test_message("%s", (char *)commands->pdata[i]);
      g_assert_cmpstr(run->out, ==, commands->pdata[i + 1]);
      g_assert_cmpint(run->status, ==, 0);
    }
  }
}

static gboolean
has_heading(const char *path, const char *anchor)
{
  g_autofree char *page = bw_test_read_file(path);
  g_autoptr(GPtrArray) headings = find_all(HEADING, page);

  for (guint i = 0; i < headings->len; i += 2) {
    if (g_ascii_strcasecmp(g_strdelimit(headings->pdata[i], " ", '-'), anchor) == 0)
      return TRUE;
  }
  return FALSE;
}

static void
check_links(const char *path, const char *page)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GPtrArray) links = find_all(LINK, page);

  for (guint i = 0; i < links->len; i += 2) {
    const char *name = links->pdata[i];
    const char *anchor = links->pdata[i + 1];
    g_autofree char *file = *name != '\0' ? g_build_filename(folder, name, NULL) : g_strdup(path);

    if (!g_file_test(file, G_FILE_TEST_EXISTS))
      g_test_fail_printf("There is no %s", name);
    else if (anchor != NULL && *anchor != '\0' && !has_heading(file, anchor))
      g_test_fail_printf("There is no #%s in %s", anchor, file);
  }
}

static void
test_page(gconstpointer path)
{
  g_autofree char *page = bw_test_read_file(path);

  check_commands(page);
  check_links(path, page);
}

static void
add_page(const char *folder, const char *name)
{
  g_autofree char *test = g_strconcat("/docs/", name, NULL);

  g_test_add_data_func_full(test, g_test_build_filename(G_TEST_DIST, folder, name, NULL), test_page,
                            g_free);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autofree char *docs = g_test_build_filename(G_TEST_DIST, "../docs", NULL);
  g_autoptr(GDir) pages = g_dir_open(docs, 0, NULL);

  add_page("..", "README.md");
  for (const char *name = g_dir_read_name(pages); name != NULL; name = g_dir_read_name(pages)) {
    if (g_str_has_suffix(name, ".md"))
      add_page("../docs", name);
  }
  return g_test_run();
}
