/* The shortest words that a hypothesis accepts although they were not samples.
 *
 * Length by length, a depth-first search spells the accepted words in order. It enters a state only
 * if a final state is within the letters that remain, and the least overshoot that it turns down is
 * the next length to try. Paths without a loop spell nothing but samples and are never entered. */
#include "core/learn/bw-new-words.h"

#include "core/learn/bw-hypothesis.h"

#define UNREACHABLE (G_MAXUINT64 / 2)

/* A state on the search's path. */
typedef struct {
  BwState state;
  BwState next_child;
  guint32 letters_read; /* on the way in */
  gboolean loop_pending;
} Visit;

typedef struct {
  BwHypothesis hypothesis;
  const BwAlignment *alignment;
  guint64 *distances;  /* to the nearest final state with a loop on its path */
  GHashTable *samples; /* those of the current length, as BwWord */
  GArray *path;
  GArray *blocks;
  guint64 spelled;
  guint64 length;
  guint64 next_length;
  BwWords *found;
} Search;

static guint64 *
measure_distances(BwHypothesis hypothesis)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autofree guint8 *after_loop = g_new0(guint8, tree->n_states);
  guint64 *distances = g_new0(guint64, tree->n_states);

  for (BwState state = 0; state < tree->n_states; state++) {
    after_loop[state] =
        after_loop[tree->nodes[state].parent] || bw_hypothesis_get_atom(hypothesis, state).loop > 0;
    distances[state] = after_loop[state] && tree->nodes[state].is_final ? 0 : UNREACHABLE;
  }
  for (BwState state = tree->n_states - 1; state > BW_ROOT; state--) {
    const guint64 through = distances[state] + bw_hypothesis_get_atom(hypothesis, state).arc;
    const BwState parent = tree->nodes[state].parent;

    distances[parent] = MIN(distances[parent], through);
  }
  return distances;
}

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
index_samples(Search *search, const guint64 *lengths)
{
  const BwWords *samples = bw_alignment_get_samples(search->alignment);
  const guint n_samples = bw_words_get_count(samples);

  g_hash_table_remove_all(search->samples);
  for (guint i = 0; i < n_samples; i++) {
    if (lengths[i] == search->length) {
      const BwWord word = bw_words_get(samples, i);

      g_hash_table_add(search->samples, g_memdup2(&word, sizeof word));
    }
  }
}

/* Goes to @state by @letters copies of its symbol, unless that makes every word too long. */
static void
try_visit(Search *search, BwState state, guint32 letters)
{
  const guint64 shortest = search->spelled + letters + search->distances[state];
  const Visit visit = {state, state + 1, letters,
                       bw_hypothesis_get_atom(search->hypothesis, state).loop > 0};

  if (shortest > search->length) {
    search->next_length = MIN(search->next_length, shortest);
    return;
  }
  g_array_append_val(search->path, visit);
  bw_blocks_append(search->blocks, search->hypothesis.tree->nodes[state].symbol, letters);
  search->spelled += letters;

  const BwWord word = bw_word_of_blocks(search->blocks);

  if (search->spelled == search->length && !g_hash_table_contains(search->samples, &word))
    bw_words_add(search->found, word);
}

/* Takes the next way out of the last state, in the order of their letters, or goes back. */
static void
advance(Search *search)
{
  const BwStartTree *tree = search->hypothesis.tree;
  Visit *visit = &g_array_index(search->path, Visit, search->path->len - 1);
  const BwState child = visit->next_child;
  const gboolean has_child = child < tree->ends[visit->state];

  if (visit->loop_pending &&
      (!has_child || bw_alphabet_compare(tree->alphabet, tree->nodes[visit->state].symbol,
                                         tree->nodes[child].symbol) < 0)) {
    visit->loop_pending = FALSE;
    try_visit(search, visit->state, bw_hypothesis_get_atom(search->hypothesis, visit->state).loop);
  } else if (has_child) {
    visit->next_child = tree->ends[child];
    try_visit(search, child, bw_hypothesis_get_atom(search->hypothesis, child).arc);
  } else {
    bw_blocks_drop(search->blocks, visit->letters_read);
    search->spelled -= visit->letters_read;
    g_array_set_size(search->path, search->path->len - 1);
  }
}

/**
 * bw_find_new_words:
 *
 * Returns: (transfer full): the first @wanted of them, shortest first and then by code point; none
 *   if the hypothesis has no loop
 */
BwWords *
bw_find_new_words(const BwAlignment *alignment, BwLearner learner, guint wanted)
{
  const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), learner};
  const BwWords *samples = bw_alignment_get_samples(alignment);
  g_autofree guint64 *distances = measure_distances(hypothesis);
  g_autofree guint64 *lengths = g_new0(guint64, bw_words_get_count(samples) + 1);
  g_autoptr(GHashTable) index = g_hash_table_new_full(hash_word, equal_words, g_free, NULL);
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  Search search = {hypothesis,
                   alignment,
                   distances,
                   index,
                   path,
                   blocks,
                   .next_length = distances[BW_ROOT],
                   .found = bw_words_new()};

  for (guint i = 0; i < bw_words_get_count(samples); i++)
    lengths[i] = bw_word_get_length(bw_words_get(samples, i));
  while (search.next_length < UNREACHABLE && bw_words_get_count(search.found) < wanted) {
    search.length = search.next_length;
    search.next_length = UNREACHABLE;
    index_samples(&search, lengths);
    try_visit(&search, BW_ROOT, 0);
    while (path->len > 0 && bw_words_get_count(search.found) < wanted)
      advance(&search);
  }
  return search.found;
}
