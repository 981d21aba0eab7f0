/* The six properties that Fernau claims for every learner (§2.1), on seeded streams of words. */
#include "core/learn/bw-cutter.h"
#include "core/learn/bw-tree-builder.h"
#include "support/bw-test.h"

#define SEED 2009
#define ROUNDS 100

/* A learner just after it has seen one more word of a stream. */
typedef struct {
  BwHypothesis before;
  BwHypothesis after;
  const char *word;
  const BwTestWords *seen; /* the word included */
  GRand *random;
} Step;

typedef struct {
  const char *name;
  gboolean (*check)(const Step *step); /* returns FALSE if the property says nothing of @step */
} Property;

typedef struct {
  const Property *property;
  BwLearner learner;
} Case;

static void
assert_learns_the_same(const BwTestWords *samples, BwHypothesis hypothesis)
{
  g_autofree char *expected = bw_test_print(hypothesis, BW_DIALECT_CSLE);
  g_autofree char *csle = bw_test_learn(BW_SYMBOLS_CHARACTERS, bw_test_strv(samples),
                                        hypothesis.learner, BW_DIALECT_CSLE);

  g_assert_cmpstr(csle, ==, expected);
}

/* The shortest word that ends in @state, but with @turns turns of each loop on its way. */
static char *
spell_path(BwHypothesis hypothesis, BwState state, guint turns)
{
  GString *word = g_string_new(NULL);

  for (; state != BW_ROOT; state = hypothesis.tree->nodes[state].parent) {
    const BwAtom atom = bw_hypothesis_get_atom(hypothesis, state);

    for (guint i = 0; i < atom.arc + turns * atom.loop; i++)
      g_string_prepend_unichar(word, hypothesis.tree->nodes[state].symbol);
  }
  return g_string_free(word, FALSE);
}

/* Words that show each arc and loop. Any hypothesis that accepts them all accepts the rest too. */
static BwTestWords *
characterize(BwHypothesis hypothesis)
{
  BwTestWords *words = bw_test_words_new(NULL);

  for (BwState state = 0; state < hypothesis.tree->n_states; state++) {
    for (guint turns = 0; turns < 2 && hypothesis.tree->nodes[state].is_final; turns++)
      g_ptr_array_add(words, spell_path(hypothesis, state, turns));
  }
  return words;
}

static void
assert_accepts_all(BwHypothesis hypothesis, const BwTestWords *words)
{
  for (guint i = 0; i < words->len; i++)
    g_assert_true(bw_test_accepts(hypothesis, words->pdata[i]));
}

/* The words seen earlier can be forgotten: words made from the last hypothesis serve as well. */
static gboolean
check_iterative(const Step *step)
{
  g_autoptr(BwTestWords) samples = characterize(step->before);

  g_ptr_array_add(samples, g_strdup(step->word));
  assert_learns_the_same(samples, step->after);
  return TRUE;
}

static gboolean
check_conservative(const Step *step)
{
  if (!bw_test_accepts(step->before, step->word))
    return FALSE;
  assert_learns_the_same(step->seen, step->before);
  return TRUE;
}

static gboolean
check_consistent(const Step *step)
{
  assert_accepts_all(step->after, step->seen);
  return TRUE;
}

static gboolean
check_strongly_monotonic(const Step *step)
{
  g_autoptr(BwTestWords) words = characterize(step->before);

  assert_accepts_all(step->before, words);
  assert_accepts_all(step->after, words);
  return words->len > 0;
}

static gboolean
check_order_independent(const Step *step)
{
  g_autoptr(BwTestWords) samples = bw_test_words_new(bw_test_strv(step->seen));

  bw_test_shuffle(step->random, samples);
  assert_learns_the_same(samples, step->after);
  return samples->len > 1;
}

static gboolean
check_set_driven(const Step *step)
{
  g_autoptr(BwTestWords) samples = bw_test_words_new(NULL);

  for (guint i = 0; i < step->seen->len; i++) {
    const char *word = step->seen->pdata[i];

    if (g_ptr_array_find_with_equal_func(samples, word, g_str_equal, NULL))
      continue;
    for (int copies = g_rand_int_range(step->random, 1, 4); copies > 0; copies--)
      g_ptr_array_add(samples, g_strdup(word));
  }
  bw_test_shuffle(step->random, samples);
  assert_learns_the_same(samples, step->after);
  return samples->len != step->seen->len;
}

/* Returns to how many steps of a random stream the property applied. */
static guint
check_stream(const Case *test, GRand *random)
{
  const BwTestShape shape = {BW_STRV("a", "b", "c"), BW_SYMBOLS_CHARACTERS, 30, 3, 4};
  g_autoptr(BwTestWords) stream = bw_test_random_words(random, &shape);
  g_autoptr(BwTestWords) seen = bw_test_words_new(NULL);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(shape.kind);
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(alphabet);
  guint n_applied = 0;

  for (guint i = 0; i < stream->len; i++) {
    const char *text = stream->pdata[i];
    g_autoptr(BwStartTree) before = bw_tree_builder_snapshot(builder, NULL);
    BwWord word;

    g_assert_true(bw_cutter_cut(cutter, text, strlen(text), &word));
    g_assert_true(bw_tree_builder_add(builder, word, NULL, NULL));
    g_ptr_array_add(seen, g_strdup(text));

    g_autoptr(BwStartTree) after = bw_tree_builder_snapshot(builder, NULL);
    const Step step = {{before, test->learner}, {after, test->learner}, text, seen, random};

    n_applied += test->property->check(&step);
  }
  return n_applied;
}

static void
test_property(gconstpointer test)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  guint n_applied = 0;

  for (int round = 0; round < ROUNDS; round++)
    n_applied += check_stream(test, random);
  g_assert_cmpuint(n_applied, >, ROUNDS);
}

int
main(int argc, char **argv)
{
  static const Property properties[] = {
      {"iterative", check_iterative},
      {"conservative", check_conservative},
      {"consistent", check_consistent},
      {"strongly-monotonic", check_strongly_monotonic},
      {"order-independent", check_order_independent},
      {"set-driven", check_set_driven},
  };

  g_test_init(&argc, &argv, NULL);
  for (BwLearner learner = 0; learner < BW_TEST_N_RULES; learner++) {
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
      const Case test = {&properties[i], learner};
      g_autofree char *path =
          g_strdup_printf("/properties/%s/%s", bw_learner_get_name(learner), properties[i].name);

      g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), test_property, g_free);
    }
  }
  return g_test_run();
}
