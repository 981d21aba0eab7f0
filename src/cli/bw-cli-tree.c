/* The start tree of streamed samples. A small tree takes each word at once. A large one keeps its
 * builder waiting for memory, so that moves to a second thread, and gets the words in batches. */
#include "cli/bw-cli.h"

#include "core/learn/bw-growth.h"

#define BLOCKS_IN_A_BATCH 32768U
#define N_BATCHES 8

typedef struct {
  BwWords *words;
  GError *error;
} Batch;

typedef struct {
  BwTreeBuilder *builder;
  GThreadPool *worker; /* once the tree is large */
  GAsyncQueue *spare;  /* the batches that the worker is done with */
  Batch *filling;
  Batch batches[N_BATCHES];
} Feed;

static void
add_batch(gpointer item, gpointer data)
{
  Batch *batch = item;
  const Feed *feed = data;

  bw_tree_builder_add_all(feed->builder, batch->words, 0, bw_words_get_count(batch->words), NULL,
                          &batch->error);
  bw_words_remove_all(batch->words);
  g_async_queue_push(feed->spare, batch);
}

static gboolean
start_worker(Feed *feed, GError **error)
{
  feed->spare = g_async_queue_new();
  for (guint i = 0; i < N_BATCHES; i++) {
    feed->batches[i].words = bw_words_new();
    g_async_queue_push(feed->spare, &feed->batches[i]);
  }
  feed->filling = g_async_queue_pop(feed->spare);
  feed->worker = g_thread_pool_new(add_batch, feed, 1, TRUE, error);
  return feed->worker != NULL;
}

static gboolean
check_batch(Batch *batch, GError **error)
{
  if (batch->error == NULL)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&batch->error));
  return FALSE;
}

static gboolean
add_sample(const BwSampleLine *line, gpointer data, GError **error)
{
  Feed *feed = data;

  if (feed->worker == NULL)
    return bw_tree_builder_add(feed->builder, line->word, NULL, error) &&
           (!bw_tree_builder_is_large(feed->builder) || start_worker(feed, error));

  BwWords *words = feed->filling->words;

  bw_words_add(words, line->word);
  if (bw_words_get_first_block(words, bw_words_get_count(words)) < BLOCKS_IN_A_BATCH)
    return TRUE;
  g_thread_pool_push(feed->worker, feed->filling, NULL);
  feed->filling = g_async_queue_pop(feed->spare);
  return check_batch(feed->filling, error);
}

/* Waits for the last words to be added. @is_sound tells that there was no error so far. */
static gboolean
finish_feed(Feed *feed, gboolean is_sound, GError **error)
{
  if (feed->spare == NULL)
    return is_sound;
  if (feed->worker != NULL) {
    g_thread_pool_push(feed->worker, feed->filling, NULL);
    g_thread_pool_free(feed->worker, FALSE, TRUE);
  }
  for (guint i = 0; i < N_BATCHES; i++) {
    is_sound = check_batch(&feed->batches[i], is_sound ? error : NULL) && is_sound;
    bw_words_unref(feed->batches[i].words);
  }
  g_async_queue_unref(feed->spare);
  return is_sound;
}

/**
 * bw_cli_read_tree:
 *
 * Returns: (transfer full) (nullable): the tree that the learner of @options grows from the samples
 */
BwStartTree *
bw_cli_read_tree(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_cli_new_alphabet(options);

  if (bw_learner_adds_words(options->learner)) {
    g_autoptr(BwWords) samples = bw_cli_read_all_samples(options, alphabet, error);

    return samples == NULL ? NULL
                           : bw_grow_tree(options->learner, alphabet, samples,
                                          bw_words_get_count(samples), NULL, NULL, error);
  }

  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(alphabet);
  Feed feed = {builder};
  const gboolean is_read = bw_cli_read_samples(options, alphabet, add_sample, &feed, error);

  return finish_feed(&feed, is_read, error) ? bw_tree_builder_snapshot(builder, NULL) : NULL;
}
