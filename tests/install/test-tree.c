/* What meson install leaves in a scratch folder is whole and valid, and needs no checkout. */
#include "bw-config.h"
#include "support/bw-test.h"

#define DESKTOP_FILE "share/applications/" BW_APP_ID ".desktop"
#define METAINFO "share/metainfo/" BW_APP_ID ".metainfo.xml"

static BwTestFolder *destination;

static void
assert_succeeds(const char *const *command)
{
  g_autoptr(BwTestRun) run = bw_test_run(NULL, command);

  if (run->status != 0)
    g_error("%s failed: %s%s", command[0], run->out, run->err);
}

static const char *
get_installed(const char *name)
{
  g_autofree char *path = g_build_filename(g_getenv("PREFIX"), name, NULL);

  return bw_test_folder_path(destination, path);
}

static void
test_files(void)
{
  const char *const *names = BW_STRV(
      DESKTOP_FILE, METAINFO, "share/glib-2.0/schemas/" BW_APP_ID ".gschema.xml",
      "share/icons/hicolor/scalable/apps/" BW_APP_ID ".svg",
      "share/icons/hicolor/symbolic/apps/" BW_APP_ID "-symbolic.svg", "share/man/man1/blockwise.1",
      "share/man/man1/blockwise-cli.1", "share/bash-completion/completions/blockwise",
      "share/bash-completion/completions/blockwise-cli",
      "share/locale/de/LC_MESSAGES/blockwise.mo");

  for (; *names != NULL; names++)
    assert_succeeds(BW_STRV("ls", get_installed(*names)));
}

static void
test_programs(void)
{
  g_autoptr(BwTestRun) run =
      bw_test_run(BW_EXAMPLE_1, BW_STRV(get_installed("bin/blockwise-cli"), "learn"));

  g_assert_cmpstr(run->out, ==, BW_EXAMPLE_1_CSLE "\n");
  assert_succeeds(BW_STRV(get_installed("bin/blockwise"), "--version"));
}

static void
test_no_checkout(void)
{
  g_autofree char *source = g_path_get_dirname(g_test_get_dir(G_TEST_DIST));
  g_autofree char *build = g_path_get_dirname(g_test_get_dir(G_TEST_BUILT));
  g_autofree char *in_source = g_strconcat(source, "/src", NULL);
  g_autofree char *in_data = g_strconcat(source, "/data", NULL);
  g_autoptr(BwTestRun) run = bw_test_run(NULL, BW_STRV("grep", "-rlF", "-e", in_source, "-e",
                                                       in_data, "-e", build, destination->path));

  g_assert_cmpstr(run->out, ==, "");
  g_assert_cmpint(run->status, ==, 1);
}

static void
test_desktop_file(void)
{
  if (bw_test_require_program("desktop-file-validate"))
    assert_succeeds(BW_STRV("desktop-file-validate", get_installed(DESKTOP_FILE)));
}

static void
test_metainfo(void)
{
  g_autofree char *text = bw_test_read_file(get_installed(METAINFO));

  bw_assert_contains(text, "<release version=\"" BW_VERSION "\"");
  if (bw_test_require_program("appstreamcli"))
    assert_succeeds(BW_STRV("appstreamcli", "validate", "--no-net", get_installed(METAINFO)));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree/files", test_files);
  g_test_add_func("/tree/programs", test_programs);
  g_test_add_func("/tree/no-checkout", test_no_checkout);
  g_test_add_func("/tree/desktop-file", test_desktop_file);
  g_test_add_func("/tree/metainfo", test_metainfo);

  g_autofree char *build = g_path_get_dirname(g_test_get_dir(G_TEST_BUILT));
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  destination = folder;
  /* Stripped, since debugging data names the sources. */
  assert_succeeds(BW_STRV("meson", "install", "-C", build, "--no-rebuild", "--strip", "--destdir",
                          folder->path));
  return g_test_run();
}
