/* The product's own learning, from text to text. */
#include "support/bw-test-learn.h"

#include "core/automata/bw-groups.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-cutter.h"
#include "formats/bw-printer.h"

/* An empty string among @samples is the empty word. */
BwAlignment *
bw_test_align_for(BwSymbolKind kind, const char *const *samples, BwLearner learner)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(BwAlphabet) alphabet = learner == BW_LEARNER_GROUPS && kind == BW_SYMBOLS_CHARACTERS
                                       ? bw_groups_new("", NULL, NULL)
                                       : bw_alphabet_new(kind);
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  g_autoptr(BwWords) words = bw_words_new();

  for (; *samples != NULL; samples++) {
    BwWord word;

    g_assert_true(bw_cutter_cut(cutter, *samples, strlen(*samples), &word));
    bw_words_add(words, word);
  }

  BwAlignment *alignment = bw_alignment_new_for_learner(alphabet, words, learner, &error);

  g_assert_no_error(error);
  return alignment;
}

BwAlignment *
bw_test_align(BwSymbolKind kind, const char *const *samples)
{
  return bw_test_align_for(kind, samples, BW_LEARNER_SL);
}

char *
bw_test_print(BwHypothesis hypothesis, BwDialect dialect)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(BwExpression) expression = bw_csle_new(hypothesis);
  GString *text = bw_print_expression(expression, dialect, &error);

  g_assert_no_error(error);
  return g_string_free(text, FALSE);
}

char *
bw_test_learn(BwSymbolKind kind, const char *const *samples, BwLearner learner, BwDialect dialect)
{
  g_autoptr(BwAlignment) alignment = bw_test_align_for(kind, samples, learner);

  return bw_test_print((BwHypothesis){bw_alignment_get_tree(alignment), learner}, dialect);
}

BwTrace
bw_test_trace(BwHypothesis hypothesis, const char *text)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(hypothesis.tree->alphabet, BW_CUTTER_KNOWN_TOKENS);
  BwWord word;

  g_assert_true(bw_cutter_cut(cutter, text, strlen(text), &word));
  return bw_hypothesis_trace(hypothesis, word);
}

gboolean
bw_test_accepts(BwHypothesis hypothesis, const char *text)
{
  return bw_test_trace(hypothesis, text).outcome == BW_TRACE_ACCEPTED;
}
