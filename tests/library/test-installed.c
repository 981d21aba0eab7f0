/* The library as a stranger gets it: installed into a scratch folder, and used by the programs of
 * its page in the manual. */
#include "support/bw-test.h"

#ifdef __SANITIZE_ADDRESS__
#define IS_SANITIZED TRUE
#else
#define IS_SANITIZED FALSE
#endif

#define LONGEST_PROGRAM 10

static BwTestFolder *folder;

/* Runs @script in the scratch folder, with the installed tree in all search paths. */
static char *
run_script(const char *script)
{
  g_autofree char *whole = g_strconcat(
      "cd \"$1\"; lib=$1$BLOCKWISE_LIBDIR; export LD_LIBRARY_PATH=$lib:$LD_LIBRARY_PATH "
      "PKG_CONFIG_PATH=$lib/pkgconfig:$PKG_CONFIG_PATH "
      "GI_TYPELIB_PATH=$lib/girepository-1.0:$GI_TYPELIB_PATH; ",
      script, NULL);
  g_autoptr(BwTestRun) run = bw_test_run("", BW_STRV("sh", "-ec", whole, "sh", folder->path));

  if (run->status != 0)
    g_error("“%s” failed: %s%s", script, run->out, run->err);
  return g_strchomp(g_steal_pointer(&run->out));
}

static char *
read_block(const char *language)
{
  g_autofree char *page =
      bw_test_read_file(g_test_get_filename(G_TEST_DIST, "..", "docs", "library.md", NULL));
  g_autofree char *fence = g_strdup_printf("```%s\n", language);

  bw_assert_contains(page, fence);

  const char *start = strstr(page, fence) + strlen(fence);

  return g_strndup(start, (gsize)(strstr(start, "\n```") - start));
}

static void
check_program(const char *language, const char *name, const char *script)
{
  g_autofree char *program = read_block(language);
  g_auto(GStrv) lines = g_strsplit(program, "\n", -1);
  const char *figure = bw_test_folder_write(folder, "dfa.svg", "");

  g_assert_cmpuint(g_strv_length(lines), <=, LONGEST_PROGRAM);
  bw_test_folder_write(folder, name, program);

  g_autofree char *out = run_script(script);
  g_autoptr(BwTestRun) drawn = bw_test_run_cli(BW_EXAMPLE_1, BW_STRV("draw", "-o", "-"));

  g_assert_cmpstr(out, ==, BW_EXAMPLE_1_CSLE);
  bw_assert_file(figure, drawn->out);
}

static void
test_c(void)
{
  if (IS_SANITIZED) {
    g_test_skip("A plain program cannot load a sanitized library");
    return;
  }

  /* The pkg-config file names the real prefix, and not the scratch one. */
  g_autofree char *command = read_block("sh");
  g_autofree char *script =
      g_strconcat("sed -i \"s|^prefix=|prefix=$1|\" \"$lib/pkgconfig/blockwise-0.pc\"; ", command,
                  " -Wall -Wextra -Werror; ./example", NULL);

  check_program("c", "example.c", script);
}

static void
test_python(void)
{
  const char *python = bw_test_find_python("gi");
  g_autofree char *typelib = run_script("find . -name '*.typelib'");
  g_autofree char *script = g_strconcat(python, " example.py", NULL);

  if (python == NULL || *typelib == '\0')
    g_test_skip("This needs PyGObject and a build with introspection");
  else
    check_program("python", "example.py", script);
}

static void
test_exports(void)
{
  g_autofree char *exported =
      run_script("nm -D --defined-only \"$lib/libblockwise.so\" | cut -d ' ' -f 3 | sort");
  g_autofree char *declared =
      run_script("find . -name '*.h' -exec grep -ohE 'bw_[a-z_]+\\(' {} + | tr -d '(' | sort -u");

  bw_assert_contains(exported, "bw_inference_new");
  g_assert_cmpstr(exported, ==, declared);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autoptr(BwTestFolder) scratch = bw_test_folder_new();

  folder = scratch;
  g_free(run_script("meson install -C \"$G_TEST_BUILDDIR/..\" --no-rebuild --destdir \"$1\" "
                    "--tags runtime,devel,typelib"));
  g_test_add_func("/installed/exports", test_exports);
  g_test_add_func("/installed/c", test_c);
  g_test_add_func("/installed/python", test_python);
  return g_test_run();
}
