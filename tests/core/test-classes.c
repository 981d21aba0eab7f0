/* Hulls, classes, intersections, characteristic samples and Glushkov automata, against learning
 * from listed words and against the definitions. */
#include "bw-test-target.h"
#include "core/automata/bw-glushkov.h"
#include "core/bw-error.h"
#include "core/learn/bw-characteristic.h"
#include "core/learn/bw-classes.h"
#include "core/learn/bw-hull.h"
#include "core/learn/bw-spelled-dfa.h"
#include "core/learn/bw-tree-builder.h"
#include "support/bw-test.h"

#define ROUNDS 200

static BwAlignment *
align_random_words(GRand *random, const char *const *letters)
{
  const BwTestShape shape = {letters, BW_SYMBOLS_CHARACTERS, 12, 3, 5};
  g_autoptr(BwTestWords) words = bw_test_random_words(random, &shape);

  return bw_test_align(BW_SYMBOLS_CHARACTERS, bw_test_strv(words));
}

static void
assert_same_csle(BwHypothesis first, BwHypothesis second)
{
  g_autofree char *one = bw_test_print(first, BW_DIALECT_CSLE);
  g_autofree char *other = bw_test_print(second, BW_DIALECT_CSLE);

  g_assert_cmpstr(one, ==, other);
}

static BwTarget *
read_back(BwHypothesis hypothesis)
{
  g_autofree char *csle = bw_test_print(hypothesis, BW_DIALECT_CSLE);

  return bw_test_target(csle);
}

static void
assert_relearned(BwHypothesis hypothesis)
{
  g_autoptr(GArray) sample = bw_characteristic_new(hypothesis);
  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(hypothesis.tree->alphabet);

  for (guint i = 0; i < sample->len; i++) {
    g_autoptr(GArray) blocks = bw_telltale_spell(g_array_index(sample, BwTelltale, i), hypothesis);

    g_assert_true(bw_tree_builder_add(builder, bw_word_of_blocks(blocks), NULL, NULL));
  }

  g_autoptr(BwStartTree) tree = bw_tree_builder_snapshot(builder, NULL);

  assert_same_csle((BwHypothesis){tree, hypothesis.learner}, hypothesis);
}

/* Each hypothesis is in its learner's class, is learned again from its characteristic sample, and
 * prints as a 1-unambiguous expression (Theorem 5). */
static void
test_hypotheses(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (guint round = 0; round < 3 * ROUNDS; round++) {
    g_autoptr(BwAlignment) alignment = align_random_words(random, BW_STRV("a", "b", "c"));
    const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), round % BW_N_CLASSES};
    g_autoptr(BwTarget) target = read_back(hypothesis);
    g_autoptr(BwAutomaton) glushkov = bw_glushkov_new(bw_target_get_expression(target), NULL);
    g_auto(BwMembership) membership = {0};

    g_assert_true(bw_classify(bw_target_get_dfa(target), hypothesis.learner, &membership, NULL));
    g_assert_true(bw_membership_holds(&membership));
    assert_same_csle((BwHypothesis){membership.tree, hypothesis.learner}, hypothesis);
    assert_relearned(hypothesis);
    g_assert_true(bw_automaton_is_deterministic(glushkov));
  }
}

/* Alternatives of up to three factors, each a run of one letter, so that a hull exists. */
static char *
invent_bounded_expression(GRand *random)
{
  static const char *const factors[] = {"a",      "b",      "a*",     "b+",      "(aa)*",
                                        "(bbb)*", "a{1,2}", "(a|b)?", "(b|bbb)", "aa"};
  GString *text = g_string_new(NULL);

  for (int left = g_rand_int_range(random, 1, 4); left > 0; left--) {
    for (int i = g_rand_int_range(random, 1, 4); i > 0; i--)
      g_string_append(text, factors[g_rand_int_range(random, 0, G_N_ELEMENTS(factors))]);
    g_string_append(text, left > 1 ? "|" : "");
  }
  return g_string_free(text, FALSE);
}

/* With so few factors, the words of up to 11 letters show every spectrum's start and period. */
static void
test_hull_oracle(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", 11);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autofree char *text = invent_bounded_expression(random);
    g_autoptr(BwTarget) target = bw_test_target(text);
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    const BwLearner learner = round % BW_N_CLASSES;
    g_auto(BwMembership) membership = {0};
    const char *surplus = NULL;

    for (const char *const *word = bw_test_strv(all); *word != NULL; word++) {
      if (bw_test_target_contains(target, *word) == BW_ANSWER_YES)
        g_ptr_array_add(words, (gpointer)*word);
    }

    g_autoptr(BwAlignment) alignment = bw_test_align(BW_SYMBOLS_CHARACTERS, bw_test_strv(words));
    const BwHypothesis learned = {bw_alignment_get_tree(alignment), learner};

    g_assert_true(bw_classify(bw_target_get_dfa(target), learner, &membership, NULL));
    assert_same_csle((BwHypothesis){membership.tree, learner}, learned);
    for (const char *const *word = bw_test_strv(all); *word != NULL && surplus == NULL; word++) {
      if (bw_test_accepts(learned, *word) && bw_test_target_contains(target, *word) == BW_ANSWER_NO)
        surplus = *word;
    }

    g_autofree char *witness =
        bw_membership_holds(&membership)
            ? NULL
            : bw_word_to_text(bw_words_get(membership.surplus, 0), membership.tree->alphabet);

    g_assert_cmpstr(witness, ==, surplus);
  }
}

static void
test_intersection_oracle(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", 9);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(BwAlignment) one = align_random_words(random, BW_STRV("a", "b"));
    g_autoptr(BwAlignment) other = align_random_words(random, BW_STRV("a", "b"));
    const BwHypothesis first = {bw_alignment_get_tree(one), BW_LEARNER_SL};
    const BwHypothesis second = {bw_alignment_get_tree(other), BW_LEARNER_SL};
    g_autoptr(BwAutomaton) first_dfa = bw_spelled_dfa_new(first, NULL);
    g_autoptr(BwAutomaton) second_dfa = bw_spelled_dfa_new(second, NULL);
    g_autoptr(BwStartTree) tree = bw_intersect(first_dfa, second_dfa, NULL);

    for (const char *const *word = bw_test_strv(all); *word != NULL; word++)
      g_assert_cmpint(bw_test_accepts((BwHypothesis){tree, BW_LEARNER_SL}, *word), ==,
                      bw_test_accepts(first, *word) && bw_test_accepts(second, *word));
  }
}

/* @marked gets the same expression with a letter of its own at each position, from A on, and
 * @letters what each of those stands for. */
static char *
invent_expression(GRand *random, GString *marked, GString *letters)
{
  static const char *const suffixes[] = {"", "", "*", "+", "?"};
  int depth = 0;

  for (int left = g_rand_int_range(random, 1, 7); left > 0; left--) {
    for (; g_rand_int_range(random, 0, 3) == 0; depth++)
      g_string_append_c(marked, '(');
    g_string_append_printf(marked, "%c%s", 'A' + (int)letters->len,
                           suffixes[g_rand_int_range(random, 0, 5)]);
    g_string_append_c(letters, (char)g_rand_int_range(random, 'a', 'd'));
    for (; depth > 0 && (left == 1 || g_rand_boolean(random)); depth--)
      g_string_append_printf(marked, ")%s", suffixes[g_rand_int_range(random, 0, 5)]);
    if (left > 1 && g_rand_int_range(random, 0, 3) == 0)
      g_string_append_c(marked, '|');
  }

  char *text = g_strdup(marked->str);

  for (char *at = text; *at != '\0'; at++) {
    if (g_ascii_isupper(*at))
      *at = letters->str[*at - 'A'];
  }
  return text;
}

/* By the definition: no beginning of a marked word goes on with two positions of one letter. */
static gboolean
is_ambiguous(const BwAutomaton *marked, const char *letters)
{
  for (BwState state = 0; state < bw_automaton_get_n_states(marked); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(marked, state);

    for (guint i = 0; i < arcs.n_arcs; i++) {
      for (guint j = 0; j < i; j++) {
        if (letters[arcs.arcs[i].symbol - 'A'] == letters[arcs.arcs[j].symbol - 'A'])
          return TRUE;
      }
    }
  }
  return FALSE;
}

static void
test_glushkov_oracle(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(11);

  for (guint round = 0; round < 3 * ROUNDS; round++) {
    g_autoptr(GString) marked = g_string_new(NULL);
    g_autoptr(GString) letters = g_string_new(NULL);
    g_autofree char *text = invent_expression(random, marked, letters);
    g_autoptr(BwTarget) target = bw_test_target(text);
    g_autoptr(BwTarget) marking = bw_test_target(marked->str);
    g_autoptr(BwAutomaton) glushkov = bw_glushkov_new(bw_target_get_expression(target), NULL);
    g_autoptr(BwAutomaton) dfa = bw_determinize(glushkov, NULL);
    g_autoptr(BwWords) difference = bw_find_witness(dfa, bw_target_get_dfa(target), NULL);
    g_auto(BwAmbiguity) ambiguity = bw_find_ambiguity(glushkov);

    g_assert_cmpuint(bw_automaton_get_n_states(glushkov), ==, letters->len + 1);
    g_assert_cmpuint(bw_words_get_count(difference), ==, 0);
    g_assert_cmpint(ambiguity.before != NULL, ==,
                    is_ambiguous(bw_target_get_dfa(marking), letters->str));
    for (guint i = 0; ambiguity.before != NULL && i < 2; i++)
      g_assert_cmpint(letters->str[ambiguity.states[i] - 1], ==, ambiguity.symbol);
  }
}

/* Remark 1 does not hold: the tree doubles with each choice. */
static void
test_exponential_hull(void)
{
  g_autoptr(BwTarget) few = bw_test_target("((a|b)(c|d)){5}");
  g_autoptr(BwTarget) many = bw_test_target("((a|b)(c|d)){20}");
  g_autoptr(BwStartTree) tree = bw_hull_new(bw_target_get_dfa(few), NULL);
  g_autoptr(GError) error = NULL;

  g_assert_cmpuint(tree->n_states, ==, (1U << 11) - 1);
  g_assert_null(bw_hull_new(bw_target_get_dfa(many), &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_LIMIT);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/classes/hypotheses", test_hypotheses);
  g_test_add_func("/classes/hull-oracle", test_hull_oracle);
  g_test_add_func("/classes/intersection-oracle", test_intersection_oracle);
  g_test_add_func("/classes/glushkov-oracle", test_glushkov_oracle);
  g_test_add_func("/classes/exponential-hull", test_exponential_hull);
  return g_test_run();
}
