/* classify, hull, intersect and characteristic: the paper's examples, and what is refused. */
#include "support/bw-test.h"

static void
assert_prints(const char *const *arguments, const char *expected)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli("", arguments);

  g_assert_cmpint(run->status, ==, 0);
  g_assert_cmpstr(run->out, ==, expected);
}

static void
test_hull(void)
{
  g_autofree char *twenty = bw_test_repeat("(a|b)(c|d)", 20);

  assert_prints(BW_STRV("hull", "a|aa"), "a⁺\n");
  assert_prints(BW_STRV("hull", "a(aa)*"), "a⁺\n");
  assert_prints(BW_STRV("hull", "a*b*"), "λ|a⁺(λ|b⁺)|b⁺\n");
  assert_prints(BW_STRV("hull", "ab*a"), "a⁺(λ|b⁺a)\n");
  assert_prints(BW_STRV("hull", "a*aa"), "aa⁺\n");
  assert_prints(BW_STRV("hull", "∅"), "∅\n");
  assert_prints(BW_STRV("hull", "--format", "ere", "a|aa"), "^a+$\n");
  bw_assert_cli_says(BW_STRV("hull", "(ab)+"), 1, "any number of blocks");
  bw_assert_cli_says(BW_STRV("hull", "(a|b)*"), 1, "any number of blocks");
  bw_assert_cli_says(BW_STRV("hull", twenty), 1, "limit of 1000000 states");
  bw_assert_cli_says(BW_STRV("hull", "a^n b^n"), 1, "not known to be regular");
  bw_assert_cli_says(BW_STRV("hull", "ab)"), 1, "olumn 3");
  bw_assert_cli_says(BW_STRV("hull"), 2, "Give 1 expression");
}

static void
test_intersect(void)
{
  assert_prints(BW_STRV("intersect", "a⁺", "aa⁺"), "aa⁺\n");
  assert_prints(BW_STRV("intersect", "a³b⁺", "aa⁺b"), "a³b\n");
  assert_prints(BW_STRV("intersect", "a²", "a³"), "∅\n");
  assert_prints(BW_STRV("intersect", "--tokens", "up down+ | off", "on | up down"), "up down\n");
  bw_assert_cli_says(BW_STRV("intersect", "a", "a|aaa"), 1,
                     "Second expression: The language is not in SL");
  bw_assert_cli_says(BW_STRV("intersect", "a"), 2, "Give 2 expressions");
}

static void
test_characteristic(void)
{
  assert_prints(BW_STRV("characteristic", BW_EXAMPLE_1_CSLE),
                "ab\nabc\nabab\nababa\naab\nabb\nababb\n");
  assert_prints(BW_STRV("characteristic", "--learner", "periodic", "x³(x²)*"), "xxx\nxxxxx\n");
  assert_prints(BW_STRV("characteristic", "--learner", "plus", "a*"), "\na\naa\n");
  assert_prints(BW_STRV("characteristic", "∅"), "");
  bw_assert_cli_says(BW_STRV("characteristic", "x³(x²)*"), 1, "which adds xxxx");
  bw_assert_cli_says(BW_STRV("characteristic", "a\\u{A}"), 1, "line end");
  bw_assert_cli_says(BW_STRV("characteristic", "(a+b+){10000}"), 1, "256 MiB");
}

static void
test_classify(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_path(folder, "hull.dot");

  assert_prints(BW_STRV("classify", "(aa)*a"),
                "SL: no. From all its words, “sl” learns a⁺, which adds aa.\n"
                "SL′: yes. From all its words, “periodic” learns a(a²)* and adds none.\n"
                "SL″: no. From all its words, “plus” learns a⁺, which adds aa.\n"
                "1-unambiguous: no. At the start, a fits both position 1 and position 3.\n");
  bw_assert_cli_says(BW_STRV("classify", "ba*"), 0, "SL: yes");
  bw_assert_cli_says(BW_STRV("classify", "a(a|b)"), 0, "SL: no");
  bw_assert_cli_says(BW_STRV("classify", "(ab)+"), 0,
                     "SL′: no. Its words have any number of blocks");
  bw_assert_cli_says(BW_STRV("classify", "a{2,4}"), 0, "1-unambiguous: yes");
  bw_assert_cli_says(BW_STRV("classify", "xy(ab|ac)"), 0,
                     "After xy, the next a fits both position 3 and");
  assert_prints(BW_STRV("hull", "a(aa)*b", "--format", "dot", "-o", path), "");
  bw_assert_cli_says(BW_STRV("classify", path), 0, "SL″: yes");
  bw_assert_cli_says(BW_STRV("classify", path), 0, "1-unambiguous: does not apply");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/languages/hull", test_hull);
  g_test_add_func("/languages/intersect", test_intersect);
  g_test_add_func("/languages/characteristic", test_characteristic);
  g_test_add_func("/languages/classify", test_classify);
  return g_test_run();
}
