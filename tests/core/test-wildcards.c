/* The learner with wildcards, against the paper and against a plain one that tries all pairs. */
#include "core/bw-error.h"
#include "core/learn/bw-growth.h"
#include "core/learn/bw-new-words.h"
#include "core/target/bw-comparison.h"
#include "support/bw-test-learn.h"
#include "support/bw-test-words.h"
#include "support/bw-test.h"

#define N_ROUNDS 600

static char *
learn(const char *const *samples, BwLearner learner)
{
  return bw_test_learn(BW_SYMBOLS_CHARACTERS, samples, learner, BW_DIALECT_CSLE);
}

static BwAlignment *
align(const char *const *samples)
{
  return bw_test_align_for(BW_SYMBOLS_CHARACTERS, samples, BW_LEARNER_WILDCARD);
}

static void
test_examples(void)
{
  g_autofree char *first = learn(BW_STRV("ababb", "aabb", "ababa", "abc"), BW_LEARNER_WILDCARD);
  g_autofree char *second = learn(BW_STRV("ab", "ac", "bc"), BW_LEARNER_WILDCARD);

  g_assert_cmpstr(first, ==, "a⁺b⁺(λ|a(λ|b⁺(λ|a))|c(λ|b⁺(λ|a)))");
  g_assert_cmpstr(second, ==, "a(b|c)|bc");
}

/* The one block where the letters differ, or -1. */
static int
find_match(BwWord a, BwWord b)
{
  int place = -1;

  for (gsize i = 0; i < MIN(a.n_blocks, b.n_blocks); i++) {
    if (a.blocks[i].symbol != b.blocks[i].symbol && place >= 0)
      return -1;
    if (a.blocks[i].symbol != b.blocks[i].symbol)
      place = (int)i;
  }
  return place;
}

static void
spell_copies(BwWord word, gsize place, const BwStartTree *tree, GStrvBuilder *words)
{
  g_autofree BwBlock *blocks = g_memdup2(word.blocks, word.n_blocks * sizeof(BwBlock));

  for (guint i = 0; i < tree->letters->len; i++) {
    const BwSymbol letter = blocks[place].symbol = g_array_index(tree->letters, BwSymbol, i);
    g_autofree char *text = bw_word_to_text((BwWord){blocks, word.n_blocks}, tree->alphabet);

    if ((place == 0 || blocks[place - 1].symbol != letter) &&
        (place + 1 == word.n_blocks || blocks[place + 1].symbol != letter))
      g_strv_builder_add(words, text);
  }
}

/* Spells all words out, and checks the marked blocks on the way. */
static GStrv
expand(const char *const *texts, const BwAlignment *alignment)
{
  const BwWords *samples = bw_alignment_get_samples(alignment);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (guint i = 0; i < bw_words_get_count(samples); i++) {
    const BwWord word = bw_words_get(samples, i);

    g_strv_builder_add(words, texts[i]);
    for (gsize place = 0; place < word.n_blocks; place++) {
      gboolean matches = FALSE;

      for (guint j = 0; j < bw_words_get_count(samples); j++)
        matches |= find_match(word, bw_words_get(samples, j)) == (int)place;
      g_assert_cmpint(bw_alignment_is_wildcard(alignment, i, place), ==, matches);
      if (matches)
        spell_copies(word, place, bw_alignment_get_tree(alignment), words);
    }
  }
  return g_strv_builder_end(words);
}

static void
assert_same_lengths(BwSpectrum found, BwSpectrum expected)
{
  g_assert_cmpuint(found.n_lines, ==, expected.n_lines);
  for (guint i = 0; i < found.n_lines; i++)
    g_assert_cmpuint(found.lines[i].length, ==, expected.lines[i].length);
}

static void
test_all_pairs(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(62);

  for (int round = 0; round < N_ROUNDS; round++) {
    const BwTestShape shape = {BW_STRV("a", "b", "c", "d"), BW_SYMBOLS_CHARACTERS, 2 + round % 20,
                               2 + round % 7, 1 + round % 3};
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, &shape);
    g_autoptr(BwAlignment) found = align(bw_test_strv(samples));
    g_auto(GStrv) words = expand(bw_test_strv(samples), found);
    g_autoptr(BwAlignment) plain = bw_test_align(BW_SYMBOLS_CHARACTERS, (const char *const *)words);
    g_autofree char *csle = learn(bw_test_strv(samples), BW_LEARNER_WILDCARD);
    g_autofree char *expected = learn((const char *const *)words, BW_LEARNER_SL);

    g_assert_cmpstr(csle, ==, expected);
    for (BwState state = 0; state < bw_alignment_get_tree(plain)->n_states; state++)
      assert_same_lengths(bw_alignment_get_spectrum(found, state),
                          bw_alignment_get_spectrum(plain, state));
  }
}

static void
test_new_words(void)
{
  g_autoptr(BwAlignment) alignment = align(BW_STRV("", "ab", "ac", "d"));
  g_autoptr(BwWords) words = bw_find_new_words(alignment, BW_LEARNER_WILDCARD, 1);
  g_autofree char *first =
      bw_word_to_text(bw_words_get(words, 0), bw_alignment_get_tree(alignment)->alphabet);

  g_assert_cmpstr(first, ==, "a");
}

/* (a⁺|c⁺) is no arc: a loop on a shared state would let the letters mix. */
static void
test_loops_are_not_shared(void)
{
  g_autoptr(BwAlignment) alignment = align(BW_STRV("a", "aa", "c"));

  g_assert_true(bw_start_tree_shows(bw_alignment_get_tree(alignment), 2));
}

static BwCourse *
new_course(const char *text, guint n_words)
{
  g_autoptr(BwTarget) target = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, NULL, NULL);

  return bw_course_new(target, (BwOrder){TRUE, 5}, n_words, NULL);
}

static void
test_history(void)
{
  for (const char *const *text = BW_STRV("a+b+c*", "(a|b|c)*", "a+(b|c)d+|e+"); *text; text++) {
    g_autoptr(BwCourse) course = new_course(*text, 60);
    g_autoptr(GArray) history = bw_course_follow(course, BW_LEARNER_WILDCARD, 60, NULL, NULL, NULL);
    g_autofree char *before = NULL;

    for (guint i = 0; i < 60; i++) {
      g_autoptr(BwStartTree) tree =
          bw_grow_tree(BW_LEARNER_WILDCARD, bw_target_get_alphabet(course->target), course->words,
                       i + 1, NULL, NULL, NULL);
      char *now = bw_test_print((BwHypothesis){tree, BW_LEARNER_WILDCARD}, BW_DIALECT_CSLE);
      const BwHistoryEntry entry = g_array_index(history, BwHistoryEntry, i);

      g_assert_cmpint(entry.changed_mind, ==, g_strcmp0(before, now) != 0);
      g_assert_cmpuint(entry.n_states, ==, tree->n_states);
      g_free(before);
      before = now;
    }
  }
}

static void
test_budget(void)
{
  g_autoptr(BwCourse) course = new_course("(a|b|c|d|e)*", 1000);
  g_autoptr(BwComparison) rival = NULL;
  g_autoptr(GError) error = NULL;

  g_assert_true(bw_comparison_try_rival(course, BW_LEARNER_WILDCARD, 1000, &rival, NULL));
  g_assert_null(rival);
  g_assert_true(bw_comparison_try_rival(course, BW_LEARNER_SL, 1000, &rival, NULL));
  g_assert_nonnull(rival);
  g_assert_null(bw_grow_tree(BW_LEARNER_WILDCARD, bw_target_get_alphabet(course->target),
                             course->words, 1000, &(BwBudget){100}, NULL, &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_LIMIT);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/wildcards/examples", test_examples);
  g_test_add_func("/wildcards/all-pairs", test_all_pairs);
  g_test_add_func("/wildcards/new-words", test_new_words);
  g_test_add_func("/wildcards/loops-are-not-shared", test_loops_are_not_shared);
  g_test_add_func("/wildcards/history", test_history);
  g_test_add_func("/wildcards/budget", test_budget);
  return g_test_run();
}
