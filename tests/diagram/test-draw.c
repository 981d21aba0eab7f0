/* blockwise-cli draw. */
#include "support/bw-test.h"

#include "diagram/scene/bw-theme.h"

#define SAMPLES "ababb\naabb\nababa\nabc\n"

static void
test_options(void)
{
  const struct {
    const char *input;
    const char *option;
    const char *part;
  } cases[] = {
      {SAMPLES, NULL, "<title>Generalized DFA</title>"},
      {SAMPLES, "--stage=alignment", "<title>Alignment</title>"},
      {SAMPLES, "--stage=tree", "<title>Start tree</title>"},
      {SAMPLES, "--stage=nfa", "<title>Generalized NFA</title>"},
      {SAMPLES, "--stage=poster", "id=\"expression-labels\""},
      {SAMPLES, "--stage=animation", "<animate "},
      {SAMPLES, "--black-and-white", "stroke=\"#000000\""},
      {"a\naaaa\n", "--learner=periodic", ">aaa</text>"},
      {"to to be\n", "--tokens", ">to²</text>"},
      {"", "--empty-word", "infers λ<"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestRun) run =
        bw_test_run_cli(cases[i].input, BW_STRV("draw", "-o", "-", cases[i].option));

    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
    bw_assert_contains(run->out, cases[i].part);
  }
}

static void
test_suffix_chooses_format(void)
{
  static const char *const cases[][2] = {
      {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}, {"a.PNG", "\x89PNG"}};
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *samples = bw_test_folder_write(folder, "samples", SAMPLES);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *path = bw_test_folder_write(folder, cases[i][0], "old");
    g_autoptr(BwTestRun) run = bw_test_run_cli(NULL, BW_STRV("draw", samples, "-o", path));
    g_autofree char *figure = bw_test_read_file(path);

    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->out, ==, "");
    g_assert_true(g_str_has_prefix(figure, cases[i][1]));
  }
}

static void
test_trace(void)
{
  bw_assert_cli_says(BW_STRV("draw", "--target", "a^n b^n", "--trace", "aab", "-o", "-"), 0,
                     "aab — Surplus: the loop of state 1");
  bw_assert_cli_says(
      BW_STRV("draw", "--target", "a^n b^n", "--trace", "aab", "-s", "nfa", "-o", "-"), 0,
      "Surplus even without loops");
  bw_assert_cli_says(
      BW_STRV("draw", "--target", "a^n b^n", "--trace", "ba", "--minimal", "-o", "-"), 0,
      "Not in the target");
  bw_assert_cli_says(BW_STRV("draw", "--trace", "a", "-s", "poster", "-o", "-"), 2,
                     "--trace needs");
  bw_assert_cli_says(BW_STRV("draw", "--minimal", "-s", "tree", "-o", "-"), 2, "leave out --stage");
}

static void
test_dark(void)
{
  g_autofree char *paper =
      g_strdup_printf("fill=\"#%06x\"", bw_theme_get_colour(BW_THEME_DARK, BW_INK_PAPER));

  bw_assert_cli_says(BW_STRV("draw", "--target", "ab", "--dark", "-o", "-"), 0, paper);
}

static void
test_output_must_be_named(void)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(SAMPLES, BW_STRV("draw"));

  g_assert_cmpint(run->status, ==, 2);
  bw_assert_contains(run->err, "-o");
}

static void
test_failure_leaves_the_old_file(void)
{
  g_autofree char *deep = bw_test_repeat("ab", 3000);
  const struct {
    const char *input;
    const char *name;
    const char *option;
    int status;
    const char *message;
  } cases[] = {
      {SAMPLES, "a.gif", NULL, 2, ".svg, .pdf, .png or .tex"},
      {SAMPLES, "a.svg", "--stage=sketch", 2, "sketch"},
      {SAMPLES, "a.svg", "--stage=frame", 2, "frame"},
      {SAMPLES, "a.pdf", "--stage=animation", 2, "only be written as SVG"},
      {"", "a.svg", NULL, 1, "sample"},
      {"a\xff\n", "a.svg", NULL, 1, "--encoding"},
      {deep, "a.png", NULL, 1, "32767"},
      {deep, "a.svg", "--stage=animation", 1, "5000 states"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestFolder) folder = bw_test_folder_new();
    const char *path = bw_test_folder_write(folder, cases[i].name, "old");
    g_autoptr(BwTestRun) run =
        bw_test_run_cli(cases[i].input, BW_STRV("draw", "-o", path, cases[i].option));
    g_autofree char *left = bw_test_read_file(path);

    g_assert_cmpint(run->status, ==, cases[i].status);
    bw_assert_contains(run->err, cases[i].message);
    g_assert_cmpstr(left, ==, "old");
    g_assert_cmpuint(bw_test_folder_count_files(folder), ==, 1);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/draw/options", test_options);
  g_test_add_func("/draw/suffix-chooses-format", test_suffix_chooses_format);
  g_test_add_func("/draw/output-must-be-named", test_output_must_be_named);
  g_test_add_func("/draw/failure-leaves-the-old-file", test_failure_leaves_the_old_file);
  g_test_add_func("/draw/trace", test_trace);
  g_test_add_func("/draw/dark", test_dark);
  return g_test_run();
}
