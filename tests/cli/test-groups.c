/* --learner groups and --group: what is written, and what is refused. */
#include "support/bw-test.h"

#define LEARN(...) BW_STRV("learn", "--learner", "groups", __VA_ARGS__)

static void
test_cases(void)
{
  const struct {
    const char *samples;
    const char *const *arguments;
    int status;
    const char *part;
  } cases[] = {
      {"2024-01-05\n1999-12-31\n", LEARN("-f", "ere"), 0, "^[0-9]{4}-[0-9]{2}-[0-9]{2}$\n"},
      {"#ff00a1\n#123456\n", LEARN("-f", "ere", "--group", "[0-9a-f]"), 0, "^#[0-9a-f]{6}$\n"},
      {"abc\n", LEARN("-f", "ere", "--group", "[ab]", "--group", "[b-e]"), 0, "[ab]{2}[c-e]"},
      {"Éя\n", LEARN("--group", "[a-f]"), 0, "\\p{Lu}[\\p{Ll}--[a-f]]\n"},
      {"я\n", LEARN("-f", "pcre", "--group", "[a-f]"), 0, "[g-zµ"},
      {"7\n", LEARN("-f", "dot"), 0, "s0 -> s1 [label=\"[0-9]\"]"},
      {"7\n", LEARN("-f", "json"), 0, "\"[0-9]\""},
      {"7\n", LEARN("-f", "jff"), 0, "<to>1</to><read>3</read>"},
      {"я\n", LEARN("-f", "jff"), 1, "cannot hold the symbol “\\p{Ll}”"},
      {"a\n", LEARN("--group", "[az-a]"), 2, "Column 3: The range runs backwards"},
      {"a\n", LEARN("--group", "a-z"), 2, "Column 1: Expected a group in brackets"},
      {"a\n", LEARN("--group", "[a-z]", "--group", "[bc]"), 2, "Earlier groups have all letters"},
      {"a\n", LEARN("--tokens"), 2, "cannot take --tokens"},
      {"a\n", BW_STRV("learn", "--group", "[ab]"), 2, "needs --learner groups"},
      {"", BW_STRV("compare", "-l", "groups", "a+"), 1, "not a target"},
      {"", BW_STRV("draw", "-l", "groups", "--target", "a+", "-o", "-"), 1, "not a target"},
      {"", BW_STRV("characteristic", "-l", "groups", "a+"), 2, "does not take “groups”"},
      {"Ab12\n", BW_STRV("draw", "-l", "groups", "-s", "poster", "-o", "-"), 0, "</svg>"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestRun) run = bw_test_run_cli(cases[i].samples, cases[i].arguments);

    bw_assert_contains(cases[i].status == 0 ? run->out : run->err, cases[i].part);
    g_assert_cmpint(run->status, ==, cases[i].status);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/groups/cases", test_cases);
  return g_test_run();
}
