#include "support/bw-test-words.h"

/**
 * bw_test_words_new:
 * @words: (nullable): copied into the list
 */
BwTestWords *
bw_test_words_new(const char *const *words)
{
  BwTestWords *self = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (; words != NULL && *words != NULL; words++)
    g_ptr_array_add(self, g_strdup(*words));
  return self;
}

/* All words over some ASCII @letters, shortest first and then in the order of the letters. */
BwTestWords *
bw_test_all_words(const char *letters, guint max_length)
{
  BwTestWords *words = bw_test_words_new(NULL);

  g_ptr_array_add(words, g_strdup(""));
  for (guint i = 0; strlen(words->pdata[i]) < max_length; i++) {
    for (const char *letter = letters; *letter != '\0'; letter++)
      g_ptr_array_add(words, g_strdup_printf("%s%c", (const char *)words->pdata[i], *letter));
  }
  return words;
}

static char *
random_word(GRand *random, const BwTestShape *shape)
{
  const int n_letters = (int)g_strv_length((char **)shape->letters);
  GString *word = g_string_new(NULL);

  for (int blocks = g_rand_int_range(random, 0, shape->max_blocks + 1); blocks > 0; blocks--) {
    const char *letter = shape->letters[g_rand_int_range(random, 0, n_letters)];

    for (int left = g_rand_int_range(random, 1, shape->max_block_length + 1); left > 0; left--) {
      if (word->len > 0 && shape->kind == BW_SYMBOLS_TOKENS)
        g_string_append_c(word, ' ');
      g_string_append(word, letter);
    }
  }
  return g_string_free(word, FALSE);
}

/* One word or more. Words may repeat, and may be empty. */
BwTestWords *
bw_test_random_words(GRand *random, const BwTestShape *shape)
{
  BwTestWords *words = bw_test_words_new(NULL);

  for (int left = g_rand_int_range(random, 1, shape->max_words + 1); left > 0; left--)
    g_ptr_array_add(words, random_word(random, shape));
  return words;
}

void
bw_test_shuffle(GRand *random, BwTestWords *words)
{
  for (guint i = 1; i < words->len; i++) {
    const int other = g_rand_int_range(random, 0, (int)i + 1);
    gpointer word = words->pdata[i];

    words->pdata[i] = words->pdata[other];
    words->pdata[other] = word;
  }
}

char *
bw_test_repeat(const char *text, gsize times)
{
  GString *repeated = g_string_new(NULL);

  for (; times > 0; times--)
    g_string_append(repeated, text);
  return g_string_free(repeated, FALSE);
}
