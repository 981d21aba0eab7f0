/* query: what it prints, what it writes for other programs, and what it refuses. */
#include "support/bw-test.h"

#include <json-glib/json-glib.h>

static void
test_text(void)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli("", BW_STRV("query", "(ba)*", "--commute", "ab"));

  bw_assert_contains(run->out, "Learned a DFA of 3 states");
  g_assert_true(
      g_str_has_suffix(run->out, "\n→* 0: a → 1, b → 2\n   1: a → 2, b → 0\n   2: a → 2, b → 2\n"));
  bw_assert_cli_says(BW_STRV("query", "∅"), 0,
                     "1 state with 1 membership query and 1 equivalence query.");
  bw_assert_cli_says(BW_STRV("query", "--tokens", "(up down)*", "--commute", "up down"), 0,
                     "0: down → 1, up → 2");
}

static void
test_dialogue(void)
{
  bw_assert_cli_says(BW_STRV("query", "--dialogue", "(ab)*"), 0, "Is λ in the language? Yes.\n");
  bw_assert_cli_says(BW_STRV("query", "--dialogue", "(ab)*", "--commute", "ab"), 0,
                     "The filter answers no to ba");
  bw_assert_cli_says(BW_STRV("query", "--dialogue", "(ab)*", "--commute", "ab"), 0,
                     "accepts bb, a wrong trace");
  bw_assert_cli_says(BW_STRV("query", "--dialogue", "(axb)*", "--commute", "ab"), 0,
                     "another spelling");
  bw_assert_cli_says(BW_STRV("query", "--dialogue", "aaa", "--counterexamples", "angluin"), 0,
                     "not consistent: the rows of λ and");
}

static void
assert_json_states(const char *target, const char *cliques, int n_states)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(
      "", BW_STRV("query", target, "--commute", cliques, "--dialogue", "-f", "json"));
  g_autoptr(JsonNode) root = json_from_string(run->out, NULL);
  JsonObject *object = json_node_get_object(root);

  g_assert_cmpint(json_object_get_int_member(object, "states"), ==, n_states);
  g_assert_cmpint(json_object_get_int_member(object, "membership_queries"), >, n_states);
  g_assert_cmpint(json_object_get_int_member(object, "equivalence_queries"), <=, n_states);
  bw_assert_contains(run->err, "right? Yes.");
}

static void
test_files(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  assert_json_states("ax(axb)*", "ab", 8);
  for (const char *const *name = BW_STRV("a.dot", "a.jff"); *name != NULL; name++) {
    const char *path = bw_test_folder_path(folder, *name);

    bw_assert_cli_says(BW_STRV("query", "ax(axb)*", "--commute", "ab", "-f", *name + 2, "-o", path),
                       0, "");
    assert_json_states(path, "", 8);
    bw_assert_cli_says(BW_STRV("query", path, "--commute", "ab"), 1,
                       "a target that is an expression");
  }
}

static void
test_refusals(void)
{
  bw_assert_cli_says(BW_STRV("query", "a*b*", "--commute", "ab"), 1, "Column 3: Not isolating");
  bw_assert_cli_says(BW_STRV("query", "(ab)*a", "--commute", "ab"), 1, "\n  (ab)*a\n       ^");
  bw_assert_cli_says(BW_STRV("query", "abc", "--commute", "ab,bc"), 1, "“b” is in two cliques");
  bw_assert_cli_says(BW_STRV("query", "abc", "--commute", "ab", "--commute", "bc"), 1,
                     "two cliques");
  bw_assert_cli_says(BW_STRV("query", "ab", "--commute", "a,b"), 1, "two letters or more");
  bw_assert_cli_says(BW_STRV("query", "ab", "--commute", "a\xff"), 1, "not UTF-8");
  bw_assert_cli_says(BW_STRV("query", "a^n b^n"), 1, "needs a regular language");
  bw_assert_cli_says(BW_STRV("query", "a", "--counterexamples", "all"), 2, "--counterexamples");
  bw_assert_cli_says(BW_STRV("query", "a", "--format", "svg"), 2, "--format");
  bw_assert_cli_says(BW_STRV("query"), 2, "Give one target");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/query/text", test_text);
  g_test_add_func("/query/dialogue", test_dialogue);
  g_test_add_func("/query/files", test_files);
  g_test_add_func("/query/refusals", test_refusals);
  return g_test_run();
}
