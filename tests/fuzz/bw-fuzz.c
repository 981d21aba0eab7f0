/* The list of harnesses, and the assertions that they share. */
#include "fuzz/bw-fuzz.h"

#include "core/bw-error.h"

const BwHarness bw_harnesses[] = {
    {"dot", bw_fuzz_dot},
    {"expression", bw_fuzz_expression},
    {"grammar", bw_fuzz_grammar},
    {"jflap", bw_fuzz_jflap},
    {"pattern", bw_fuzz_pattern},
    {"samples", bw_fuzz_samples},
    {NULL},
};

void
bw_harness_run(const BwHarness *self, const void *data, gsize size)
{
  g_autoptr(GString) input = g_string_new_len(data, (gssize)size);
  g_autoptr(BwAlphabet) characters = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwAlphabet) tokens = bw_alphabet_new(BW_SYMBOLS_TOKENS);

  self->func(input, characters);
  self->func(input, tokens);
}

/* Returns @result. A failure, and only that, must have a message that can be shown. */
gboolean
bw_fuzz_succeeded(gboolean result, GError **error)
{
  g_assert_cmpint(result, ==, *error == NULL);
  g_assert_true(*error == NULL ||
                (*(*error)->message != '\0' && g_utf8_validate((*error)->message, -1, NULL)));
  g_clear_error(error);
  return result;
}

/* The same for work on good input, which only a limit or an interruption may stop. */
gboolean
bw_fuzz_finished(gboolean result, GError **error)
{
  if (!g_error_matches(*error, BW_ERROR, BW_ERROR_LIMIT) &&
      !g_error_matches(*error, BW_ERROR, BW_ERROR_INTERRUPTED))
    g_assert_no_error(*error);
  return bw_fuzz_succeeded(result, error);
}

/* @first is a DFA. */
void
bw_fuzz_assert_same_words(const BwAutomaton *first, const BwAutomaton *second)
{
  GError *error = NULL;
  g_autoptr(BwAutomaton) dfa = bw_determinize(second, &error);
  g_autoptr(BwWords) witness = dfa == NULL ? NULL : bw_find_witness(first, dfa, &error);

  if (bw_fuzz_finished(witness != NULL, &error) && witness != NULL)
    g_assert_cmpuint(bw_words_get_count(witness), ==, 0);
}
