/* Deep trees, on a stack that no recursion on their depth would fit into. */
#include "core/bw-error.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-new-words.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

#include <pthread.h>

#define STACK_BYTES ((gsize)256 << 10)
#define DEPTH 100000

static void
test_chain(void)
{
  g_autofree char *word = bw_test_repeat("ab", DEPTH / 2);
  g_autofree char *longer = g_strconcat(word, "b", NULL);
  g_autofree char *new_word = g_strconcat(word, "bb", NULL);
  g_autofree char *expected = g_strconcat(word, "⁺", NULL);
  g_autoptr(BwAlignment) alignment = bw_test_align(BW_SYMBOLS_CHARACTERS, BW_STRV(word, longer));
  const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), BW_LEARNER_SL};
  g_autofree char *csle = bw_test_print(hypothesis, BW_DIALECT_CSLE);
  g_autoptr(BwWords) found = bw_find_new_words(alignment, hypothesis.learner, 1);
  g_autofree char *text = bw_word_to_text(bw_words_get(found, 0), hypothesis.tree->alphabet);

  g_assert_cmpuint(hypothesis.tree->n_states, ==, DEPTH + 1);
  g_assert_true(g_str_equal(csle, expected));
  g_assert_true(g_str_equal(text, new_word));
  g_assert_true(bw_test_accepts(hypothesis, new_word));
}

static void
assert_nests(BwHypothesis hypothesis, BwDialect dialect, const char *opening, const char *middle,
             const char *closing)
{
  g_autofree char *text = bw_test_print(hypothesis, dialect);
  g_autofree char *before = bw_test_repeat(opening, DEPTH / 2 - 1);
  g_autofree char *after = bw_test_repeat(closing, DEPTH / 2 - 1);
  g_autofree char *expected = g_strconcat(before, middle, after, NULL);

  g_assert_nonnull(strstr(text, expected));
}

/* The tree of ab, abab, ababab and so on, made by hand since those samples would fill gigabytes. */
static void
test_nested_choices(void)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autofree BwTreeNode *nodes = g_new0(BwTreeNode, DEPTH + 1);

  for (BwState state = 1; state <= DEPTH; state++)
    nodes[state] = (BwTreeNode){.symbol = state % 2 ? 'a' : 'b',
                                .parent = state - 1,
                                .shortest = 1,
                                .is_final = state % 2 == 0};

  g_autoptr(BwStartTree) tree = bw_start_tree_new(alphabet, nodes, DEPTH + 1, NULL);

  assert_nests((BwHypothesis){tree, BW_LEARNER_SL}, BW_DIALECT_CSLE, "ab(λ|", "ab", ")");

  g_autoptr(BwExpression) csle = bw_csle_new((BwHypothesis){tree, BW_LEARNER_SL});
  g_autoptr(GError) error = NULL;

  g_assert_null(bw_print_expression(csle, BW_DIALECT_SLE, &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_LIMIT);
}

static void *
run_tests(void *status)
{
  *(int *)status = g_test_run();
  return NULL;
}

int
main(int argc, char **argv)
{
  pthread_attr_t attributes;
  pthread_t thread;
  int status = EXIT_FAILURE;

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/depth/chain", test_chain);
  g_test_add_func("/depth/nested-choices", test_nested_choices);

  /* GLib's threads cannot be given a stack size. */
  g_assert_cmpint(pthread_attr_init(&attributes), ==, 0);
  g_assert_cmpint(pthread_attr_setstacksize(&attributes, STACK_BYTES), ==, 0);
  g_assert_cmpint(pthread_create(&thread, &attributes, run_tests, &status), ==, 0);
  pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
  return status;
}
