/* L* with an exact teacher, and with a simulated person. */
#include "bw-test-traces.h"
#include "formats/bw-dialogue-text.h"
#include "support/bw-test.h"

static void
assert_example(const char *text, const char *ordered_strings, guint n_states)
{
  g_auto(BwQuerySetup) setup = {0};

  g_assert_true(bw_test_set_up_query(&setup, text, "ab", NULL));

  g_autoptr(BwExpression) expression =
      bw_parse_expression(ordered_strings, setup.alphabet, NULL, NULL);
  g_autoptr(BwAutomaton) dfa = bw_minimal_dfa_of_expression(expression, NULL);

  for (; setup.strategy <= BW_STRATEGY_ANGLUIN; setup.strategy++) {
    g_autoptr(BwDialogue) dialogue = bw_dialogue_new(&setup, NULL);

    bw_assert_learned(dialogue, dfa);
    g_assert_cmpuint(bw_automaton_get_n_states(bw_dialogue_get_dfa(dialogue)), ==, n_states);
  }
}

static void
test_examples(void)
{
  assert_example("(ab)*", "(ab)*", 3);
  assert_example("(bba)*", "(abb)*", 4);
  assert_example("ax(axb)*", "ax(λ|ax(abx)*b)", 8);
}

/* A table's rows as text, so that they are easy to compare. */
typedef struct {
  GPtrArray *rows;
  GHashTable *cells; /* of each row */
  guint n_upper_rows;
} PlainTable;

static const char *
get_cells(const PlainTable *table, guint row, const char *letter)
{
  g_autofree char *word = g_strconcat(g_ptr_array_index(table->rows, row), letter, NULL);

  g_assert_true(g_hash_table_contains(table->cells, word));
  return g_hash_table_lookup(table->cells, word);
}

static gboolean
has_upper_twin(const PlainTable *table, const char *cells)
{
  for (guint row = 0; row < table->n_upper_rows; row++) {
    if (g_str_equal(get_cells(table, row, ""), cells))
      return TRUE;
  }
  return FALSE;
}

static void
assert_closed_and_consistent(const PlainTable *table)
{
  for (guint row = 0; row < table->n_upper_rows; row++) {
    for (const char *const *letter = BW_STRV("a", "b", "x"); *letter != NULL; letter++) {
      g_assert_null(strchr(get_cells(table, row, *letter), '0' + BW_ANSWER_UNKNOWN));
      g_assert_true(has_upper_twin(table, get_cells(table, row, *letter)));
      for (guint twin = 0; twin < row; twin++) {
        if (g_str_equal(get_cells(table, row, ""), get_cells(table, twin, "")))
          g_assert_cmpstr(get_cells(table, row, *letter), ==, get_cells(table, twin, *letter));
      }
    }
  }
}

static PlainTable
read_table(const BwTable *table, const BwAlphabet *alphabet, GHashTable *answers)
{
  const PlainTable plain = {g_ptr_array_new_with_free_func(g_free),
                            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                            table->n_upper_rows};
  const guint n_columns = bw_words_get_count(table->columns);

  for (guint row = 0; row < bw_words_get_count(table->rows); row++) {
    char *prefix = bw_word_to_text(bw_words_get(table->rows, row), alphabet);
    char *cells = g_malloc0(n_columns + 1);

    for (guint column = 0; column < n_columns; column++) {
      g_autofree char *suffix = bw_word_to_text(bw_words_get(table->columns, column), alphabet);
      g_autofree char *word = g_strconcat(prefix, suffix, NULL);
      const guint8 cell = table->cells[row * n_columns + column];

      g_assert_cmpuint(cell, ==, GPOINTER_TO_UINT(g_hash_table_lookup(answers, word)));
      cells[column] = (char)('0' + cell);
    }
    g_ptr_array_add(plain.rows, prefix);
    g_assert_true(g_hash_table_insert(plain.cells, prefix, cells));
  }
  return plain;
}

static void
check_turn(const BwQuerySetup *setup, const BwDialogue *dialogue, guint index, GHashTable *answers)
{
  const BwTurn *turn = &g_array_index(dialogue->turns, BwTurn, index);
  g_autofree char *word =
      bw_word_to_text(bw_words_get(dialogue->words, turn->words[0]), setup->alphabet);
  g_autofree char *other =
      bw_word_to_text(bw_words_get(dialogue->words, turn->words[1]), setup->alphabet);
  const BwAnswer truth = bw_test_dfa_accepts(setup->target, word) ? BW_ANSWER_YES : BW_ANSWER_NO;

  if (turn->kind == BW_TURN_QUESTION || turn->kind == BW_TURN_UNORDERED) {
    g_assert_cmpint(turn->answer, ==, truth);
    g_assert_false(g_hash_table_contains(answers, word));
  }
  if (turn->kind == BW_TURN_QUESTION || turn->kind == BW_TURN_UNORDERED ||
      turn->kind == BW_TURN_COUNTEREXAMPLE)
    g_hash_table_insert(answers, g_strdup(word), GUINT_TO_POINTER(truth));

  g_autoptr(BwTable) table = bw_dialogue_get_table(dialogue, index);
  const PlainTable plain = read_table(table, setup->alphabet, answers);

  if (turn->kind == BW_TURN_HYPOTHESIS)
    assert_closed_and_consistent(&plain);
  if (turn->kind == BW_TURN_NOT_CLOSED)
    g_assert_false(has_upper_twin(&plain, g_hash_table_lookup(plain.cells, word)));
  if (turn->kind == BW_TURN_NOT_CONSISTENT)
    g_assert_cmpstr(g_hash_table_lookup(plain.cells, word), ==,
                    g_hash_table_lookup(plain.cells, other));
  g_hash_table_unref(plain.cells);
  g_ptr_array_unref(plain.rows);
}

static void
test_tables(void)
{
  const char *const *targets = BW_STRV("ax(axb)*", "(ab)*x(aab)*", "(axb)+|bbb");

  for (guint i = 0; i < 12; i++) {
    g_auto(BwQuerySetup) setup = {.strategy = i % 2, .most_turns = G_MAXUINT16};
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    g_assert_true(bw_test_set_up_query(&setup, targets[i % 3], i < 6 ? "ab" : "", NULL));

    g_autoptr(BwDialogue) dialogue = bw_dialogue_new(&setup, NULL);

    for (guint turn = 0; turn < dialogue->turns->len; turn++) {
      g_autofree char *sentence = bw_dialogue_explain_turn(dialogue, turn, setup.alphabet);
      g_autofree char *name = bw_dialogue_name_turn(dialogue, turn, setup.alphabet);

      check_turn(&setup, dialogue, turn, answers);
      g_assert_cmpuint(strlen(name), <, strlen(sentence));
      g_assert_true(i < 6 || strstr(sentence, "trace") == NULL);
    }
  }
}

static void
test_random_dfas(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1987);

  for (int round = 0; round < 400; round++) {
    const char *letters = &"abc"[round % 3];
    g_auto(BwQuerySetup) setup = {.strategy = round % 2, .most_turns = (guint)round};

    g_assert_true(bw_query_setup_init_for_person(&setup, letters, "", NULL));
    setup.target = bw_test_random_dfa(random, setup.alphabet, letters, 1 + round / 6);

    g_autoptr(BwDialogue) dialogue = bw_dialogue_new(&setup, NULL);
    g_autoptr(BwAutomaton) minimal = bw_minimize(setup.target, NULL, NULL);
    g_autoptr(BwAutomaton) complete = bw_complete(minimal, setup.letters, NULL);

    bw_assert_learned(dialogue, setup.target);
    g_assert_cmpuint(bw_automaton_get_n_states(bw_dialogue_get_dfa(dialogue)), <=,
                     bw_automaton_get_n_states(complete));
  }
}

static void
clear_reply(gpointer reply)
{
  g_clear_pointer(&((BwReply *)reply)->word, bw_words_unref);
}

static GArray *
set_up_person(BwQuerySetup *setup, const char *letters, const char *cliques)
{
  GArray *replies = g_array_new(FALSE, FALSE, sizeof(BwReply));

  g_array_set_clear_func(replies, clear_reply);
  g_assert_true(bw_query_setup_init_for_person(setup, letters, cliques, NULL));
  setup->replies = replies;
  setup->most_turns = G_MAXUINT16;
  return replies;
}

static void
add_reply(GArray *replies, BwReplyKind kind, const char *word)
{
  const BwReply reply = {kind, word != NULL ? bw_words_new() : NULL};
  g_autoptr(GArray) blocks = word != NULL ? bw_test_blocks(word) : NULL;

  if (blocks != NULL)
    bw_words_add(reply.word, bw_word_of_blocks(blocks));
  g_array_append_val(replies, reply);
}

static char *
respell_at_random(GRand *random, const char *word)
{
  char *spelling = g_strdup(word);

  for (int swap = 0; swap < 30 && strlen(word) > 1; swap++) {
    char *pair = spelling + g_rand_int_range(random, 0, (int)strlen(word) - 1);

    if (bw_plain_commute("ab", pair[0], pair[1]))
      memcpy(pair, (char[]){pair[1], pair[0]}, 2);
  }
  return spelling;
}

/* Like a person, this one sees only traces, and need not give the shortest. */
static void
judge(GArray *replies, GRand *random, BwTestWords *words, const BwAutomaton *language,
      const BwAutomaton *hypothesis)
{
  bw_test_shuffle(random, words);
  for (const char *const *word = bw_test_strv(words); *word != NULL; word++) {
    g_autofree char *ordered = bw_plain_order("ab", *word);
    const gboolean is_in = bw_test_dfa_accepts(language, ordered);

    if (is_in != bw_test_dfa_accepts(hypothesis, is_in ? ordered : *word)) {
      g_autofree char *spelling = respell_at_random(random, *word);

      add_reply(replies, is_in ? BW_REPLY_SHOULD_ACCEPT : BW_REPLY_SHOULD_REJECT, spelling);
      return;
    }
  }
  add_reply(replies, BW_REPLY_YES, NULL);
}

static void
teach(GRand *random, const char *text, BwStrategy strategy)
{
  g_autoptr(BwTestWords) words = bw_test_all_words("abx", 7);
  g_auto(BwQuerySetup) exact = {0};
  g_auto(BwQuerySetup) setup = {.strategy = strategy};
  g_autoptr(GArray) replies = set_up_person(&setup, "abx", "ab");

  g_assert_true(bw_test_set_up_query(&exact, text, "ab", NULL));
  for (;;) {
    g_autoptr(GError) error = NULL;
    g_autoptr(BwDialogue) dialogue = bw_dialogue_new(&setup, &error);

    g_assert_no_error(error);
    g_assert_cmpuint(dialogue->n_membership_queries + dialogue->n_equivalence_queries, ==,
                     replies->len);
    g_assert_cmpuint(replies->len, <, 2000);
    if (dialogue->is_finished)
      return;

    const BwTurn *turn = &g_array_index(dialogue->turns, BwTurn, dialogue->turns->len - 1);
    g_autofree char *word =
        bw_word_to_text(bw_words_get(dialogue->words, turn->words[0]), setup.alphabet);
    g_autofree char *ordered = bw_plain_order("ab", word);

    g_assert_cmpstr(word, ==, ordered);
    if (turn->kind == BW_TURN_HYPOTHESIS)
      judge(replies, random, words, exact.target, bw_dialogue_get_dfa(dialogue));
    else
      add_reply(replies, bw_test_dfa_accepts(exact.target, word) ? BW_REPLY_YES : BW_REPLY_NO,
                NULL);
  }
}

static void
test_person(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  const char *const *targets = BW_STRV("(ab)*", "(bba)*", "ax(axb)*", "(ab)*x", "x*ab|aabb");

  for (guint i = 0; i < 10; i++)
    teach(random, targets[i % 5], i % 2);
}

/* After the answers for (ab)*, to λ, a, b, aa and ab, the hypothesis is (ab|bb)* or the like. */
static void
assert_reply(const char *cliques, BwReplyKind kind, const char *word, const char *expected)
{
  g_auto(BwQuerySetup) setup = {0};
  g_autoptr(GArray) replies = set_up_person(&setup, "ab", cliques);
  g_autoptr(GError) error = NULL;

  for (const char *answer = "ynnny"; *answer != '\0'; answer++)
    add_reply(replies, *answer == 'y' ? BW_REPLY_YES : BW_REPLY_NO, NULL);
  add_reply(replies, kind, word);

  g_autoptr(BwDialogue) dialogue = bw_dialogue_new(&setup, &error);
  guint turn = 0;

  while (dialogue != NULL &&
         g_array_index(dialogue->turns, BwTurn, turn).kind != BW_TURN_COUNTEREXAMPLE)
    turn++;

  g_autofree char *text = dialogue != NULL
                              ? bw_dialogue_explain_turn(dialogue, turn, setup.alphabet)
                              : g_strdup(error->message);

  bw_assert_contains(text, expected);
}

static void
test_replies(void)
{
  assert_reply("ab", BW_REPLY_SHOULD_REJECT, "ba", "contradicts answer 5, that ab is in");
  assert_reply("ab", BW_REPLY_SHOULD_ACCEPT, "b", "contradicts answer 3, that b is not in");
  assert_reply("", BW_REPLY_SHOULD_REJECT, "", "contradicts answer 1, that λ is in");
  assert_reply("ab", BW_REPLY_SHOULD_ACCEPT, "bbaa", "bbaa is no counterexample");
  assert_reply("ab", BW_REPLY_SHOULD_REJECT, "aaa", "in every spelling");
  assert_reply("", BW_REPLY_SHOULD_REJECT, "baa", "rejects it already");
  assert_reply("ab", BW_REPLY_SHOULD_REJECT, "abc", "the language’s letters");
  assert_reply("ab", BW_REPLY_SHOULD_REJECT, "baa", "respells it as aab");
  assert_reply("ab", BW_REPLY_SHOULD_ACCEPT, "bab", "as its ordered string abb");
  assert_reply("", BW_REPLY_SHOULD_ACCEPT, "ba", "misses the word ba");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dialogue/examples", test_examples);
  g_test_add_func("/dialogue/tables", test_tables);
  g_test_add_func("/dialogue/random-dfas", test_random_dfas);
  g_test_add_func("/dialogue/replies", test_replies);
  g_test_add_func("/dialogue/person", test_person);
  return g_test_run();
}
