/* Help, the version, and commands that make no sense. */
#include "bw-config.h"
#include "support/bw-test.h"

static void
test_version(void)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(NULL, BW_STRV("--version"));

  g_assert_cmpint(run->status, ==, 0);
  g_assert_cmpstr(run->out, ==, "blockwise-cli " BW_VERSION "\n");
  g_assert_cmpstr(run->err, ==, "");
}

static void
test_help(void)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(NULL, BW_STRV("--help"));

  g_assert_cmpint(run->status, ==, 0);
  bw_assert_contains(run->out, "Usage: blockwise-cli COMMAND");
  bw_assert_contains(run->out, "\n  learn ");
  g_assert_cmpstr(run->err, ==, "");
}

static void
test_help_of_learn(void)
{
  const char *const *options =
      BW_STRV("--format", "--learner", "--tokens", "--empty-word", "--encoding", "--output");
  g_autoptr(BwTestRun) run = bw_test_run_cli(NULL, BW_STRV("learn", "--help"));

  g_assert_cmpint(run->status, ==, 0);
  for (; *options != NULL; options++)
    bw_assert_contains(run->out, *options);
  for (BwLearner learner = 0; learner < BW_N_LEARNERS; learner++)
    bw_assert_contains(run->out, bw_learner_get_name(learner));
  for (BwDialect dialect = 0; dialect < BW_N_DIALECTS; dialect++)
    bw_assert_contains(run->out, bw_dialect_get_name(dialect));
}

static void
test_bad_usage(void)
{
  static const struct {
    const char *arguments[4];
    const char *message;
  } cases[] = {
      {{NULL}, "Usage:"},
      {{"teach"}, "no command “teach”"},
      {{"learn", "--colour"}, "--colour"},
      {{"learn", "--learner"}, "--learner"},
      {{"learn", "--learner", "clever"}, "--learner does not take “clever”"},
      {{"learn", "--format", "perl"}, "--format does not take “perl”"},
      {{"learn", "--encoding", "morse"}, "--encoding does not take “morse”"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestRun) run = bw_test_run_cli("a\n", cases[i].arguments);

    bw_assert_contains(run->err, cases[i].message);
    bw_assert_contains(run->err, "--help");
    g_assert_cmpstr(run->out, ==, "");
    g_assert_cmpint(run->status, ==, 2);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/usage/version", test_version);
  g_test_add_func("/usage/help", test_help);
  g_test_add_func("/usage/help-of-learn", test_help_of_learn);
  g_test_add_func("/usage/bad", test_bad_usage);
  return g_test_run();
}
