/* The shortest words that a hypothesis accepts although they were not samples. */
#include "core/learn/bw-new-words.h"

#include "core/learn/bw-looping-words.h"

typedef struct {
  const BwWords *samples;
  const guint64 *lengths; /* of the samples */
  GHashTable *index;      /* the samples of one length, as BwWord */
  guint64 indexed_length;
  guint wanted;
  BwWords *found;
} Sieve;

static guint
hash_word(gconstpointer word)
{
  return bw_word_hash(*(const BwWord *)word);
}

static gboolean
equal_words(gconstpointer a, gconstpointer b)
{
  return bw_word_equal(*(const BwWord *)a, *(const BwWord *)b);
}

static void
index_samples(Sieve *sieve, guint64 length)
{
  const guint n_samples = bw_words_get_count(sieve->samples);

  g_hash_table_remove_all(sieve->index);
  sieve->indexed_length = length;
  for (guint i = 0; i < n_samples; i++) {
    if (sieve->lengths[i] == length) {
      const BwWord word = bw_words_get(sieve->samples, i);

      g_hash_table_add(sieve->index, g_memdup2(&word, sizeof word));
    }
  }
}

static gboolean
keep_if_new(BwWord word, guint64 length, gpointer data)
{
  Sieve *sieve = data;

  if (length != sieve->indexed_length)
    index_samples(sieve, length);
  if (!g_hash_table_contains(sieve->index, &word))
    bw_words_add(sieve->found, word);
  return bw_words_get_count(sieve->found) < sieve->wanted;
}

/**
 * bw_find_new_words:
 *
 * Returns: (transfer full): the first @wanted of them, shortest first and then by code point; none
 *   if it accepts just the samples
 */
BwWords *
bw_find_new_words(const BwAlignment *alignment, BwLearner learner, guint wanted)
{
  const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), learner};
  const BwWords *samples = bw_alignment_get_samples(alignment);
  g_autofree guint64 *lengths = g_new0(guint64, bw_words_get_count(samples) + 1);
  g_autoptr(GHashTable) index = g_hash_table_new_full(hash_word, equal_words, g_free, NULL);
  Sieve sieve = {samples, lengths, index, .wanted = wanted, .found = bw_words_new()};

  for (guint i = 0; i < bw_words_get_count(samples); i++)
    lengths[i] = bw_word_get_length(bw_words_get(samples, i));
  if (wanted > 0)
    bw_walk_looping_words(hypothesis, G_MAXUINT64, keep_if_new, &sieve);
  return sieve.found;
}
