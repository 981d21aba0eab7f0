/* Ordered strings, isolating expressions and the search for a spelling, each against brute force.
 */
#include "bw-test-traces.h"
#include "support/bw-test.h"

#define MOST_TRACES 150

static char *
order(const char *commute, const char *word)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwCliques) cliques = bw_cliques_parse(commute, alphabet, NULL);
  g_autoptr(GArray) blocks = bw_test_blocks(word);
  g_autoptr(GArray) ordered = bw_order_word(cliques, bw_word_of_blocks(blocks));

  return bw_word_to_text(bw_word_of_blocks(ordered), alphabet);
}

static void
assert_ordered(const char *cliques, const char *word, const char *expected)
{
  g_autofree char *ordered = order(cliques, word);

  g_assert_cmpstr(ordered, ==, expected);
}

static void
test_ordered_strings(void)
{
  g_autoptr(BwTestWords) words = bw_test_all_words("abcdx", 5);

  assert_ordered("ab", "aaabbbbbb", "abbabbabb");
  assert_ordered("ab", "bbaa", "abab");
  assert_ordered("ab", "baxbbaax", "abxababx");
  for (const char *const *word = bw_test_strv(words); *word != NULL; word++) {
    g_autofree char *expected = bw_plain_order("ca,bd", *word);

    assert_ordered("ca,bd", *word, expected);
  }
}

static void
test_lemma_2(void)
{
  g_autoptr(BwTestWords) monomials = bw_test_all_words("abc", 7);

  for (const char *const *word = bw_test_strv(monomials); *word != NULL; word++) {
    g_autofree char *ordered = order("abc", *word);
    g_autofree char *twice = bw_test_repeat(*word, 2);
    g_autofree char *expected = bw_test_repeat(ordered, 2);

    assert_ordered("abc", twice, expected);
  }
}

static gboolean
is_isolating(const char *text, const char *cliques)
{
  g_auto(BwQuerySetup) setup = {0};
  g_autoptr(GError) error = NULL;

  if (!bw_test_set_up_query(&setup, text, cliques, &error))
    bw_assert_contains(error->message, "Not isolating");
  return error == NULL;
}

static void
test_isolating_examples(void)
{
  for (const char *const *text =
           BW_STRV("(ab)*", "ax(axb)*", "(ab)*x(aab)*", "(ab|ba)+", "a*a", "ab|ba|aab", "x*ab");
       *text != NULL; text++)
    g_assert_true(is_isolating(*text, "ab"));
  for (const char *const *text =
           BW_STRV("a*b*", "(ab)*a", "(ab|aab)*", "(ba)*a", "a+x?b", "(a|b)+");
       *text != NULL; text++)
    g_assert_false(is_isolating(*text, "ab"));
}

/* An expression with its traces, in which a repetition has at most two copies. */
typedef struct {
  char *text;
  GHashTable *traces;
  gboolean is_infinite;
  gboolean is_isolating;
} Part;

static GHashTable *
new_set(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void
free_part(Part *part)
{
  g_free(part->text);
  g_hash_table_unref(part->traces);
  g_free(part);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Part, free_part)

static Part *
new_part(char *text, gboolean is_infinite, gboolean isolates)
{
  return g_memdup2(&(Part){text, new_set(), is_infinite, isolates}, sizeof(Part));
}

/* Whether commuting letters can be brought to the end of @left and the start of @right. */
static gboolean
do_letters_meet(const char *cliques, const char *left, const char *right)
{
  for (gsize i = strlen(left);
       i-- > 0 && (left[i] == *right || bw_plain_commute(cliques, left[i], *right));) {
    for (const char *at = right;
         *at != '\0' && (*at == *right || bw_plain_commute(cliques, *at, *right)); at++) {
      if (*at != left[i])
        return TRUE;
    }
  }
  return FALSE;
}

static void
add_traces(Part *part, const Part *other)
{
  g_autoptr(GList) traces = g_hash_table_get_keys(other->traces);

  for (const GList *trace = traces; trace != NULL; trace = trace->next)
    g_hash_table_add(part->traces, g_strdup(trace->data));
}

static void
add_joins(Part *part, const Part *left, const Part *right, const char *cliques)
{
  g_autoptr(GList) firsts = g_hash_table_get_keys(left->traces);
  g_autoptr(GList) seconds = g_hash_table_get_keys(right->traces);

  for (const GList *first = firsts; first != NULL; first = first->next) {
    for (const GList *second = seconds; second != NULL; second = second->next) {
      g_autofree char *joined = g_strconcat(first->data, second->data, NULL);

      g_hash_table_add(part->traces, bw_plain_order(cliques, joined));
      if (part->is_infinite && !(left == right && g_str_equal(first->data, second->data)) &&
          do_letters_meet(cliques, first->data, second->data))
        part->is_isolating = FALSE;
    }
  }
}

static Part *
random_word(GRand *random, const char *letters, const char *cliques)
{
  Part *part = new_part(g_malloc0(4), FALSE, TRUE);

  for (int i = g_rand_int_range(random, 1, 4); i-- > 0;)
    part->text[i] = letters[g_rand_int_range(random, 0, (int)strlen(letters))];
  g_hash_table_add(part->traces, bw_plain_order(cliques, part->text));
  return part;
}

static Part *
repeat(GRand *random, const Part *body, const char *cliques)
{
  const char sign = "**+?"[g_rand_int_range(random, 0, 4)];
  Part *part = new_part(g_strdup_printf("(%s)%c", body->text, sign),
                        body->is_infinite || sign != '?', body->is_isolating);

  add_traces(part, body);
  if (sign != '+')
    g_hash_table_add(part->traces, g_strdup(""));
  if (sign != '?')
    add_joins(part, body, body, cliques);
  return part;
}

static Part *
combine(const Part *left, const Part *right, gboolean is_choice, const char *cliques)
{
  Part *part =
      new_part(g_strdup_printf(is_choice ? "(%s|%s)" : "(%s)(%s)", left->text, right->text),
               left->is_infinite || right->is_infinite, left->is_isolating && right->is_isolating);

  if (is_choice) {
    add_traces(part, left);
    add_traces(part, right);
  } else {
    add_joins(part, left, right, cliques);
  }
  return part;
}

static Part *
random_part(GRand *random, const char *letters, const char *cliques)
{
  Part *part = random_word(random, letters, cliques);

  for (int n = g_rand_int_range(random, 1, 5);
       n > 0 && g_hash_table_size(part->traces) < MOST_TRACES; n--) {
    g_autoptr(Part) old = part;
    g_autoptr(Part) word = random_word(random, letters, cliques);
    g_autoptr(Part) repeated = repeat(random, word, cliques);
    const Part *other = g_rand_boolean(random) ? word : repeated;
    const int kind = g_rand_int_range(random, 0, 5);

    part = kind < 2    ? repeat(random, old, cliques)
           : kind == 2 ? combine(other, old, FALSE, cliques)
                       : combine(old, other, kind == 3, cliques);
  }
  return part;
}

static void
assert_ordered_strings(const char *text, const char *cliques, const BwTestWords *words)
{
  g_autoptr(BwTarget) strings = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, NULL, NULL);
  g_autoptr(GHashTable) expected = new_set();
  g_auto(BwQuerySetup) setup = {0};

  g_assert_true(bw_test_set_up_query(&setup, text, cliques, NULL));

  g_autoptr(BwDialogue) dialogue = bw_dialogue_new(&setup, NULL);

  bw_assert_learned(dialogue, setup.target);
  for (const char *const *word = bw_test_strv(words); *word != NULL; word++) {
    if (bw_test_dfa_accepts(bw_target_get_dfa(strings), *word))
      g_hash_table_add(expected, bw_plain_order(cliques, *word));
  }
  for (const char *const *word = bw_test_strv(words); *word != NULL; word++) {
    if (bw_test_dfa_accepts(setup.target, *word) != g_hash_table_contains(expected, *word))
      g_error("%s with %s is wrong about “%s”", text, cliques, *word);
  }
}

static void
check_random_expressions(const char *letters, const char *cliques, guint max_length)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1994);
  g_autoptr(BwTestWords) words = bw_test_all_words(letters, max_length);
  guint n_isolating = 0;

  for (int round = 0; round < 400; round++) {
    g_autoptr(Part) part = random_part(random, letters, cliques);

    if (is_isolating(part->text, cliques) != part->is_isolating)
      g_error("%s with %s: isolating should be %d", part->text, cliques, part->is_isolating);
    if (part->is_isolating)
      assert_ordered_strings(part->text, cliques, words);
    n_isolating += part->is_isolating && part->is_infinite;
  }
  g_assert_cmpuint(n_isolating, >, 50);
}

static void
test_random_expressions(void)
{
  check_random_expressions("abx", "ab", 7);
  check_random_expressions("abcx", "abc", 6);
  check_random_expressions("abcd", "ac,bd", 6);
}

static char *
find_spelling(const BwAutomaton *dfa, const char *commute, const char *word)
{
  g_autoptr(BwCliques) cliques = bw_cliques_parse(commute, bw_automaton_get_alphabet(dfa), NULL);
  g_autoptr(GArray) blocks = bw_test_blocks(word);
  g_autoptr(GArray) spelling = NULL;

  g_assert_true(bw_find_spelling(cliques, dfa, bw_word_of_blocks(blocks), &spelling, NULL));
  if (spelling == NULL)
    return NULL;

  char *text = bw_word_to_text(bw_word_of_blocks(spelling), bw_automaton_get_alphabet(dfa));
  g_autofree char *trace = bw_plain_order(commute, word);

  g_assert_true(bw_test_dfa_accepts(dfa, text));
  assert_ordered(commute, text, trace);
  return text;
}

static void
test_spellings(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwTestWords) words = bw_test_all_words("abcd", 5);

  for (int round = 0; round < 24; round++) {
    const char *cliques = BW_STRV("abc", "ab,cd", "")[round % 3];
    g_autoptr(BwAutomaton) dfa = bw_test_random_dfa(random, alphabet, "abcd", 2 + round);
    g_autoptr(GHashTable) accepted = new_set();

    for (const char *const *word = bw_test_strv(words); *word != NULL; word++) {
      if (bw_test_dfa_accepts(dfa, *word))
        g_hash_table_add(accepted, bw_plain_order(cliques, *word));
    }
    for (const char *const *word = bw_test_strv(words); *word != NULL; word++) {
      g_autofree char *spelling = find_spelling(dfa, cliques, *word);
      g_autofree char *trace = bw_plain_order(cliques, *word);

      g_assert_cmpint(spelling != NULL, ==, g_hash_table_contains(accepted, trace));
    }
  }
}

/* About 10⁹³ spellings, and every way of beginning one is open. */
static void
test_long_spelling(void)
{
  g_autoptr(BwTarget) target =
      bw_target_parse("[abc]*(c{60}|x[abc]*)", BW_SYMBOLS_CHARACTERS, NULL, NULL);
  g_autoptr(BwTarget) never =
      bw_target_parse("[abc]*a[abc]{3}x", BW_SYMBOLS_CHARACTERS, NULL, NULL);
  g_autofree char *word = bw_test_repeat("cba", 67);
  g_autofree char *spelling = find_spelling(bw_target_get_dfa(target), "abc", word);
  g_autofree char *none = find_spelling(bw_target_get_dfa(never), "abc", word);

  g_assert_nonnull(spelling);
  g_assert_null(none);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/traces/ordered-strings", test_ordered_strings);
  g_test_add_func("/traces/lemma-2", test_lemma_2);
  g_test_add_func("/traces/spellings", test_spellings);
  g_test_add_func("/traces/long-spelling", test_long_spelling);
  g_test_add_func("/traces/isolating-examples", test_isolating_examples);
  g_test_add_func("/traces/random-expressions", test_random_expressions);
  return g_test_run();
}
