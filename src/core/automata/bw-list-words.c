/* Lengthens all prefixes by a letter at a time, keeping them in the order of the alphabet. Each
 * prefix begins a word of its own, whose length the distance to a final state tells. So if k words
 * are still wanted, only the k prefixes with the earliest such words matter, and the work is in
 * proportion to the letters that are listed. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"
#include "core/bw-error.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

#define NO_LINK G_MAXUINT32

/* A word as its last block and the word before that, which many words share. */
typedef struct {
  BwBlock block;
  guint32 before; /* an index of the links */
} Link;

typedef struct {
  Link word;
  BwState state;
} Prefix;

typedef struct {
  const BwAutomaton *dfa;
  const guint32 *distances;
  guint wanted; /* still */
  GArray *links;
  GArray *prefixes;
  GArray *longer; /* the next prefixes */
  guint32 cutoff; /* one that is this far from a final state need not join them */
  guint64 steps;
} Search;

static guint32
get_distance(const Search *self, const GArray *prefixes, guint index)
{
  return self->distances[g_array_index(prefixes, Prefix, index).state];
}

static guint
count_nearer(const Search *self, guint32 distance)
{
  guint count = 0;

  for (guint i = 0; i < self->longer->len; i++)
    count += get_distance(self, self->longer, i) < distance;
  return count;
}

/* The least distance that, with those below it, has as many prefixes as are wanted. */
static guint32
find_cutoff(const Search *self)
{
  guint32 low = BW_DEAD;
  guint32 high = 0;

  for (guint i = 0; i < self->longer->len; i++) {
    low = MIN(low, get_distance(self, self->longer, i));
    high = MAX(high, get_distance(self, self->longer, i));
  }
  while (low < high) {
    const guint32 middle = low + (high - low) / 2;

    if (count_nearer(self, middle + 1) < self->wanted)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Keeps the wanted number of prefixes: the nearest to a final state, and of equals the first. */
static void
prune(Search *self)
{
  if (self->longer->len <= self->wanted)
    return;
  self->cutoff = find_cutoff(self);

  guint room_at_cutoff = self->wanted - count_nearer(self, self->cutoff);
  guint n_kept = 0;

  for (guint i = 0; i < self->longer->len; i++) {
    const guint32 distance = get_distance(self, self->longer, i);

    if (distance == self->cutoff && room_at_cutoff > 0)
      room_at_cutoff--;
    else if (distance >= self->cutoff)
      continue;
    g_array_index(self->longer, Prefix, n_kept++) = g_array_index(self->longer, Prefix, i);
  }
  g_array_set_size(self->longer, n_kept);
}

/* Returns how many arcs it has looked at. */
static guint
extend(Search *self, Prefix prefix)
{
  const BwArcs arcs = bw_automaton_get_arcs(self->dfa, prefix.state);
  guint32 link = NO_LINK;

  if (self->distances[prefix.state] > self->cutoff)
    return 0;
  for (const BwArc *arc = arcs.arcs; arc < arcs.arcs + arcs.n_arcs; arc++) {
    Prefix next = {prefix.word, arc->target};

    if (self->distances[arc->target] >= self->cutoff)
      continue;
    if (prefix.word.block.length == 0 || prefix.word.block.symbol == arc->symbol) {
      next.word.block = (BwBlock){arc->symbol, prefix.word.block.length + 1};
    } else {
      if (link == NO_LINK) {
        link = self->links->len;
        g_array_append_val(self->links, prefix.word);
      }
      next.word = (Link){{arc->symbol, 1}, link};
    }
    g_array_append_val(self->longer, next);
  }
  return arcs.n_arcs;
}

static gboolean
refuse_length(GError **error)
{
  g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
              _("The words would have more than the limit of %u letters"),
              (guint)BW_MAX_SAMPLE_BYTES);
  return FALSE;
}

static gboolean
extend_all(Search *self, GError **error)
{
  GArray *shorter = self->prefixes;

  self->cutoff = BW_DEAD;
  for (guint i = 0; i < shorter->len; i++) {
    if (!bw_spend_steps(&self->steps, 1 + extend(self, g_array_index(shorter, Prefix, i)), error))
      return FALSE;
    if (self->links->len > BW_MAX_SAMPLE_BYTES)
      return refuse_length(error);
    if (self->longer->len / 2 >= self->wanted)
      prune(self);
  }
  prune(self);
  self->prefixes = self->longer;
  self->longer = g_array_set_size(shorter, 0);
  return TRUE;
}

static void
add_word(const Search *self, const Link *word, BwWords *words)
{
  guint n_blocks = word->block.length > 0;

  for (guint32 i = word->before; i != NO_LINK; i = g_array_index(self->links, Link, i).before)
    n_blocks++;

  g_autofree BwBlock *blocks = g_new(BwBlock, n_blocks);

  for (guint i = n_blocks; i-- > 0;) {
    blocks[i] = word->block;
    if (i > 0)
      word = &g_array_index(self->links, Link, word->before);
  }
  bw_words_add(words, (BwWord){blocks, n_blocks});
}

static gboolean
add_accepted(Search *self, BwWords *words, GError **error)
{
  for (guint i = 0; i < self->prefixes->len && self->wanted > 0; i++) {
    if (get_distance(self, self->prefixes, i) > 0)
      continue;
    if (bw_words_get_first_block(words, bw_words_get_count(words)) > BW_MAX_SAMPLE_BYTES)
      return refuse_length(error);
    add_word(self, &g_array_index(self->prefixes, Prefix, i).word, words);
    self->wanted--;
  }
  return TRUE;
}

/**
 * bw_add_first_words:
 * @words: gains the first @wanted words of @dfa, by length and then by the alphabet, or all that it
 *   has; after a failure, the first ones that were found
 *
 * Fails past BW_MAX_SAMPLE_BYTES letters in one word, or as many blocks in all.
 */
gboolean
bw_add_first_words(const BwAutomaton *dfa, guint wanted, BwWords *words, GError **error)
{
  g_return_val_if_fail(dfa->is_deterministic, FALSE);

  g_autofree guint32 *distances = bw_measure_distances(dfa);
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
  g_autoptr(GArray) prefixes = g_array_new(FALSE, FALSE, sizeof(Prefix));
  g_autoptr(GArray) longer = g_array_new(FALSE, FALSE, sizeof(Prefix));
  Search self = {dfa, distances, wanted, links, prefixes, longer, BW_DEAD, 0};
  const Prefix empty = {.word.before = NO_LINK};

  g_array_append_val(prefixes, empty);
  for (gsize length = 0; self.wanted > 0 && self.prefixes->len > 0; length++) {
    if (length > BW_MAX_SAMPLE_BYTES)
      return refuse_length(error);
    if (!add_accepted(&self, words, error) || (self.wanted > 0 && !extend_all(&self, error)))
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_list_words:
 *
 * Returns: (transfer full) (nullable): the words of bw_add_first_words(), unless it fails
 */
BwWords *
bw_list_words(const BwAutomaton *dfa, guint wanted, GError **error)
{
  g_autoptr(BwWords) words = bw_words_new();

  return bw_add_first_words(dfa, wanted, words, error) ? g_steal_pointer(&words) : NULL;
}
