/* The worked examples of Fernau's paper. */
#include "support/bw-test.h"

typedef struct {
  const char *name;
  BwLearner learner;
  const char *samples[8];
  const char *csle;
} Example;

static const Example examples[] = {
    {"example-1", BW_LEARNER_SL, {"ababb", "aabb", "ababa", "abc"}, "a⁺b⁺(λ|ab⁺(λ|a)|c)"},
    {"example-2", BW_LEARNER_SL, {"aaa", "aab"}, "aa⁺(λ|b)"},
    {"example-2", BW_LEARNER_PLUS, {"aaa", "aab"}, "a⁺(λ|b)"},
    {"example-3", BW_LEARNER_SL, {"a", "aa"}, "a⁺"},
    {"lemma-6", BW_LEARNER_SL, {"a", "b"}, "a|b"},
    {"example-6", BW_LEARNER_SL, {"ab", "aabb", "aaabbb"}, "a⁺b⁺"},
    {"example-7", BW_LEARNER_SL, {"ab", "abab", "ababab"}, "ab(λ|ab(λ|ab))"},
    {"characteristic-sample",
     BW_LEARNER_SL,
     {"ab", "abc", "abab", "ababa", "aab", "abb", "ababb"},
     "a⁺b⁺(λ|ab⁺(λ|a)|c)"},
    {"odd-lengths", BW_LEARNER_SL, {"a", "aaa"}, "a⁺"},
    {"odd-lengths", BW_LEARNER_PERIODIC, {"a", "aaa"}, "a(a²)*"},
    {"three-five-seven", BW_LEARNER_SL, {"xxx", "xxxxx", "xxxxxxx"}, "x²x⁺"},
    {"three-five-seven", BW_LEARNER_PERIODIC, {"xxx", "xxxxx", "xxxxxxx"}, "x³(x²)*"},
    {"three-five-seven", BW_LEARNER_PLUS, {"xxx", "xxxxx", "xxxxxxx"}, "x⁺"},
    {"one-square", BW_LEARNER_SL, {"aa"}, "a²"},
    {"one-square", BW_LEARNER_PLUS, {"aa"}, "a⁺"},
    {"empty-word", BW_LEARNER_SL, {"", "a", "bb"}, "λ|a|b²"},
    /* §5.3 would only make a state final here. */
    {"word-ends-inside-arc", BW_LEARNER_SL, {"aa", "a"}, "a⁺"},
    {"no-samples", BW_LEARNER_SL, {NULL}, "∅"},
};

static void
test_example(gconstpointer data)
{
  const Example *example = data;
  g_autofree char *csle =
      bw_test_learn(BW_SYMBOLS_CHARACTERS, example->samples, example->learner, BW_DIALECT_CSLE);

  g_assert_cmpstr(csle, ==, example->csle);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = g_strdup_printf(
        "/examples/%s/%s", bw_learner_get_name(examples[i].learner), examples[i].name);

    g_test_add_data_func(path, &examples[i], test_example);
  }
  return g_test_run();
}
