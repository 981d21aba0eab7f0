/* Typed languages: expressions with their cliques, patterns and grammars. */
#include "fuzz/bw-fuzz.h"

#include "core/query/bw-cliques.h"
#include "formats/bw-printer.h"

#define WORDS_LISTED 6
#define LETTERS_TRIED 3U
#define WORDS_TRIED 20U

static gboolean
check_parsed(gboolean result, const char *text, BwTextPlace place, GError **error)
{
  g_autofree char *description =
      *error != NULL ? bw_describe_mistake(text, place, (*error)->message) : NULL;

  g_assert_cmpuint(place.offset, <=, strlen(text));
  g_assert_true(description == NULL || g_utf8_validate(description, -1, NULL));
  return bw_fuzz_succeeded(result, error);
}

static void
check_printing(const BwExpression *expression, const BwAutomaton *dfa)
{
  for (BwDialect dialect = 0; dialect < BW_N_DIALECTS; dialect++) {
    GError *error = NULL;
    g_autoptr(GString) text = bw_print_expression(expression, dialect, &error);

    if (!bw_fuzz_succeeded(text != NULL, &error) || text == NULL)
      continue;
    g_assert_true(g_utf8_validate_len(text->str, text->len, NULL));
    if (dialect != BW_DIALECT_CSLE)
      continue;

    g_autoptr(BwExpression) again =
        bw_parse_expression(text->str, expression->alphabet, NULL, &error);
    g_autoptr(BwAutomaton) nfa = again == NULL ? NULL : bw_nfa_of_expression(again, &error);

    if (bw_fuzz_finished(nfa != NULL, &error))
      bw_fuzz_assert_same_words(dfa, nfa);
  }
}

static void
check_cliques(const char *text, const BwExpression *expression, const BwAutomaton *dfa)
{
  GError *error = NULL;
  g_autoptr(BwCliques) cliques = bw_cliques_parse(text, expression->alphabet, &error);
  gsize offset = 0;

  if (!bw_fuzz_succeeded(cliques != NULL, &error) ||
      !bw_fuzz_succeeded(bw_check_isolating(cliques, expression, &offset, &error), &error))
    return;

  g_autoptr(BwAutomaton) ordered = bw_ordered_dfa_new(cliques, dfa, &error);

  bw_fuzz_succeeded(ordered != NULL, &error);
}

/* The input is an expression, and perhaps cliques after an @. */
void
bw_fuzz_expression(const GString *input, BwAlphabet *alphabet)
{
  g_auto(GStrv) parts = g_strsplit(input->str, "@", 2);
  const char *text = parts[0] != NULL ? parts[0] : "";
  GError *error = NULL;
  BwTextPlace place = {0};
  g_autoptr(BwExpression) expression = bw_parse_expression(text, alphabet, &place, &error);

  if (!check_parsed(expression != NULL, text, place, &error) || expression == NULL)
    return;

  g_autoptr(BwAutomaton) dfa = bw_minimal_dfa_of_expression(expression, &error);

  if (!bw_fuzz_finished(dfa != NULL, &error))
    return;
  check_printing(expression, dfa);
  if (g_strv_length(parts) == 2 && g_utf8_validate(parts[1], -1, NULL))
    check_cliques(parts[1], expression, dfa);
}

/* The listing is complete as far as it says, for the shortest words over the first letters. */
static void
check_nothing_left_out(const BwTarget *target, const BwListing *listing)
{
  const GArray *letters = bw_target_get_letters(target);
  const guint base = MIN(letters->len, LETTERS_TRIED);

  for (guint number = 0; number < (base > 0 ? WORDS_TRIED : 1); number++) {
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
    guint index = 0;

    for (guint rest = number; base > 0 && rest > 0; rest = (rest - 1) / base)
      bw_blocks_append(blocks, g_array_index(letters, BwSymbol, (rest - 1) % base), 1);

    const BwWord word = bw_word_of_blocks(blocks);

    if (bw_target_contains(target, word) == BW_ANSWER_YES &&
        bw_word_get_length(word) < listing->complete_below)
      g_assert_true(bw_words_find(listing->words, word, &index));
  }
}

/* The words that are listed come shortest first, each once, and the target does not deny them. */
static void
check_target(const char *text, const BwAlphabet *alphabet)
{
  const BwSymbolKind symbols =
      bw_alphabet_has_tokens(alphabet) ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS;
  GError *error = NULL;
  BwTextPlace place = {0};
  g_autoptr(BwTarget) target = bw_target_parse(text, symbols, &place, &error);

  if (!check_parsed(target != NULL, text, place, &error))
    return;
  g_assert_true(g_utf8_validate(bw_target_get_reading(target), -1, NULL));

  g_autoptr(BwListing) listing = bw_target_list(target, WORDS_LISTED, &error);
  guint64 length = 0;

  if (!bw_fuzz_finished(listing != NULL, &error) || listing == NULL)
    return;
  check_nothing_left_out(target, listing);
  for (guint i = 0; i < bw_words_get_count(listing->words); i++) {
    const BwWord word = bw_words_get(listing->words, i);
    guint first = 0;

    g_assert_cmpuint(bw_word_get_length(word), >=, length);
    length = bw_word_get_length(word);
    g_assert_true(bw_words_find(listing->words, word, &first) && first == i);
    g_assert_cmpint(bw_target_contains(target, word), !=, BW_ANSWER_NO);
  }
}

void
bw_fuzz_pattern(const GString *input, BwAlphabet *alphabet)
{
  check_target(input->str, alphabet);
}

/* The first arrow is given, so that no change to the input makes it something else. */
void
bw_fuzz_grammar(const GString *input, BwAlphabet *alphabet)
{
  g_autofree char *text = g_strconcat("S -> ", input->str, NULL);

  check_target(text, alphabet);
}
