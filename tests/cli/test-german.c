/* The command line in German, in a locale that the test compiles for itself. */
#include "support/bw-test.h"

static BwTestFolder *locales;

static gboolean
compile_locale(void)
{
  g_autofree char *localedef = g_find_program_in_path("localedef");

  if (localedef == NULL)
    return FALSE;

  const char *path = bw_test_folder_path(locales, "de_DE.UTF-8");
  g_autoptr(BwTestRun) run =
      bw_test_run(NULL, BW_STRV(localedef, "-i", "de_DE", "-f", "UTF-8", path));

  return run->status == 0;
}

static BwTestRun *
run_in_german(const char *input, const char *const *arguments)
{
  g_autofree char *search_path = g_strconcat("LOCPATH=", locales->path, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  g_strv_builder_add_many(builder, "env", search_path, "LC_ALL=de_DE.UTF-8", "LANGUAGE=de",
                          bw_test_get_cli(), NULL);
  g_strv_builder_addv(builder, (const char **)arguments);

  g_auto(GStrv) command = g_strv_builder_end(builder);

  return bw_test_run(input, (const char *const *)command);
}

static void
test_messages(void)
{
  g_autoptr(BwTestRun) help = run_in_german(NULL, BW_STRV("learn", "--help"));
  g_autoptr(BwTestRun) mistake = run_in_german(NULL, BW_STRV("query", "(a"));

  bw_assert_contains(help->out, "Das leere Wort zu den Beispielen hinzufügen");
  bw_assert_contains(mistake->err, "Diese »(« wird nie geschlossen");
}

static void
test_plurals(void)
{
  g_autoptr(BwTestRun) one = run_in_german(NULL, BW_STRV("query", "a*"));
  g_autoptr(BwTestRun) three = run_in_german(NULL, BW_STRV("query", "(ab)*"));

  bw_assert_contains(one->out, "ein DEA mit 1 Zustand,");
  bw_assert_contains(three->out, "ein DEA mit 3 Zuständen,");
}

/* German has a decimal comma, which must not get into what other programs read. */
static void
test_formats(void)
{
  const char *const formats[] = {"pcre", "dot", "jff", "json"};

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    const char *const *arguments = BW_STRV("learn", "--format", formats[i]);
    g_autoptr(BwTestRun) english = bw_test_run_cli(BW_EXAMPLE_1, arguments);
    g_autoptr(BwTestRun) german = run_in_german(BW_EXAMPLE_1, arguments);

    g_assert_cmpint(german->status, ==, 0);
    g_assert_cmpstr(german->out, ==, english->out);
  }
}

static void
test_no_locale(void)
{
  g_test_skip("localedef cannot compile de_DE");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  locales = folder;

  const gboolean has_locale = compile_locale();

  g_test_add_func("/german/messages", has_locale ? test_messages : test_no_locale);
  g_test_add_func("/german/plurals", has_locale ? test_plurals : test_no_locale);
  g_test_add_func("/german/formats", has_locale ? test_formats : test_no_locale);
  return g_test_run();
}
