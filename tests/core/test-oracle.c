/* The core beside the oracle, on all small samples and on seeded larger ones. */
#include "core/learn/bw-new-words.h"
#include "support/bw-test.h"

#define SEED 2009
#define ROUNDS 300

static void
check_state(const BwStartTree *tree, const BwOracleState *expected)
{
  const BwTreeNode *node = &tree->nodes[expected->number];
  guint n_children = 0;

  g_assert_cmpint(node->is_final, ==, expected->is_final);
  g_assert_cmpuint(node->parent, ==, expected->parent);
  BW_FOR_EACH_CHILD (child, tree, expected->number) {
    g_assert_cmpuint(n_children, <, expected->children->len);

    const BwOracleState *expected_child = expected->children->pdata[n_children++];

    g_assert_cmpuint(child, ==, expected_child->number);
    g_assert_cmpuint(tree->nodes[child].symbol, ==,
                     bw_alphabet_lookup(tree->alphabet, expected_child->letter));
  }
  g_assert_cmpuint(n_children, ==, expected->children->len);
}

static void
check_spectrum(BwSpectrum spectrum, const GArray *lengths)
{
  guint n_seen = 0;

  for (guint i = 0; i < spectrum.n_lines; i++) {
    const BwSpectrumLine line = spectrum.lines[i];

    g_assert_true(i == 0 || spectrum.lines[i - 1].length < line.length);
    g_assert_cmpuint(line.count, >, 0);
    g_assert_cmpuint(n_seen + line.count, <=, lengths->len);
    for (guint copy = 0; copy < line.count; copy++)
      g_assert_cmpuint(line.length, ==, g_array_index(lengths, guint, n_seen++));
  }
  g_assert_cmpuint(n_seen, ==, lengths->len);
}

static void
check_alignment(const BwAlignment *alignment, const BwOracle *oracle, const BwTestWords *samples)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);

  g_assert_cmpuint(tree->n_states, ==, oracle->states->len);
  for (BwState state = 0; state < tree->n_states; state++) {
    const BwOracleState *expected = oracle->states->pdata[state];

    check_state(tree, expected);
    check_spectrum(bw_alignment_get_spectrum(alignment, state), expected->lengths);
  }
  for (guint i = 0; i < samples->len; i++) {
    BwTrace trace = bw_oracle_trace(oracle, BW_LEARNER_SL, samples->pdata[i]);

    g_assert_cmpuint(bw_alignment_get_last_state(alignment, i), ==, trace.state);
    for (; trace.block > 0; trace.state = tree->nodes[trace.state].parent)
      g_assert_cmpuint(bw_alignment_get_state(alignment, i, --trace.block), ==, trace.state);
  }
}

static void
check_hypothesis(BwHypothesis hypothesis, const BwOracle *oracle, const BwTestWords *probes)
{
  g_autofree char *csle = bw_test_print(hypothesis, BW_DIALECT_CSLE);
  g_autofree char *expected_csle = bw_oracle_print_csle(oracle, hypothesis.learner);

  g_assert_cmpstr(csle, ==, expected_csle);
  for (guint i = 0; i < probes->len; i++) {
    const BwTrace trace = bw_test_trace(hypothesis, probes->pdata[i]);
    const BwTrace expected = bw_oracle_trace(oracle, hypothesis.learner, probes->pdata[i]);

    if (trace.outcome != expected.outcome || trace.state != expected.state ||
        trace.block != expected.block)
      g_error("%s traces “%s” unlike the oracle", csle, (const char *)probes->pdata[i]);
  }
}

static void
check_samples(BwSymbolKind kind, const BwTestWords *samples, const BwTestWords *probes)
{
  g_autoptr(BwAlignment) alignment = bw_test_align(kind, bw_test_strv(samples));
  g_autoptr(BwOracle) oracle = bw_oracle_new(kind, bw_test_strv(samples));

  check_alignment(alignment, oracle, samples);
  for (BwLearner learner = 0; learner < BW_TEST_N_RULES; learner++)
    check_hypothesis((BwHypothesis){bw_alignment_get_tree(alignment), learner}, oracle, probes);
}

static void
check_all_subsets(const BwTestWords *words, const BwTestWords *probes)
{
  for (guint subset = 0; subset < 1U << words->len; subset++) {
    g_autoptr(BwTestWords) samples = bw_test_words_new(NULL);

    for (guint i = 0; i < words->len; i++) {
      if (subset >> i & 1)
        g_ptr_array_add(samples, g_strdup(words->pdata[i]));
    }
    check_samples(BW_SYMBOLS_CHARACTERS, samples, probes);
  }
}

static void
test_all_spectra(void)
{
  g_autoptr(BwTestWords) words = bw_test_all_words("a", 8);
  g_autoptr(BwTestWords) probes = bw_test_all_words("a", 17);

  check_all_subsets(words, probes);
}

static void
test_all_sets_of_short_words(void)
{
  g_autoptr(BwTestWords) words = bw_test_all_words("ab", 2);
  g_autoptr(BwTestWords) probes = bw_test_all_words("ab", 4);

  check_all_subsets(words, probes);
}

/* In every order too, which decides how the builder lays out its nodes. */
static void
test_all_triples(void)
{
  g_autoptr(BwTestWords) words = bw_test_all_words("ab", 3);
  const guint n = words->len;

  for (guint i = 0; i < n * n * n; i++) {
    g_autoptr(BwTestWords) samples = bw_test_words_new(
        BW_STRV(words->pdata[i % n], words->pdata[i / n % n], words->pdata[i / n / n]));

    check_samples(BW_SYMBOLS_CHARACTERS, samples, samples);
  }
}

static void
test_seeded(gconstpointer data)
{
  const BwTestShape *shape = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, shape);
    g_autoptr(BwTestWords) probes = bw_test_random_words(random, shape);

    check_samples(shape->kind, samples, probes);
  }
}

/* Enough branches to make the builder's hash table grow several times. */
static void
test_wide_tree(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(BwTestWords) samples = bw_test_all_words("abcdefghij", 4);
  g_autoptr(BwTestWords) probes = bw_test_all_words("ajk", 5);

  bw_test_shuffle(random, samples);
  check_samples(BW_SYMBOLS_CHARACTERS, samples, probes);
}

/* @candidates are all words up to some length, in order. Returns how many of them were new. */
static guint
check_new_words(const BwTestWords *samples, BwLearner learner, const BwTestWords *candidates,
                guint wanted)
{
  g_autoptr(BwAlignment) alignment = bw_test_align(BW_SYMBOLS_CHARACTERS, bw_test_strv(samples));
  g_autoptr(BwOracle) oracle = bw_oracle_new(BW_SYMBOLS_CHARACTERS, bw_test_strv(samples));
  g_autoptr(BwWords) found = bw_find_new_words(alignment, learner, wanted);
  g_autofree char *csle = bw_oracle_print_csle(oracle, learner);
  const gboolean is_infinite = strstr(csle, "⁺") != NULL || strchr(csle, '*') != NULL;
  guint n_compared = 0;

  g_assert_cmpuint(bw_words_get_count(found), ==, is_infinite ? wanted : 0);
  for (guint i = 0; i < candidates->len && n_compared < wanted; i++) {
    const char *word = candidates->pdata[i];

    if (bw_oracle_accepts(oracle, learner, word) && !g_strv_contains(bw_test_strv(samples), word)) {
      g_autofree char *text = bw_word_to_text(bw_words_get(found, n_compared++),
                                              bw_alignment_get_tree(alignment)->alphabet);

      g_assert_cmpstr(text, ==, word);
    }
  }
  return n_compared;
}

static void
test_new_words(void)
{
  const BwTestShape shape = {BW_STRV("a", "b", "c"), BW_SYMBOLS_CHARACTERS, 14, 2, 3};
  const BwTestShape binary = {BW_STRV("a", "b"), BW_SYMBOLS_CHARACTERS, 14, 4, 3};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(BwTestWords) candidates = bw_test_all_words("abc", 6);
  g_autoptr(BwTestWords) binary_candidates = bw_test_all_words("ab", 9);
  guint n_compared = 0;

  for (guint round = 0; round < ROUNDS / 2; round++) {
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, round % 2 ? &shape : &binary);

    n_compared += check_new_words(samples, round % BW_TEST_N_RULES,
                                  round % 2 ? candidates : binary_candidates, round % 25);
  }
  g_assert_cmpuint(n_compared, >, ROUNDS);
}

static void
test_new_words_of_tokens(void)
{
  const char *const *expected = BW_STRV("no no no", "yes no no", "yes yes no", "no no no no");
  g_autoptr(BwAlignment) alignment =
      bw_test_align(BW_SYMBOLS_TOKENS, BW_STRV("yes no", "yes yes no no", "no no", "no"));
  g_autoptr(BwWords) found = bw_find_new_words(alignment, BW_LEARNER_SL, 4);

  g_assert_cmpuint(bw_words_get_count(found), ==, 4);
  for (guint i = 0; i < 4; i++) {
    g_autofree char *text =
        bw_word_to_text(bw_words_get(found, i), bw_alignment_get_tree(alignment)->alphabet);

    g_assert_cmpstr(text, ==, expected[i]);
  }
}

int
main(int argc, char **argv)
{
  const BwTestShape binary = {BW_STRV("a", "b"), BW_SYMBOLS_CHARACTERS, 20, 5, 4};
  const BwTestShape long_blocks = {BW_STRV("a", "b"), BW_SYMBOLS_CHARACTERS, 8, 2, 30};
  const BwTestShape unicode = {BW_STRV("𝄞", "z", "é", "語", "Z"), BW_SYMBOLS_CHARACTERS, 20, 3, 3};
  const BwTestShape tokens = {BW_STRV("to", "tö", "t", "top", "To"), BW_SYMBOLS_TOKENS, 20, 3, 4};

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/oracle/exhaustive/spectra", test_all_spectra);
  g_test_add_func("/oracle/exhaustive/sets-of-short-words", test_all_sets_of_short_words);
  g_test_add_func("/oracle/exhaustive/triples", test_all_triples);
  g_test_add_data_func("/oracle/seeded/binary", &binary, test_seeded);
  g_test_add_data_func("/oracle/seeded/long-blocks", &long_blocks, test_seeded);
  g_test_add_data_func("/oracle/seeded/unicode", &unicode, test_seeded);
  g_test_add_data_func("/oracle/seeded/tokens", &tokens, test_seeded);
  g_test_add_func("/oracle/wide-tree", test_wide_tree);
  g_test_add_func("/oracle/new-words/seeded", test_new_words);
  g_test_add_func("/oracle/new-words/tokens", test_new_words_of_tokens);
  return g_test_run();
}
