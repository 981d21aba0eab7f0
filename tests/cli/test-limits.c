/* Large input: at a limit and just past it, and far wider or deeper than usual. */
#include "core/bw-limits.h"
#include "support/bw-test.h"

#define N_SYMBOLS 50000U

/* One word, whose tree has @n_states. */
static char *
make_chain(guint n_states)
{
  char *word = bw_test_repeat("ab", n_states / 2);

  word[n_states - 1] = '\0';
  return word;
}

static void
assert_bound(const char *within, const char *const *command, const char *beyond,
             const char *const *command_beyond, const char *message)
{
  g_autoptr(BwTestRun) taken = bw_test_run_cli(within, command);
  g_autoptr(BwTestRun) refused = bw_test_run_cli(beyond, command_beyond);

  g_assert_cmpstr(taken->err, ==, "");
  g_assert_cmpint(taken->status, ==, 0);
  bw_assert_contains(refused->err, message);
  g_assert_cmpstr(refused->out, ==, "");
  g_assert_cmpint(refused->status, ==, 1);
}

static void
assert_most_states(guint most, const char *const *command, const char *message)
{
  g_autofree char *within = make_chain(most);
  g_autofree char *beyond = make_chain(most + 1);

  assert_bound(within, command, beyond, command, message);
}

static void
test_automaton(void)
{
  assert_most_states(BW_MAX_AUTOMATON_STATES, BW_STRV("learn", "-f", "dot", "-o", "/dev/null"),
                     "limit of 1000000 states");
}

static void
test_layout(void)
{
  assert_most_states(BW_MAX_GRAPH_STATES, BW_STRV("draw", "--minimal", "-o", "-"), "only 500");
}

static void
test_nesting(void)
{
  g_autofree char *opening = bw_test_repeat("(", BW_MAX_NESTING);
  g_autofree char *closing = bw_test_repeat(")", BW_MAX_NESTING);
  g_autofree char *within = g_strconcat(opening, "a", closing, NULL);
  g_autofree char *beyond = g_strconcat("(", within, ")", NULL);

  assert_bound(NULL, BW_STRV("hull", within), NULL, BW_STRV("hull", beyond), "limit of 1000");
}

static void
test_deep_word(void)
{
  g_autofree char *word = make_chain(2000001);
  g_autoptr(BwTestRun) run = bw_test_run_cli(word, BW_STRV("learn"));

  g_assert_true(g_str_equal(g_strchomp(run->out), word));
}

/* With so many states, the command also builds its tree on a second thread, in several batches. */
static void
test_wide_alphabet(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(GString) samples = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new(NULL);

  for (guint i = 0; i < N_SYMBOLS; i++) {
    g_string_append_printf(samples, "t%05u a b c d e f g h i j k\n", N_SYMBOLS - 1 - i);
    g_string_append_printf(expected, "%st%05u a b c d e f g h i j k", i > 0 ? "|" : "", i);
  }

  const char *rejects = bw_test_folder_write(
      folder, "rejects", "t40000 a b c d e f g h i j k\nt40001 a\nunknown\nk\n");
  g_autoptr(BwTestRun) run =
      bw_test_run_cli(samples->str, BW_STRV("learn", "--tokens", "--reject", rejects));
  g_autoptr(BwTestRun) spoiled =
      bw_test_run_cli(g_string_append(samples, "\xff\n")->str, BW_STRV("learn", "--tokens"));

  g_assert_true(g_str_equal(g_strchomp(run->out), expected->str));
  g_assert_cmpstr(run->err, ==,
                  "blockwise-cli: The rejected word “t40000 a b c d e f g h i j k” matches\n");
  bw_assert_contains(spoiled->err, "Line 50001");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/limits/automaton", test_automaton);
  g_test_add_func("/limits/layout", test_layout);
  g_test_add_func("/limits/nesting", test_nesting);
  g_test_add_func("/limits/deep-word", test_deep_word);
  g_test_add_func("/limits/wide-alphabet", test_wide_alphabet);
  return g_test_run();
}
