/* The start tree of streamed samples. A small tree takes each word at once. A large one keeps its
 * builder waiting for memory, so that moves to a second thread, and gets the words in batches. */
#include "core/learn/bw-grower.h"

#include "core/learn/bw-growth.h"

#define BLOCKS_IN_A_BATCH 32768U
#define N_BATCHES 8

typedef struct {
  BwWords *words;
  GError *error;
} Batch;

struct BwGrower {
  BwLearner learner;
  BwAlphabet *alphabet;
  BwWords *kept; /* instead of all below, if the learner needs its samples at once */
  BwTreeBuilder *builder;
  GThreadPool *worker; /* once the tree is large */
  GAsyncQueue *spare;  /* the batches that the worker is done with */
  Batch *filling;
  Batch batches[N_BATCHES];
};

BwGrower *
bw_grower_new(BwLearner learner, BwAlphabet *alphabet)
{
  BwGrower *self = g_new0(BwGrower, 1);

  self->learner = learner;
  self->alphabet = bw_alphabet_ref(alphabet);
  if (bw_learner_adds_words(learner))
    self->kept = bw_words_new();
  else
    self->builder = bw_tree_builder_new(alphabet);
  return self;
}

static void
wait_for_worker(BwGrower *self)
{
  if (self->worker != NULL)
    g_thread_pool_free(g_steal_pointer(&self->worker), FALSE, TRUE);
}

void
bw_grower_free(BwGrower *self)
{
  wait_for_worker(self);
  for (guint i = 0; i < N_BATCHES; i++) {
    g_clear_pointer(&self->batches[i].words, bw_words_unref);
    g_clear_error(&self->batches[i].error);
  }
  g_clear_pointer(&self->spare, g_async_queue_unref);
  g_clear_pointer(&self->builder, bw_tree_builder_free);
  g_clear_pointer(&self->kept, bw_words_unref);
  bw_alphabet_unref(self->alphabet);
  g_free(self);
}

static void
add_batch(gpointer item, gpointer data)
{
  Batch *batch = item;
  const BwGrower *self = data;

  bw_tree_builder_add_all(self->builder, batch->words, 0, bw_words_get_count(batch->words), NULL,
                          &batch->error);
  bw_words_remove_all(batch->words);
  g_async_queue_push(self->spare, batch);
}

static gboolean
start_worker(BwGrower *self, GError **error)
{
  self->spare = g_async_queue_new();
  for (guint i = 0; i < N_BATCHES; i++) {
    self->batches[i].words = bw_words_new();
    g_async_queue_push(self->spare, &self->batches[i]);
  }
  self->filling = g_async_queue_pop(self->spare);
  self->worker = g_thread_pool_new(add_batch, self, 1, TRUE, error);
  return self->worker != NULL;
}

static gboolean
check_batch(Batch *batch, GError **error)
{
  if (batch->error == NULL)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&batch->error));
  return FALSE;
}

/* After an error, which may be that of an earlier word, @self can only be freed. */
gboolean
bw_grower_add(BwGrower *self, BwWord word, GError **error)
{
  if (self->kept != NULL) {
    bw_words_add(self->kept, word);
    return TRUE;
  }
  if (self->worker == NULL)
    return bw_tree_builder_add(self->builder, word, NULL, error) &&
           (!bw_tree_builder_is_large(self->builder) || start_worker(self, error));

  BwWords *words = self->filling->words;

  bw_words_add(words, word);
  if (bw_words_get_first_block(words, bw_words_get_count(words)) < BLOCKS_IN_A_BATCH)
    return TRUE;
  g_thread_pool_push(self->worker, self->filling, NULL);
  self->filling = g_async_queue_pop(self->spare);
  return check_batch(self->filling, error);
}

/**
 * bw_grower_finish:
 *
 * Returns: (transfer full) (nullable): the tree of all the words; no more can be added
 */
BwStartTree *
bw_grower_finish(BwGrower *self, GError **error)
{
  if (self->kept != NULL)
    return bw_grow_tree(self->learner, self->alphabet, self->kept, bw_words_get_count(self->kept),
                        NULL, NULL, error);
  if (self->worker != NULL)
    g_thread_pool_push(self->worker, self->filling, NULL);
  wait_for_worker(self);
  for (guint i = 0; i < N_BATCHES; i++) {
    if (!check_batch(&self->batches[i], error))
      return NULL;
  }
  return bw_tree_builder_snapshot(self->builder, NULL);
}
