/* Traces as plainly as the paper puts them, and what the tests of queries share. */
#include "bw-test-traces.h"

gboolean
bw_plain_commute(const char *cliques, char a, char b)
{
  const char *first = strchr(cliques, a);
  const char *second = strchr(cliques, b);

  return a != b && first != NULL && second != NULL &&
         MIN(first, second) + strcspn(MIN(first, second), ",") > MAX(first, second);
}

static void
append_monomial(GString *out, const guint *degrees, guint length)
{
  guint n_copies = length;

  for (int letter = 0; letter < G_MAXINT8; letter++) {
    if (degrees[letter] % n_copies != 0) {
      n_copies--;
      letter = 0;
    }
  }
  for (guint copy = 0; copy < n_copies; copy++) {
    for (int letter = 0; letter < G_MAXINT8; letter++) {
      for (guint i = 0; i < degrees[letter] / n_copies; i++)
        g_string_append_c(out, (char)letter);
    }
  }
}

char *
bw_plain_order(const char *cliques, const char *word)
{
  GString *out = g_string_new(NULL);

  while (*word != '\0') {
    guint degrees[G_MAXINT8] = {0};
    guint length = 0;

    while (word[length] != '\0' &&
           (word[length] == *word || bw_plain_commute(cliques, *word, word[length])))
      degrees[(guchar)word[length++]]++;
    append_monomial(out, degrees, length);
    word += length;
  }
  return g_string_free(out, FALSE);
}

GArray *
bw_test_blocks(const char *word)
{
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  for (; *word != '\0'; word++)
    bw_blocks_append(blocks, (BwSymbol)*word, 1);
  return blocks;
}

gboolean
bw_test_dfa_accepts(const BwAutomaton *dfa, const char *word)
{
  g_autoptr(GArray) blocks = bw_test_blocks(word);

  return bw_dfa_accepts(dfa, bw_word_of_blocks(blocks));
}

BwAutomaton *
bw_test_random_dfa(GRand *random, BwAlphabet *alphabet, const char *letters, int n_states)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(alphabet);

  for (int i = 0; i < n_states; i++) {
    const BwState state =
        bw_automaton_builder_add_state(builder, g_rand_int_range(random, 0, 3) == 0);

    for (const char *letter = letters; *letter != '\0'; letter++)
      bw_automaton_builder_add_arc(builder, state, (BwSymbol)*letter,
                                   (BwState)g_rand_int_range(random, 0, n_states));
  }
  return bw_automaton_builder_finish(builder);
}

gboolean
bw_test_set_up_query(BwQuerySetup *setup, const char *text, const char *cliques, GError **error)
{
  g_autoptr(BwTarget) target = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, NULL, NULL);

  g_assert_nonnull(target);
  return bw_query_setup_init(setup, target, text, cliques, NULL, error);
}

void
bw_assert_learned(const BwDialogue *dialogue, const BwAutomaton *dfa)
{
  g_assert_true(dialogue->is_finished);

  g_autoptr(BwWords) witness = bw_find_witness(bw_dialogue_get_dfa(dialogue), dfa, NULL);

  g_assert_cmpuint(bw_words_get_count(witness), ==, 0);
}
