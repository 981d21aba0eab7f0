/* Files: samples, DOT and JFLAP. */
#include "fuzz/bw-fuzz.h"

#include "core/guess/bw-guess.h"
#include "formats/bw-dot.h"
#include "formats/bw-jflap.h"
#include "formats/bw-printer.h"
#include "formats/bw-sample-reader.h"

typedef struct {
  BwAlphabet *alphabet;
  GString *lines;
} Samples;

static gboolean
add_sample(const BwSampleLine *line, gpointer user_data, GError **error)
{
  const Samples *samples = user_data;
  g_autofree char *text = bw_word_to_text(line->word, samples->alphabet);

  g_assert_true(g_utf8_validate_len(line->text, line->length, NULL));
  if (!bw_alphabet_has_tokens(samples->alphabet))
    g_assert_cmpmem(text, strlen(text), line->text, line->length);
  g_string_append_printf(samples->lines, "%s\n", text);
  return TRUE;
}

/* The regex of auto matches each sample, and the judge is PCRE. */
static void
check_guess(const Samples *samples)
{
  GError *error = NULL;
  g_autoptr(BwGuess) guess = bw_guess_new(samples->alphabet, samples->lines, NULL,
                                          samples->lines->len % BW_N_GENERALITIES, &error);
  g_autoptr(GString) text =
      guess == NULL ? NULL : bw_print_expression(guess->expression, BW_DIALECT_PCRE, &error);

  if (!bw_fuzz_finished(text != NULL, &error) || text == NULL)
    return;

  g_autoptr(GRegex) regex = g_regex_new(text->str, 0, 0, &error);
  g_auto(GStrv) lines = g_strsplit(samples->lines->str, "\n", -1);

  g_assert_no_error(error);
  for (char **line = lines; line[1] != NULL; line++)
    g_assert_true(g_regex_match(regex, *line, 0, NULL));
}

void
bw_fuzz_samples(const GString *input, BwAlphabet *alphabet)
{
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(input->str, (gssize)input->len, NULL);
  g_autoptr(GString) lines = g_string_new(NULL);
  Samples samples = {alphabet, lines};
  GError *error = NULL;
  const gboolean is_read =
      bw_read_samples(stream, NULL, alphabet, add_sample, &samples, NULL, &error);

  if (bw_fuzz_succeeded(is_read, &error) && lines->len > 0 && !bw_alphabet_has_tokens(alphabet))
    check_guess(&samples);
}

typedef BwAutomaton *(*ReadFunc)(const GString *text, BwAlphabet *alphabet, GError **error);
typedef GString *(*WriteFunc)(const BwAutomaton *automaton, GError **error);

/* What was read is written, unless the format refuses, and reads back as the same language. */
static void
check_automaton(const GString *input, BwAlphabet *alphabet, ReadFunc reader, WriteFunc writer)
{
  GError *error = NULL;
  g_autoptr(BwAutomaton) nfa = reader(input, alphabet, &error);
  g_autoptr(BwAutomaton) dfa = nfa == NULL ? NULL : bw_determinize(nfa, &error);
  g_autoptr(GString) text = dfa == NULL ? NULL : writer(nfa, &error);

  if (!bw_fuzz_succeeded(text != NULL, &error))
    return;

  g_autoptr(BwAutomaton) again = reader(text, alphabet, &error);

  if (bw_fuzz_finished(again != NULL, &error))
    bw_fuzz_assert_same_words(dfa, again);
}

void
bw_fuzz_dot(const GString *input, BwAlphabet *alphabet)
{
  check_automaton(input, alphabet, bw_read_dot, bw_automaton_to_dot);
}

static GString *
write_jflap(const BwAutomaton *automaton, GError **error)
{
  g_autofree BwJflapPlace *places = g_new0(BwJflapPlace, bw_automaton_get_n_states(automaton));

  return bw_automaton_to_jflap(automaton, places, error);
}

void
bw_fuzz_jflap(const GString *input, BwAlphabet *alphabet)
{
  check_automaton(input, alphabet, bw_read_jflap, write_jflap);
}
