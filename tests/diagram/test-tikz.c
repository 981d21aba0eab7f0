/* Figures as TikZ. */
#include "support/bw-test.h"

static guint
count(const char *text, const char *part)
{
  g_auto(GStrv) pieces = g_strsplit(text, part, -1);

  return g_strv_length(pieces) - 1;
}

static void
test_automata_library(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_path(folder, "a.tex");
  g_autoptr(BwTestRun) run =
      bw_test_run_cli("ababb\naabb\nababa\nabc\n", BW_STRV("draw", "-o", path));
  g_autofree char *tex = bw_test_read_file(path);

  g_assert_cmpint(run->status, ==, 0);
  g_assert_cmpuint(count(tex, "\\node["), ==, 7);
  g_assert_cmpuint(count(tex, "[state, initial]"), ==, 1);
  g_assert_cmpuint(count(tex, "[state, accepting]"), ==, 4);
  g_assert_cmpuint(count(tex, "\\path["), ==, 9);
  g_assert_cmpuint(count(tex, "] node["), ==, 9);
  g_assert_cmpuint(count(tex, "edge[loop above"), ==, 3);
}

/* Returns the text of the one page that LaTeX makes of the poster. */
static char *
compile_poster(const char *samples, const char *option)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_path(folder, "a.tex");
  g_autoptr(BwTestRun) draw =
      bw_test_run_cli(samples, BW_STRV("draw", "--stage", "poster", option, "-o", path));
  g_autoptr(BwTestRun) latex =
      bw_test_run("", BW_STRV("pdflatex", "-halt-on-error", "-interaction=nonstopmode",
                              "-output-directory", folder->path, path));
  g_autoptr(BwTestRun) text =
      bw_test_run("", BW_STRV("pdftotext", bw_test_folder_path(folder, "a.pdf"), "-"));

  g_assert_cmpstr(draw->err, ==, "");
  bw_assert_contains(latex->out, "(1 page");
  return g_strdup(text->out);
}

static void
test_compiles(void)
{
  if (!bw_test_require_program("pdflatex") || !bw_test_require_program("pdftotext"))
    return;

  g_autofree char *letters =
      compile_poster("\\{}$$&\n\\{#^_~%\n<>|\"` \t'\néïçλ中😀\n", "--node-labels");
  g_autofree char *plots = compile_poster("", "--target=a^n b^n");

  for (const char *const *special = BW_STRV("\\", "{", "}", "$$", "&", "#", "%", "<", "|", "4E");
       *special != NULL; special++)
    bw_assert_contains(letters, *special);
  bw_assert_contains(plots, "Overgeneralized");
}

static void
test_too_large(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autofree char *word = bw_test_repeat("ab", 200);
  g_autoptr(BwTestRun) run =
      bw_test_run_cli(word, BW_STRV("draw", "-o", bw_test_folder_path(folder, "a.tex")));

  g_assert_cmpint(run->status, ==, 1);
  bw_assert_contains(run->err, "TeX allows");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tikz/automata-library", test_automata_library);
  g_test_add_func("/tikz/compiles", test_compiles);
  g_test_add_func("/tikz/too-large", test_too_large);
  return g_test_run();
}
