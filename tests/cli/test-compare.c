/* blockwise-cli compare as a shell sees it. */
#include "support/bw-test.h"

#include <json-glib/json-glib.h>

/* Each of @parts is in the JSON, once that is rid of its white space. */
static void
assert_json(const char *target, const char *words, const char *option, const char *const *parts)
{
  g_autoptr(BwTestRun) run =
      bw_test_run_cli("", BW_STRV("compare", target, "--format=json", "--words", words, option));
  g_autoptr(JsonNode) root = json_from_string(run->out, NULL);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpint(run->status, ==, 0);
  g_assert_nonnull(root);

  g_autofree char *json = g_strdelimit(json_to_string(root, FALSE), "\"", '\'');

  for (; *parts != NULL; parts++)
    bw_assert_contains(json, *parts);
}

static void
assert_says(const char *const *arguments, int status, const char *message)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli("", arguments);

  bw_assert_contains(run->err, message);
  g_assert_cmpint(run->status, ==, status);
  g_assert_cmpint(*run->out == '\0', ==, status != 0);
}

/* Fernau's Examples 6 and 7, and §6.1. */
static void
test_paper(void)
{
  assert_json("a^n b^n", "3", NULL,
              BW_STRV("'hypotheses':['ab','a⁺b⁺','a⁺b⁺']", "'verdict':'overgeneralized'",
                      "'surplus':['aab','abb','aaab','abbb',"));
  assert_json("(ab)^n", "3", NULL,
              BW_STRV("'hypotheses':['ab','ab(λ|ab)','ab(λ|ab(λ|ab))']", "'verdict':'incomplete'",
                      "'converges':false", "'missing':['abababab',"));
  assert_json("a(aa)*", "2", "--learner=sl",
              BW_STRV("'hypotheses':['a','a⁺']", "'verdict':'overgeneralized'", "'converges':true",
                      "'surplus':['aa','aaaa',"));
  assert_json("a(aa)*", "2", "--learner=periodic",
              BW_STRV("'hypotheses':['a','a(a²)*']", "'verdict':'identified'", "'converges':true",
                      "'missing':[],'tallies'"));
}

static void
test_json(void)
{
  assert_json("a*", "2", NULL,
              BW_STRV("'target':'a*','learner':'sl','words':['','a']", "'mind_changes':1",
                      "{'length':2,'right':0,'surplus':0,'missing':1}"));
  assert_json("go+ on", "2", "--tokens", BW_STRV("'words':['go on','go go on']"));
  assert_json("[a-z]+", "1", NULL, BW_STRV("{'length':20,'right':0,'surplus':0,'missing':null}"));
  assert_json("S -> SS | a", "2", NULL, BW_STRV("'verdict':'identified'", "'checked_up_to':"));
  assert_json("S -> Sa | b", "3", NULL, BW_STRV("'words':['b','ba','baa']"));
}

/* JSON-GLib would read the raw character back, but stricter parsers refuse it. */
static void
test_control_characters(void)
{
  g_autoptr(BwTestRun) run =
      bw_test_run_cli("", BW_STRV("compare", "\\u{1F}\\u{1}\\n\"", "--words=1", "--format=json"));

  bw_assert_contains(run->out, "\"\\u001f\\u0001\\n\\\"\"");
}

static void
test_awkward_letters(void)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli("", BW_STRV("compare", "\\λ|字|\\(\\)|a\\ "));

  bw_assert_contains(run->out, "\n1  \\λ    *");
  bw_assert_contains(run->out, "\n2  字    *");
  bw_assert_contains(run->out, "\n3  ()    *");
  bw_assert_contains(run->out, "\n4  a\\    *");
}

static void
test_text(void)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli("", BW_STRV("compare", "a^n b^n", "--words=3"));
  g_autoptr(BwTestRun) bounded =
      bw_test_run_cli("", BW_STRV("compare", "S -> SS | a | λ", "--words=30"));

  bw_assert_contains(run->out, "1  ab      *  ab\n2  aabb    *  a⁺b⁺\n3  aaabbb     a⁺b⁺\n");
  bw_assert_contains(
      run->out, "Overgeneralized\nUnchanged since word 2. It accepts every word given, and words "
                "outside the target. The learner converges, but too far.\nSurplus: aab, abb, ");
  bw_assert_contains(run->out, "\nperiodic  Overgeneralized  1        a⁺b⁺\n");
  bw_assert_contains(bounded->out, "\n1   λ ");
  bw_assert_contains(bounded->out, "\n30  a²⁹ ");
  bw_assert_contains(bounded->out, "Missing: none up to length ");
}

static void
test_awkward_targets(void)
{
  assert_says(BW_STRV("compare", "a|aa"), 0, "only 2 words");
  assert_says(BW_STRV("compare", "∅"), 1, "empty language");
  assert_says(BW_STRV("compare", "S -> aS"), 1, "empty language");
  assert_says(BW_STRV("compare", "a^n b^m : n > m, m > n"), 1, "word");
  assert_says(BW_STRV("compare", "a^(2^n)", "--words=1000"), 1, "Only 24 of 1000 words");
  assert_says(BW_STRV("compare", "a+", "--words=100000", "--format=json"), 1, "limit of 256 MiB");
  assert_says(BW_STRV("compare", "a+", "--words=100001"), 1, "limit of 100000");
  assert_says(BW_STRV("compare", "(a|b|c)+", "--words=100000", "--format=json"), 1,
              "limit of 20 million states");
}

static void
test_mistakes(void)
{
  assert_says(BW_STRV("compare", "é字)b"), 1, "Column 3: ");
  assert_says(BW_STRV("compare", "é字)b"), 1, "\n  é字)b\n     ^\n");
  assert_says(BW_STRV("compare", "a\xff"), 1, "UTF-8");
  assert_says(BW_STRV("compare"), 2, "one target");
  assert_says(BW_STRV("compare", "a^n", "b^n"), 2, "one target");
  assert_says(BW_STRV("compare", "a", "--words=0"), 2, "--words");
  assert_says(BW_STRV("compare", "a", "--shuffle=x"), 2, "--shuffle");
  assert_says(BW_STRV("compare", "a", "--format=ere"), 2, "--format");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compare/paper", test_paper);
  g_test_add_func("/compare/json", test_json);
  g_test_add_func("/compare/control-characters", test_control_characters);
  g_test_add_func("/compare/awkward-letters", test_awkward_letters);
  g_test_add_func("/compare/text", test_text);
  g_test_add_func("/compare/awkward-targets", test_awkward_targets);
  g_test_add_func("/compare/mistakes", test_mistakes);
  return g_test_run();
}
