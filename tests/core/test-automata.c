/* Each operation on automata against a plain method, on small random automata over a and b. */
#include "core/automata/bw-operations.h"
#include "core/automata/bw-parser.h"
#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/learn/bw-spelled-dfa.h"
#include "support/bw-test.h"

#define MOST_STATES 7U
#define MAX_LENGTH 8U
#define N_ROUNDS 400

typedef struct {
  GRand *random;
  BwAlphabet *alphabet;
  BwTestWords *words; /* all up to MAX_LENGTH */
} Fixture;

typedef void (*Round)(const Fixture *fixture);

static guint
draw(const Fixture *fixture, guint below)
{
  return (guint)g_rand_int_range(fixture->random, 0, (gint32)below);
}

static BwAutomaton *
invent(const Fixture *fixture, gboolean is_deterministic)
{
  static const BwSymbol symbols[] = {'b', 'a', BW_LAMBDA, 'a', 'b'};
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(fixture->alphabet);
  const guint n_states = 1 + draw(fixture, MOST_STATES);
  const guint density = is_deterministic ? 2 + draw(fixture, 3) : 2;

  for (BwState state = 0; state < n_states; state++) {
    bw_automaton_builder_add_state(builder, draw(fixture, 5) < 2);
    for (gsize i = 0; i < (is_deterministic ? 2 : G_N_ELEMENTS(symbols)); i++) {
      if (draw(fixture, 4) < density)
        bw_automaton_builder_add_arc(builder, state, symbols[i], draw(fixture, n_states));
    }
  }
  return bw_automaton_builder_finish(builder);
}

/* Sets of states are bits here. */
static guint
follow(const BwAutomaton *automaton, guint states, BwSymbol symbol)
{
  guint reached = 0;

  for (BwState state = 0; state < bw_automaton_get_n_states(automaton); state++) {
    const BwArcs arcs = bw_automaton_get_arcs(automaton, state);

    for (guint i = 0; i < arcs.n_arcs && (states >> state & 1) != 0; i++)
      reached |= arcs.arcs[i].symbol == symbol ? 1U << arcs.arcs[i].target : 0;
  }
  return reached;
}

static gboolean
has_final(const BwAutomaton *automaton, guint states)
{
  for (BwState state = 0; state < bw_automaton_get_n_states(automaton); state++) {
    if ((states >> state & 1) != 0 && bw_automaton_is_final(automaton, state))
      return TRUE;
  }
  return FALSE;
}

static gboolean
simulate(const BwAutomaton *automaton, const char *word)
{
  for (guint states = 1;; states = follow(automaton, states, (guchar)*word++)) {
    for (guint before = 0; before != states; states |= follow(automaton, states, BW_LAMBDA))
      before = states;
    if (*word == '\0')
      return has_final(automaton, states);
  }
}

static guint
reach_from(const BwAutomaton *dfa, guint states)
{
  for (guint i = 0; i < MOST_STATES; i++)
    states |= follow(dfa, states, 'a') | follow(dfa, states, 'b');
  return states;
}

static gboolean
accepts(const BwAutomaton *dfa, const char *word)
{
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  for (; *word != '\0'; word++)
    bw_blocks_append(blocks, (guchar)*word, 1);
  return bw_dfa_accepts(dfa, bw_word_of_blocks(blocks));
}

static void
assert_same_words(const Fixture *fixture, const BwAutomaton *result, const BwAutomaton *model)
{
  g_assert_true(bw_automaton_is_deterministic(result));
  for (const char *const *word = bw_test_strv(fixture->words); *word != NULL; word++)
    g_assert_cmpint(accepts(result, *word), ==, simulate(model, *word));
}

static void
check_determinize(const Fixture *fixture)
{
  g_autoptr(BwAutomaton) nfa = invent(fixture, FALSE);
  g_autoptr(BwAutomaton) dfa = bw_determinize(nfa, NULL);

  assert_same_words(fixture, dfa, nfa);
}

/* The trap state is MOST_STATES. */
static BwState
step_or_trap(const BwAutomaton *dfa, BwState state, BwSymbol symbol)
{
  return (BwState)g_bit_nth_lsf(follow(dfa, 1U << state, symbol) | 1U << MOST_STATES, -1);
}

static void
fill_table(const BwAutomaton *dfa, gboolean differ[][MOST_STATES + 1])
{
  for (guint pass = 0; pass <= MOST_STATES; pass++) {
    for (BwState p = 0; p <= MOST_STATES; p++) {
      for (BwState q = 0; q <= MOST_STATES; q++)
        differ[p][q] = has_final(dfa, 1U << p) != has_final(dfa, 1U << q) ||
                       differ[step_or_trap(dfa, p, 'a')][step_or_trap(dfa, q, 'a')] ||
                       differ[step_or_trap(dfa, p, 'b')][step_or_trap(dfa, q, 'b')];
    }
  }
}

static void
check_minimize(const Fixture *fixture)
{
  g_autoptr(BwAutomaton) dfa = invent(fixture, TRUE);
  g_autofree BwState *classes = NULL;
  g_autoptr(BwAutomaton) minimal = bw_minimize(dfa, &classes, NULL);
  const guint reachable = reach_from(dfa, 1);
  gboolean differ[MOST_STATES + 1][MOST_STATES + 1] = {0};
  guint n_classes = 0;

  fill_table(dfa, differ);
  for (BwState p = 0; p < bw_automaton_get_n_states(dfa); p++) {
    const gboolean is_kept = p == 0 || ((reachable >> p & 1) != 0 && differ[p][MOST_STATES]);
    gboolean is_first = is_kept;

    g_assert_cmpint(classes[p] != BW_NO_STATE, ==, is_kept);
    for (BwState q = 0; q < p && is_kept; q++) {
      if (classes[q] != BW_NO_STATE) {
        g_assert_cmpint(classes[p] != classes[q], ==, differ[p][q]);
        is_first = is_first && differ[p][q];
      }
    }
    n_classes += is_first ? 1 : 0;
  }
  g_assert_cmpuint(bw_automaton_get_n_states(minimal), ==, n_classes);
  assert_same_words(fixture, minimal, dfa);
}

/* @expected has all the words up to MAX_LENGTH, of which the first @wanted were asked for. */
static void
assert_list(const Fixture *fixture, const BwWords *words, guint wanted, const GPtrArray *expected)
{
  g_assert_cmpuint(bw_words_get_count(words), <=, wanted);
  g_assert_cmpuint(bw_words_get_count(words), >=, MIN(wanted, expected->len));
  for (guint i = 0; i < bw_words_get_count(words); i++) {
    g_autofree char *text = bw_word_to_text(bw_words_get(words, i), fixture->alphabet);

    g_assert_cmpstr(strlen(text) <= MAX_LENGTH ? text : NULL, ==,
                    i < expected->len ? expected->pdata[i] : NULL);
  }
}

static void
check_products(const Fixture *fixture)
{
  g_autoptr(BwAutomaton) first = invent(fixture, TRUE);
  g_autoptr(BwAutomaton) second = invent(fixture, TRUE);
  g_autoptr(BwAutomaton) both = bw_product(first, second, BW_PRODUCT_BOTH, NULL);
  g_autoptr(BwAutomaton) only = bw_product(first, second, BW_PRODUCT_ONLY_FIRST, NULL);
  g_autoptr(BwAutomaton) one = bw_product(first, second, BW_PRODUCT_EXACTLY_ONE, NULL);
  g_autoptr(BwWords) witness = bw_find_witness(first, second, NULL);
  g_autoptr(BwWords) no_witness = bw_find_witness(first, first, NULL);
  g_autoptr(GPtrArray) differences = g_ptr_array_new();

  for (guint i = 0; i < fixture->words->len; i++) {
    char *word = fixture->words->pdata[i];
    const gboolean in_first = simulate(first, word);
    const gboolean in_second = simulate(second, word);

    g_assert_cmpint(accepts(both, word), ==, in_first && in_second);
    g_assert_cmpint(accepts(only, word), ==, in_first && !in_second);
    g_assert_cmpint(accepts(one, word), ==, in_first != in_second);
    if (in_first != in_second)
      g_ptr_array_add(differences, word);
  }
  assert_list(fixture, witness, 1, differences);
  g_assert_cmpuint(bw_words_get_count(no_witness), ==, 0);
}

static void
check_list_and_count(const Fixture *fixture)
{
  g_autoptr(BwAutomaton) dfa = invent(fixture, TRUE);
  g_autofree BwCount *counts = bw_count_words(dfa, MAX_LENGTH, NULL);
  g_autoptr(GPtrArray) accepted = g_ptr_array_new();
  BwCount expected[MAX_LENGTH + 1] = {0};

  for (guint i = 0; i < fixture->words->len; i++) {
    char *word = fixture->words->pdata[i];

    if (simulate(dfa, word)) {
      g_ptr_array_add(accepted, word);
      expected[strlen(word)]++;
    }
  }
  g_assert_cmpmem(counts, sizeof expected, expected, sizeof expected);
  for (guint wanted = 0; wanted < 100; wanted += 1 + wanted / 2) {
    g_autoptr(BwWords) words = bw_list_words(dfa, wanted, NULL);

    assert_list(fixture, words, wanted, accepted);
  }
}

/* Blocks are unbounded if some useful state can come back to itself by a word that starts ab. */
static void
check_bounded_blocks(const Fixture *fixture)
{
  g_autoptr(BwAutomaton) dfa = invent(fixture, TRUE);
  gboolean is_bounded = TRUE;

  for (guint state = 1; state < 1U << MOST_STATES; state *= 2) {
    const guint after = reach_from(dfa, follow(dfa, follow(dfa, state, 'a'), 'b'));

    if ((state & reach_from(dfa, 1) & after) != 0 && has_final(dfa, after))
      is_bounded = FALSE;
  }
  g_assert_cmpint(bw_has_bounded_blocks(dfa), ==, is_bounded);
}

static void
check_spelled_dfa(const Fixture *fixture)
{
  const BwTestShape shape = {BW_STRV("a", "b"), BW_SYMBOLS_CHARACTERS, 6, 3, 5};
  const BwLearner learner = draw(fixture, BW_TEST_N_RULES);
  g_autoptr(BwTestWords) samples = bw_test_random_words(fixture->random, &shape);
  g_autoptr(BwAlignment) alignment = bw_test_align(shape.kind, bw_test_strv(samples));
  g_autoptr(BwOracle) oracle = bw_oracle_new(shape.kind, bw_test_strv(samples));
  g_autoptr(BwAutomaton) dfa =
      bw_spelled_dfa_new((BwHypothesis){bw_alignment_get_tree(alignment), learner}, NULL);

  g_assert_true(bw_automaton_is_deterministic(dfa));
  for (const char *const *word = bw_test_strv(fixture->words); *word != NULL; word++)
    g_assert_cmpint(accepts(dfa, *word), ==, bw_oracle_accepts(oracle, learner, *word));
}

static void
run_rounds(gconstpointer round)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwTestWords) words = bw_test_all_words("ab", MAX_LENGTH);
  const Fixture fixture = {random, alphabet, words};

  for (int i = 0; i < N_ROUNDS; i++)
    (*(const Round *)round)(&fixture);
}

static BwAutomaton *
compile(const char *text, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwExpression) expression = bw_parse_expression(text, alphabet, NULL, NULL);

  return bw_minimal_dfa_of_expression(expression, error);
}

static void
test_large_numbers(void)
{
  g_autoptr(BwAutomaton) all = compile("[ab]*|[ab]{70}c|d{72}", NULL);
  g_autoptr(BwAutomaton) finite = compile("[ab]{70}|c{71}", NULL);
  g_autoptr(BwAutomaton) cycle = compile("a{3}(a{7})*", NULL);
  g_autofree BwCount *counts = bw_count_words(all, 72, NULL);
  g_autofree BwCount *finite_counts = bw_count_words(finite, 72, NULL);

  g_assert_cmpuint(counts[63], ==, (BwCount)1 << 63);
  for (guint length = 64; length <= 72; length++)
    g_assert_cmpuint(counts[length], ==, BW_TOO_MANY);
  g_assert_cmpuint(finite_counts[70], ==, BW_TOO_MANY);
  g_assert_cmpuint(finite_counts[71], ==, 1);
  for (BwBlock block = {'a', 4000000000U}; block.length < 4000000007U; block.length++)
    g_assert_cmpint(bw_dfa_accepts(cycle, (BwWord){&block, 1}), ==, block.length % 7 == 3);
}

static void
assert_refused(gconstpointer result, GError **error, BwError code)
{
  g_assert_null(result);
  g_assert_error(*error, BW_ERROR, (int)code);
  g_clear_error(error);
}

static gboolean
always(gpointer data)
{
  return TRUE;
}

static void
test_refusals(void)
{
  g_autoptr(BwAutomaton) exponential = compile("[ab]*a[ab]{11}", NULL);
  g_autoptr(BwAutomaton) one = compile("(a{1009})*", NULL);
  g_autoptr(BwAutomaton) other = compile("(a{1013})*", NULL);
  GError *error = NULL;

  g_assert_cmpuint(bw_automaton_get_n_states(exponential), ==, 1U << 12);
  assert_refused(compile("[ab]*a[ab]{19}", &error), &error, BW_ERROR_LIMIT);
  assert_refused(compile("(a{2000000000}){2000000000}", &error), &error, BW_ERROR_LIMIT);
  assert_refused(bw_product(one, other, BW_PRODUCT_BOTH, &error), &error, BW_ERROR_LIMIT);
  assert_refused(bw_count_words(one, G_MAXUINT, &error), &error, BW_ERROR_LIMIT);

  bw_set_interrupt_func(always, NULL);
  assert_refused(compile("a", &error), &error, BW_ERROR_INTERRUPTED);
  assert_refused(bw_determinize(one, &error), &error, BW_ERROR_INTERRUPTED);
  assert_refused(bw_minimize(one, NULL, &error), &error, BW_ERROR_INTERRUPTED);
  assert_refused(bw_find_witness(one, one, &error), &error, BW_ERROR_INTERRUPTED);
  assert_refused(bw_list_words(one, 100, &error), &error, BW_ERROR_INTERRUPTED);
  assert_refused(bw_count_words(one, 100000, &error), &error, BW_ERROR_INTERRUPTED);
  bw_set_interrupt_func(NULL, NULL);
}

int
main(int argc, char **argv)
{
  static const struct {
    const char *path;
    Round round;
  } checks[] = {
      {"/automata/determinize", check_determinize},
      {"/automata/minimize", check_minimize},
      {"/automata/products", check_products},
      {"/automata/list-and-count", check_list_and_count},
      {"/automata/bounded-blocks", check_bounded_blocks},
      {"/automata/spelled-dfa", check_spelled_dfa},
  };

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
    g_test_add_data_func(checks[i].path, &checks[i].round, run_rounds);
  g_test_add_func("/automata/large-numbers", test_large_numbers);
  g_test_add_func("/automata/refusals", test_refusals);
  return g_test_run();
}
