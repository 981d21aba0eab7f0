/* The man pages and the bash completion know every command and option that --help lists. */
#include "support/bw-test.h"

#define COMMAND "^  ([a-z]+)  "
#define LONG_OPTION "^  (?:-., )?(--[a-z-]+)"
#define SHORT_OPTION "^  (-.), "

/* The first group of each match; there must be one. */
static GStrv
find_all(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GStrvBuilder) found = g_strv_builder_new();

  g_assert_true(g_regex_match(regex, text, 0, &match));
  do {
    g_autofree char *group = g_match_info_fetch(match, 1);

    g_strv_builder_add(found, group);
  } while (g_match_info_next(match, NULL));
  return g_strv_builder_end(found);
}

static void
assert_names_all(const char *text, const char *pattern, const char *help)
{
  g_auto(GStrv) names = find_all(pattern, help);

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *word = g_strdup_printf("(?<![\\w-])%s(?![\\w-])", *name);

    if (!g_regex_match_simple(word, text, 0, 0))
      g_error("“%s” is missing from data/man or data/completion:\n%s", *name, text);
  }
}

static char *
get_output(const char *const *command)
{
  g_autoptr(BwTestRun) run = bw_test_run(NULL, command);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpint(run->status, ==, 0);
  return g_steal_pointer(&run->out);
}

/* @command may be NULL. */
static char *
get_help(const char *program, const char *command)
{
  const char *path = g_test_get_filename(G_TEST_BUILT, "../src", program, NULL);

  return get_output(command != NULL ? BW_STRV(path, command, "--help") : BW_STRV(path, "--help"));
}

/* As plain text. Any warning of groff's fails the test. */
static char *
read_man_page(const char *name)
{
  return get_output(BW_STRV("groff", "-man", "-Tascii", "-ww", "-rHY=0", "-P-cbou",
                            g_test_get_filename(G_TEST_DIST, "../data/man", name, NULL)));
}

/* What bash offers, a choice a line, for the last of @words, which spaces separate. */
static char *
complete(const char *program, const char *words)
{
  const char *script = "source \"$1\"; IFS=' ' read -ra COMP_WORDS <<<\"$2 $3.\";"
                       "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMP_WORDS[-1]=${COMP_WORDS[-1]%.};"
                       "function=$(complete -p \"${1##*/}\" | sed 's/.*-F //; s/ .*//');"
                       "$function \"$2\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"
                       "printf '%s\\n' \"${COMPREPLY[@]}\"";

  return get_output(BW_STRV("bash", "-c", script, "bash",
                            g_test_get_filename(G_TEST_DIST, "../data/completion", program, NULL),
                            g_test_get_filename(G_TEST_BUILT, "../src", program, NULL), words));
}

static void
test_man_pages(void)
{
  if (!bw_test_require_program("groff"))
    return;

  g_autofree char *window_page = read_man_page("blockwise.1");
  g_autofree char *window_help = get_help("blockwise", NULL);
  g_autofree char *page = read_man_page("blockwise-cli.1");
  g_autofree char *usage = get_help("blockwise-cli", NULL);
  g_auto(GStrv) commands = find_all(COMMAND, usage);

  assert_names_all(window_page, LONG_OPTION, window_help);
  assert_names_all(page, COMMAND, usage);
  assert_names_all(page, LONG_OPTION, usage);
  for (char **command = commands; *command != NULL; command++) {
    g_autofree char *help = get_help("blockwise-cli", *command);

    assert_names_all(page, LONG_OPTION, help);
    assert_names_all(page, SHORT_OPTION, help);
  }
}

static void
test_completion(void)
{
  g_autofree char *window_options = complete("blockwise", "--");
  g_autofree char *window_help = get_help("blockwise", NULL);
  g_autofree char *first_words = complete("blockwise-cli", "");
  g_autofree char *usage = get_help("blockwise-cli", NULL);
  g_auto(GStrv) commands = find_all(COMMAND, usage);

  assert_names_all(window_options, LONG_OPTION, window_help);
  assert_names_all(first_words, COMMAND, usage);
  assert_names_all(first_words, LONG_OPTION, usage);
  for (char **command = commands; *command != NULL; command++) {
    g_autofree char *help = get_help("blockwise-cli", *command);
    g_autofree char *words = g_strconcat(*command, " --", NULL);
    g_autofree char *options = complete("blockwise-cli", words);

    assert_names_all(options, LONG_OPTION, help);
  }
}

static void
test_completed_values(void)
{
  static const char *const cases[][2] = {
      {"learn --format j", "javascript\njff\njson\n"},
      {"compare -f ", "text\njson\n"},
      {"dtd --format =", "dtd\nrng\nxsd\n"},
      {"draw --stage = l", "lattice\nlengths\n"},
      {"learn --reject ", "\n"},
  };
  g_autofree char *learners = complete("blockwise-cli", "learn --learner ");
  g_autofree char *formats = complete("blockwise-cli", "learn --format ");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *values = complete("blockwise-cli", cases[i][0]);

    g_assert_cmpstr(values, ==, cases[i][1]);
  }
  for (BwLearner learner = 0; learner < BW_N_LEARNERS; learner++)
    bw_assert_contains(learners, bw_learner_get_name(learner));
  for (BwDialect dialect = 0; dialect < BW_N_DIALECTS; dialect++)
    bw_assert_contains(formats, bw_dialect_get_name(dialect));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/help/man-pages", test_man_pages);
  g_test_add_func("/help/completion", test_completion);
  g_test_add_func("/help/completed-values", test_completed_values);
  return g_test_run();
}
