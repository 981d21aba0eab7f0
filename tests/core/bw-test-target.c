/* Targets and their words as plain text. */
#include "bw-test-target.h"

BwTarget *
bw_test_target(const char *text)
{
  g_autoptr(GError) error = NULL;
  BwTarget *target = bw_target_parse(text, BW_SYMBOLS_CHARACTERS, NULL, &error);

  if (target == NULL)
    g_error("“%s”: %s", text, error->message);
  return target;
}

/* The words up to @max_length, each followed by a comma. */
char *
bw_test_spell_listing(const BwTarget *target, const BwListing *listing, guint64 max_length)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < bw_words_get_count(listing->words); i++) {
    const BwWord word = bw_words_get(listing->words, i);

    if (bw_word_get_length(word) > max_length)
      break;

    g_autofree char *spelled = bw_word_to_text(word, bw_target_get_alphabet(target));

    g_string_append_printf(text, "%s,", word.n_blocks == 0 ? "" : spelled);
  }
  return g_string_free(text, FALSE);
}

/* @word is ASCII. */
BwAnswer
bw_test_target_contains(const BwTarget *target, const char *word)
{
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));

  for (; *word != '\0'; word++)
    bw_blocks_append(blocks, (BwSymbol)*word, 1);
  return bw_target_contains(target, bw_word_of_blocks(blocks));
}
