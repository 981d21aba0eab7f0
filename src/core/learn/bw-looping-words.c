/* The words that a hypothesis accepts on paths with a loop, shortest first.
 *
 * Length by length, a depth-first search spells the accepted words in order. It enters a state only
 * if a final state is within the letters that remain, and the least overshoot that it turns down is
 * the next length to try. Paths without a loop spell nothing but samples and are never entered,
 * unless the learner adds words of its own. */
#include "core/learn/bw-looping-words.h"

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
  BwLoopingWordFunc func;
  gpointer user_data;
  guint64 *distances; /* to the nearest final state with a loop on its path */
  GArray *path;
  GArray *blocks;
  guint64 spelled;
  guint64 length;
  guint64 next_length;
  gboolean stopped;
} Search;

static guint64 *
measure_distances(BwHypothesis hypothesis)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autofree guint8 *after_loop = g_new0(guint8, tree->n_states);
  guint64 *distances = g_new0(guint64, tree->n_states);

  for (BwState state = 0; state < tree->n_states; state++) {
    after_loop[state] = (state != BW_ROOT && bw_learner_adds_words(hypothesis.learner)) ||
                        after_loop[tree->nodes[state].parent] ||
                        bw_hypothesis_get_atom(hypothesis, state).loop > 0;
    distances[state] = after_loop[state] && tree->nodes[state].is_final ? 0 : UNREACHABLE;
  }
  for (BwState state = tree->n_states - 1; state > BW_ROOT; state--) {
    const guint64 through = distances[state] + bw_hypothesis_get_atom(hypothesis, state).arc;
    const BwState parent = tree->nodes[state].parent;

    distances[parent] = MIN(distances[parent], through);
  }
  return distances;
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

  if (search->spelled == search->length)
    search->stopped =
        !search->func(bw_word_of_blocks(search->blocks), search->length, search->user_data);
}

/* With nowhere else to go, a leaf's loop is taken as often as it fits, all at once. */
static guint32
measure_laps(const Search *search, BwState state)
{
  const guint32 loop = bw_hypothesis_get_atom(search->hypothesis, state).loop;
  const guint32 room = (guint32)MIN(search->length - search->spelled, G_MAXINT32);

  if (loop == 0 || room < loop || !bw_start_tree_is_leaf(search->hypothesis.tree, state))
    return loop;
  return room - room % loop;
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
    try_visit(search, visit->state, measure_laps(search, visit->state));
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
 * bw_walk_looping_words:
 * @max_steps: how much work to do at most
 * @func: (scope call): called for each word, shortest first and then by code point
 *
 * Meets every accepted word that was not a sample, and some that were.
 *
 * Returns: the length up to which @func has agreed to every word; %G_MAXUINT64 if there is no loop
 */
guint64
bw_walk_looping_words(BwHypothesis hypothesis, guint64 max_steps, BwLoopingWordFunc func,
                      gpointer user_data)
{
  g_autofree guint64 *distances = measure_distances(hypothesis);
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  Search search = {
      hypothesis, func, user_data, distances, path, blocks, .next_length = distances[BW_ROOT]};

  while (search.next_length < UNREACHABLE) {
    search.length = search.next_length;
    search.next_length = UNREACHABLE;
    try_visit(&search, BW_ROOT, 0);
    for (; path->len > 0; max_steps--) {
      if (search.stopped || max_steps == 0)
        return search.length - 1;
      advance(&search);
    }
  }
  return G_MAXUINT64;
}
