/* The learner groups, against `sl` on samples whose characters were replaced beforehand. */
#include "core/automata/bw-groups.h"
#include "support/bw-test.h"

static const char *const letters[] = {"0", "7",  "٣",      "a", "z", "я", "A",
                                      "Ω", "漢", "\u0301", "-", "]", "😀", NULL};
/* What stands for each of those, for the oracle. */
static const char stand_ins[] = "999aaaAAoo-]e";

static char *
replace_letters(const char *text)
{
  GString *out = g_string_new(NULL);

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    gsize i = 0;

    while (!g_str_has_prefix(text, letters[i]))
      i++;
    g_string_append_c(out, stand_ins[i]);
  }
  return g_string_free(out, FALSE);
}

static char *
learn(const char *const *samples)
{
  return bw_test_learn(BW_SYMBOLS_CHARACTERS, samples, BW_LEARNER_GROUPS, BW_DIALECT_PCRE);
}

static void
test_oracle(void)
{
  const BwTestShape shape = {letters, BW_SYMBOLS_CHARACTERS, 30, 3, 3};
  g_autoptr(GRand) random = g_rand_new_with_seed(62);
  guint n_accepted = 0;

  for (int round = 0; round < 20; round++) {
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, &shape);
    g_autoptr(BwTestWords) others = bw_test_random_words(random, &shape);
    g_auto(GStrv) replaced = g_new0(char *, samples->len + 2);

    /* With this sample, no group is left at its ASCII part. */
    g_ptr_array_insert(samples, 0, g_strdup("٣яΩ漢"));
    for (guint i = 0; i < samples->len; i++)
      replaced[i] = replace_letters(samples->pdata[i]);

    g_autoptr(BwOracle) oracle = bw_oracle_new(shape.kind, (const char *const *)replaced);
    g_autoptr(BwAlignment) alignment =
        bw_test_align_for(shape.kind, bw_test_strv(samples), BW_LEARNER_GROUPS);
    const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), BW_LEARNER_GROUPS};

    g_assert_cmpuint(hypothesis.tree->n_states, ==, oracle->states->len);
    for (guint i = 0; i < samples->len; i++)
      g_assert_true(bw_test_accepts(hypothesis, samples->pdata[i]));
    for (guint i = 0; i < others->len; i++) {
      g_autofree char *word = replace_letters(others->pdata[i]);
      const gboolean accepted = bw_test_accepts(hypothesis, others->pdata[i]);

      g_assert_cmpint(accepted, ==, bw_oracle_accepts(oracle, BW_LEARNER_SL, word));
      n_accepted += accepted ? 1 : 0;
    }
  }
  g_assert_cmpuint(n_accepted, >, 20);
}

static void
test_order_does_not_matter(void)
{
  const BwTestShape shape = {letters, BW_SYMBOLS_CHARACTERS, 5, 3, 2};
  g_autoptr(GRand) random = g_rand_new_with_seed(63);

  for (int round = 0; round < 12; round++) {
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, &shape);
    g_autofree char *before = learn(bw_test_strv(samples));

    bw_test_shuffle(random, samples);

    g_autofree char *after = learn(bw_test_strv(samples));

    g_assert_cmpstr(before, ==, after);
  }
}

static void
test_ascii_until_more_is_seen(void)
{
  g_autoptr(BwAlignment) alignment =
      bw_test_align_for(BW_SYMBOLS_CHARACTERS, BW_STRV("Ab", "Éb"), BW_LEARNER_GROUPS);
  const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), BW_LEARNER_GROUPS};
  g_autofree char *pattern = bw_test_print(hypothesis, BW_DIALECT_PCRE);

  bw_assert_contains(pattern, "\\p{Lu}[a-z]");
  g_assert_true(bw_test_accepts(hypothesis, "Ωz"));
  g_assert_false(bw_test_accepts(hypothesis, "Zé"));
}

static void
assert_group(const BwAlphabet *alphabet, const char *character, const char *expected)
{
  g_autoptr(GString) name = g_string_new(NULL);

  bw_alphabet_append_name(alphabet, bw_alphabet_lookup(alphabet, character), name);
  g_assert_cmpstr(name->str, ==, expected);
}

static void
test_own_groups_come_first(void)
{
  g_autoptr(BwAlphabet) alphabet = bw_groups_new("[0-9a-f] [d-hé][\\]^-]", NULL, NULL);

  assert_group(alphabet, "d", "[0-9a-f]");
  assert_group(alphabet, "é", "[ghé]");
  assert_group(alphabet, "z", "[i-z]");
  assert_group(alphabet, "^", "[\\-\\]\\^]");
  assert_group(alphabet, "+", "+");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/groups/oracle", test_oracle);
  g_test_add_func("/groups/order", test_order_does_not_matter);
  g_test_add_func("/groups/ascii", test_ascii_until_more_is_seen);
  g_test_add_func("/groups/own", test_own_groups_come_first);
  return g_test_run();
}
