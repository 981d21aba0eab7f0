/* Courses, verdicts, witnesses and tallies against brute force, on random targets of each kind. A
 * target's short words are worked out here as a set of strings, and the hypothesis by the oracle.
 */
#include "core/target/bw-comparison.h"
#include "support/bw-test.h"

#define MAX_LENGTH 7U
#define N_TARGETS 40

/* Returns a target's text, and adds its words up to MAX_LENGTH, and perhaps more, to @words. */
typedef char *(*Inventor)(GRand *random, GHashTable *words);

#define PICK(random, ...) pick((random), BW_STRV(__VA_ARGS__))

static const char *
pick(GRand *random, const char *const *choices)
{
  return choices[g_rand_int_range(random, 0, (gint32)g_strv_length((char **)choices))];
}

static GHashTable *
new_set(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *
invent_expression(GRand *random, GHashTable *words)
{
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", MAX_LENGTH);
  GString *text = g_string_new(NULL);

  for (int i = g_rand_int_range(random, 1, 5); i > 0; i--) {
    g_string_append(text, PICK(random, "a", "b", "a", "b", "(aa)", "(bbb)", "(ab)", "(a|bb)"));
    g_string_append(text, PICK(random, "", "*", "+", "?"));
    g_string_append(text, i > 1 ? PICK(random, "", "", "|") : "");
  }

  g_autofree char *anchored = g_strdup_printf("^(%s)$", text->str);

  for (const char *const *word = bw_test_strv(all); *word != NULL; word++) {
    if (g_regex_match_simple(anchored, *word, 0, 0))
      g_hash_table_add(words, g_strdup(*word));
  }
  return g_string_free(text, FALSE);
}

static char *
invent_pattern(GRand *random, GHashTable *words)
{
  const char *exponents[] = {"n", "m", "(2n)", "(n+m)", "(n^2)"};
  const int n_factors = g_rand_int_range(random, 1, 4);
  GString *text = g_string_new(NULL);
  const char *bases[3];
  int choices[3];

  for (int i = 0; i < n_factors; i++) {
    bases[i] = PICK(random, "a", "b", "a", "b", "ab");
    choices[i] = g_rand_int_range(random, 0, G_N_ELEMENTS(exponents));
    g_string_append_printf(text, "(%s)^%s ", bases[i], exponents[choices[i]]);
  }
  for (gsize n = 1; n <= MAX_LENGTH; n++) {
    for (gsize m = 1; m <= MAX_LENGTH; m++) {
      const gsize values[] = {n, m, 2 * n, n + m, n * n};
      GString *word = g_string_new(NULL);

      for (int i = 0; i < n_factors; i++) {
        g_autofree char *power = bw_test_repeat(bases[i], values[choices[i]]);

        g_string_append(word, power);
      }
      g_hash_table_add(words, g_string_free(word, FALSE));
    }
  }
  return g_string_free(text, FALSE);
}

/* Rewrites the leftmost S in every way. No rule shortens a form, so long ones are dropped. */
static char *
invent_grammar(GRand *random, GHashTable *words)
{
  const char *rules[] = {PICK(random, "aSb", "aSa", "Sa", "SS", "aSbb", "aaS"),
                         PICK(random, "bSb", "bS", "SbS", "aSb", "ba"),
                         PICK(random, "a", "b", "ab", "bb")};
  g_autoptr(GPtrArray) forms = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(forms, g_strdup("S"));
  for (guint i = 0; i < forms->len; i++) {
    const char *form = forms->pdata[i];

    if (strchr(form, 'S') == NULL) {
      g_hash_table_add(words, g_strdup(form));
      continue;
    }
    for (gsize rule = 0; rule < G_N_ELEMENTS(rules); rule++) {
      g_autoptr(GString) next = g_string_new(form);

      g_string_replace(next, "S", rules[rule], 1);
      if (next->len <= MAX_LENGTH)
        g_ptr_array_add(forms, g_strdup(next->str));
    }
  }
  return g_strdup_printf("S -> %s | %s | %s", rules[0], rules[1], rules[2]);
}

static BwTestWords *
spell(const BwCourse *course, const BwWords *words, guint count)
{
  BwTestWords *texts = bw_test_words_new(NULL);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add(
        texts, bw_word_to_text(bw_words_get(words, i), bw_target_get_alphabet(course->target)));
  return texts;
}

/* @expected has all the witnesses up to MAX_LENGTH. */
static void
assert_witnesses(const BwCourse *course, const BwWords *words, const GPtrArray *expected)
{
  g_autoptr(BwTestWords) found = spell(course, words, bw_words_get_count(words));

  g_assert_cmpuint(found->len, <=, BW_MOST_WITNESSES);
  g_assert_cmpuint(found->len, >=, MIN(expected->len, BW_MOST_WITNESSES));
  for (guint i = 0; i < found->len; i++) {
    if (i < expected->len)
      g_assert_cmpstr(found->pdata[i], ==, expected->pdata[i]);
    else
      g_assert_cmpuint(strlen(found->pdata[i]), >, MAX_LENGTH);
  }
}

static void
assert_history(const BwCourse *course, const BwComparison *comparison)
{
  g_autofree char *before = NULL;

  g_assert_cmpuint(comparison->history->len, ==, comparison->n_given);
  for (guint i = 0; i < comparison->n_given; i++) {
    const BwHistoryEntry entry = g_array_index(comparison->history, BwHistoryEntry, i);
    g_autoptr(BwTestWords) given = spell(course, course->words, i + 1);
    g_autoptr(BwOracle) oracle = bw_oracle_new(BW_SYMBOLS_CHARACTERS, bw_test_strv(given));
    char *after = bw_oracle_print_csle(oracle, comparison->learner);

    g_assert_cmpint(entry.changed_mind, ==, g_strcmp0(before, after) != 0);
    g_assert_cmpuint(entry.n_states, ==, oracle->states->len);
    g_free(before);
    before = after;
  }
}

static void
assert_comparison(const BwCourse *course, const BwComparison *comparison, GHashTable *target)
{
  const BwHypothesis hypothesis = {comparison->tree, comparison->learner};
  g_autoptr(GArray) tallies = bw_tally_by_length(course, hypothesis, MAX_LENGTH, NULL);
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", MAX_LENGTH);
  g_autoptr(BwTestWords) given = spell(course, course->words, comparison->n_given);
  g_autoptr(BwOracle) oracle = bw_oracle_new(BW_SYMBOLS_CHARACTERS, bw_test_strv(given));
  g_autoptr(GPtrArray) surplus = g_ptr_array_new();
  g_autoptr(GPtrArray) missing = g_ptr_array_new();
  g_autofree char *explanation = bw_comparison_explain(comparison);
  BwTally expected[MAX_LENGTH + 1] = {0};

  for (guint i = 0; i < all->len; i++) {
    char *word = all->pdata[i];
    const gboolean is_accepted = bw_oracle_accepts(oracle, comparison->learner, word);
    const gboolean is_wanted = g_hash_table_contains(target, word);

    if (is_accepted && is_wanted) {
      expected[strlen(word)].right++;
    } else if (is_accepted) {
      expected[strlen(word)].surplus++;
      g_ptr_array_add(surplus, word);
    } else if (is_wanted) {
      expected[strlen(word)].missing++;
      g_ptr_array_add(missing, word);
    }
  }
  g_assert_cmpmem(tallies->data, tallies->len * sizeof(BwTally), expected, sizeof expected);
  assert_witnesses(course, comparison->surplus, surplus);
  assert_witnesses(course, comparison->missing, missing);
  g_assert_cmpuint(comparison->checked_up_to, >=,
                   bw_target_get_dfa(course->target) != NULL ? G_MAXUINT64 : MAX_LENGTH);
  g_assert_cmpint(comparison->verdict, ==,
                  bw_words_get_count(comparison->surplus) > 0   ? BW_VERDICT_OVERGENERALIZED
                  : bw_words_get_count(comparison->missing) > 0 ? BW_VERDICT_INCOMPLETE
                                                                : BW_VERDICT_IDENTIFIED);
  g_assert_cmpint(g_utf8_strlen(explanation, -1), <=, 160);
}

static BwCourse *
new_course(const char *text, BwOrder order, guint wanted)
{
  g_autoptr(GError) error = NULL;
  BwTextPlace place;
  g_autoptr(BwTarget) target = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, &place, &error);

  g_assert_no_error(error);

  BwCourse *course = bw_course_new(target, order, wanted, &error);

  g_assert_no_error(error);
  return course;
}

static void
test_random_targets(gconstpointer inventor)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint32 round = 0; round < N_TARGETS; round++) {
    g_autoptr(GHashTable) words = new_set();
    g_autofree char *text = (*(const Inventor *)inventor)(random, words);
    g_autoptr(BwCourse) course = new_course(text, (BwOrder){round % 3 == 0, round}, 1 + round % 11);

    g_test_message("%s", text);
    for (BwLearner learner = 0; learner < BW_TEST_N_RULES; learner++) {
      g_autoptr(BwComparison) comparison =
          bw_comparison_new(course, learner, bw_words_get_count(course->words), NULL);

      assert_history(course, comparison);
      assert_comparison(course, comparison, words);
    }
  }
}

static void
test_shuffle(void)
{
  g_autoptr(BwCourse) few = new_course("a+", (BwOrder){TRUE, 7}, 5);
  g_autoptr(BwCourse) many = new_course("a+", (BwOrder){TRUE, 7}, 2 * BW_SHUFFLE_BATCH);
  guint n_moved = 0;

  for (guint i = 0; i < 5; i++)
    g_assert_true(bw_word_equal(bw_words_get(few->words, i), bw_words_get(many->words, i)));
  for (guint i = 0; i < 2 * BW_SHUFFLE_BATCH; i++) {
    guint place = 0;

    g_assert_true(bw_words_find(many->words, bw_words_get(many->listing->words, i), &place));
    g_assert_cmpuint(place / BW_SHUFFLE_BATCH, ==, i / BW_SHUFFLE_BATCH);
    n_moved += place != i;
  }
  g_assert_cmpuint(n_moved, >, BW_SHUFFLE_BATCH);
}

static void
test_fewer_words(void)
{
  g_autoptr(BwCourse) whole = new_course("a|aa", (BwOrder){0}, 2);
  g_autoptr(BwCourse) part = new_course("a|aa", (BwOrder){0}, 1);
  g_autoptr(BwCourse) cut = new_course("a^(2^n)", (BwOrder){0}, 1000);
  g_autoptr(BwComparison) comparison =
      bw_comparison_new(cut, BW_LEARNER_PERIODIC, bw_words_get_count(cut->words), NULL);

  g_assert_true(whole->is_all);
  g_assert_null(whole->shortfall);
  g_assert_false(part->is_all);
  g_assert_false(cut->is_all);
  g_assert_nonnull(cut->shortfall);
  g_assert_cmpuint(bw_word_get_length(bw_words_get(comparison->surplus, 0)), ==, 6);
}

/* The hypothesis would have two million states if it were spelled out. */
static void
test_long_blocks(void)
{
  g_autoptr(BwCourse) course = new_course("a^(2^n) : n >= 21", (BwOrder){0}, 2);
  g_autoptr(BwComparison) comparison = bw_comparison_new(course, BW_LEARNER_SL, 2, NULL);
  g_autoptr(GArray) tallies =
      bw_tally_by_length(course, (BwHypothesis){comparison->tree, BW_LEARNER_SL}, 5, NULL);

  g_assert_cmpuint(bw_word_get_length(bw_words_get(comparison->surplus, 0)), ==, (1U << 21) + 1);
  g_assert_cmpuint(tallies->len, ==, 6);
}

/* Both automata are small, but their product has 1009 × 1013 states. */
static void
test_large_product(void)
{
  g_autoptr(BwCourse) course = new_course("a|a{1010}|a{1100}(a{1013})*", (BwOrder){0}, 2);
  g_autoptr(BwComparison) comparison = bw_comparison_new(course, BW_LEARNER_PERIODIC, 2, NULL);

  g_assert_cmpint(comparison->verdict, ==, BW_VERDICT_OVERGENERALIZED);
  g_assert_cmpuint(bw_word_get_length(bw_words_get(comparison->surplus, 0)), ==, 2019);
  g_assert_cmpuint(bw_word_get_length(bw_words_get(comparison->missing, 0)), ==, 1100);
}

static void
test_outlook(void)
{
  static const struct {
    const char *target;
    BwLearner learner;
    const char *outlook;
  } cases[] = {
      {"a^n b^n", BW_LEARNER_SL, "will converge, but to a larger language"},
      {"a(aa)*", BW_LEARNER_SL, "will converge, but to a larger language"},
      {"a(aa)*", BW_LEARNER_PERIODIC, "not necessarily to the target"},
      {"(ab)^n", BW_LEARNER_SL, "never converges"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwCourse) course = new_course(cases[i].target, (BwOrder){0}, 1);
    g_autoptr(BwComparison) comparison = bw_comparison_new(course, cases[i].learner, 1, NULL);
    g_autofree char *explanation = bw_comparison_explain(comparison);

    bw_assert_contains(explanation, cases[i].outlook);
  }
}

int
main(int argc, char **argv)
{
  static const Inventor inventors[] = {invent_expression, invent_pattern, invent_grammar};

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/comparison/expressions", &inventors[0], test_random_targets);
  g_test_add_data_func("/comparison/patterns", &inventors[1], test_random_targets);
  g_test_add_data_func("/comparison/grammars", &inventors[2], test_random_targets);
  g_test_add_func("/comparison/shuffle", test_shuffle);
  g_test_add_func("/comparison/fewer-words", test_fewer_words);
  g_test_add_func("/comparison/long-blocks", test_long_blocks);
  g_test_add_func("/comparison/large-product", test_large_product);
  g_test_add_func("/comparison/outlook", test_outlook);
  return g_test_run();
}
