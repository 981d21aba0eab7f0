/* Three records of an element's children. Which name follows which is all that a chain needs, and
 * is bounded by the number of names. The start tree and the distinct sequences have caps. */
#include "core/schema/bw-content-private.h"

#define MOST_BLOCKS_OF_SEQUENCE 1000U
#define MOST_BLOCKS_KEPT 20000U
#define MOST_STATES 20000U

static guint
hash_succession(gconstpointer data)
{
  return ((const BwSuccession *)data)->from * 1000003U + ((const BwSuccession *)data)->to;
}

static gboolean
are_equal_successions(gconstpointer a, gconstpointer b)
{
  return ((const BwSuccession *)a)->from == ((const BwSuccession *)b)->from &&
         ((const BwSuccession *)a)->to == ((const BwSuccession *)b)->to;
}

static guint
hash_sequence(gconstpointer data)
{
  return bw_word_hash(((const BwSequence *)data)->word);
}

static gboolean
are_equal_sequences(gconstpointer a, gconstpointer b)
{
  return bw_word_equal(((const BwSequence *)a)->word, ((const BwSequence *)b)->word);
}

static void
free_sequence(gpointer data)
{
  g_free((gpointer)((BwSequence *)data)->word.blocks);
  g_free(data);
}

/**
 * bw_content_new: (skip)
 * @names: an alphabet of tokens
 *
 * Returns: (transfer full): the content of no elements yet
 */
BwContent *
bw_content_new(BwAlphabet *names)
{
  BwContent *self = g_new0(BwContent, 1);

  self->alphabet = bw_alphabet_ref(names);
  self->successions = g_hash_table_new_full(hash_succession, are_equal_successions, g_free, NULL);
  self->sequences = g_hash_table_new(hash_sequence, are_equal_sequences);
  self->in_order = g_ptr_array_new_with_free_func(free_sequence);
  self->has_all_sequences = TRUE;
  self->tree = bw_tree_builder_new(names);
  return self;
}

void
bw_content_free(BwContent *self)
{
  bw_alphabet_unref(self->alphabet);
  g_hash_table_unref(self->successions);
  g_hash_table_unref(self->sequences);
  g_ptr_array_unref(self->in_order);
  g_clear_pointer(&self->tree, bw_tree_builder_free);
  g_clear_pointer(&self->names, g_array_unref);
  g_free(self);
}

static BwSuccession *
find_succession(BwContent *self, BwSuccession wanted)
{
  BwSuccession *succession = g_hash_table_lookup(self->successions, &wanted);

  if (succession == NULL) {
    succession = g_memdup2(&wanted, sizeof wanted);
    g_hash_table_add(self->successions, succession);
    g_clear_pointer(&self->names, g_array_unref);
  }
  return succession;
}

static void
count_succession(BwContent *self, BwSymbol from, BwSymbol to, guint64 count)
{
  BwSuccession **recent = &self->recent[(from * 9 + to) % BW_N_RECENT_SUCCESSIONS];

  if (*recent == NULL || (*recent)->from != from || (*recent)->to != to)
    *recent = find_succession(self, (BwSuccession){from, to});
  (*recent)->count += count;
}

/* Counts each block but the last, and the step out of it. */
static void
count_blocks(BwChildren *self)
{
  const BwWord word = bw_word_of_blocks(self->blocks);

  if (!self->is_cut_short)
    count_succession(self->content, BW_NO_SYMBOL, word.blocks[0].symbol, 1);
  for (const BwBlock *block = word.blocks; block + 1 < word.blocks + word.n_blocks; block++) {
    if (block->length > 1)
      count_succession(self->content, block->symbol, block->symbol, block->length - 1);
    count_succession(self->content, block->symbol, block[1].symbol, 1);
  }
}

static void
keep_sequence(BwContent *self, BwWord word)
{
  BwSequence *sequence = g_hash_table_lookup(self->sequences, &(BwSequence){word});

  if (sequence != NULL) {
    sequence->count++;
    return;
  }
  if (self->tree != NULL && (!bw_tree_builder_add(self->tree, word, NULL, NULL) ||
                             bw_tree_builder_get_n_states(self->tree) > MOST_STATES))
    g_clear_pointer(&self->tree, bw_tree_builder_free);
  if (self->n_blocks_kept + word.n_blocks > MOST_BLOCKS_KEPT) {
    self->has_all_sequences = FALSE;
    return;
  }
  sequence = g_new(BwSequence, 1);
  *sequence =
      (BwSequence){{g_memdup2(word.blocks, word.n_blocks * sizeof(BwBlock)), word.n_blocks}, 1};
  self->n_blocks_kept += word.n_blocks;
  g_hash_table_add(self->sequences, sequence);
  g_ptr_array_add(self->in_order, sequence);
}

void
bw_children_begin(BwChildren *self, BwContent *content)
{
  if (self->blocks == NULL)
    self->blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  else if (self->blocks->len > 0)
    g_array_set_size(self->blocks, 0);
  self->content = content;
  self->is_cut_short = FALSE;
}

void
bw_children_add(BwChildren *self, BwSymbol name)
{
  BwBlock *last =
      self->blocks->len > 0 ? &g_array_index(self->blocks, BwBlock, self->blocks->len - 1) : NULL;

  if (last != NULL && last->symbol == name) {
    last->length += last->length < G_MAXINT32;
    return;
  }
  g_array_append_vals(self->blocks, &(BwBlock){name, 1}, 1);
  if (self->blocks->len > MOST_BLOCKS_OF_SEQUENCE) {
    count_blocks(self);
    g_array_remove_range(self->blocks, 0, self->blocks->len - 1);
    self->is_cut_short = TRUE;
  }
}

void
bw_children_end(BwChildren *self)
{
  BwContent *content = self->content;

  content->n_elements++;
  if (self->blocks->len == 0) {
    if (content->n_childless++ == 0 && content->tree != NULL)
      bw_tree_builder_add(content->tree, (BwWord){NULL, 0}, NULL, NULL);
    return;
  }
  if (self->is_cut_short) {
    content->has_all_sequences = FALSE;
    g_clear_pointer(&content->tree, bw_tree_builder_free);
  } else {
    keep_sequence(content, bw_word_of_blocks(self->blocks));
  }
  g_array_append_vals(self->blocks, &(BwBlock){BW_NO_SYMBOL, 1}, 1);
  count_blocks(self);
}

void
bw_children_clear(BwChildren *self)
{
  g_clear_pointer(&self->blocks, g_array_unref);
}

/**
 * bw_content_get_names: (skip)
 *
 * The first call after children were added must not race with another.
 *
 * Returns: (transfer none) (element-type BwSymbol): the names of all children, in order
 */
const GArray *
bw_content_get_names(BwContent *self)
{
  if (self->names != NULL)
    return self->names;

  g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
  GArray *names = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  GHashTableIter iter;

  g_hash_table_iter_init(&iter, self->successions);
  for (gpointer key = NULL; g_hash_table_iter_next(&iter, &key, NULL);) {
    const BwSymbol name = ((const BwSuccession *)key)->to;

    if (name != BW_NO_SYMBOL && g_hash_table_add(met, GUINT_TO_POINTER(name)))
      g_array_append_val(names, name);
  }
  bw_alphabet_sort(self->alphabet, names);
  return self->names = names;
}

/**
 * bw_content_list_sequences: (skip)
 * @counts: (out) (optional) (element-type guint64): how often each came
 * @is_all: (out) (optional): whether none is left out for the cap
 *
 * Returns: (transfer full): the distinct sequences of children: the empty one, then as they came
 */
BwWords *
bw_content_list_sequences(const BwContent *self, GArray **counts, gboolean *is_all)
{
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint64));
  BwWords *words = bw_words_new();

  if (self->n_childless > 0) {
    bw_words_add(words, (BwWord){NULL, 0});
    g_array_append_val(numbers, self->n_childless);
  }
  for (guint i = 0; i < self->in_order->len; i++) {
    const BwSequence *sequence = g_ptr_array_index(self->in_order, i);

    bw_words_add(words, sequence->word);
    g_array_append_val(numbers, sequence->count);
  }
  if (counts != NULL)
    *counts = g_steal_pointer(&numbers);
  if (is_all != NULL)
    *is_all = self->has_all_sequences;
  return words;
}
