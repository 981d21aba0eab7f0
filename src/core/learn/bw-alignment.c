#include "core/learn/bw-alignment.h"

#include "core/learn/bw-growth.h"
#include "core/learn/bw-twins.h"

struct BwAlignment {
  BwWords *samples;
  BwStartTree *tree;
  BwState *states_of_blocks;
  guint8 *is_wildcard; /* by block */
  gboolean has_wildcards;
  GArray *lines;        /* all spectra, state after state */
  guint32 *first_lines; /* of each state, and of the one after the last */
};

static gsize
count_blocks(const BwWords *samples)
{
  return bw_words_get_first_block(samples, bw_words_get_count(samples));
}

static gboolean
grow_tree(BwAlignment *self, BwAlphabet *alphabet, BwLearner learner, GArray *added, GError **error)
{
  const guint n_samples = bw_words_get_count(self->samples);
  g_autofree BwState *last_states = g_new0(BwState, n_samples + 1);
  BwGrowthRecord record = {last_states, self->is_wildcard, added};

  self->tree = bw_grow_tree(learner, alphabet, self->samples, n_samples, NULL, &record, error);
  if (self->tree == NULL)
    return FALSE;
  self->states_of_blocks = g_new0(BwState, count_blocks(self->samples));
  for (guint i = 0; i < n_samples; i++) {
    gsize block = bw_words_get_first_block(self->samples, i + 1);

    for (BwState state = last_states[i]; state != BW_ROOT; state = self->tree->nodes[state].parent)
      self->states_of_blocks[--block] = state;
  }
  return TRUE;
}

static int
compare_lines(const void *a, const void *b)
{
  const guint32 first = ((const BwSpectrumLine *)a)->length;
  const guint32 second = ((const BwSpectrumLine *)b)->length;

  return (first > second) - (first < second);
}

/* Appends the spectrum of @lengths. @tally is indexed by length, and all zero before and after. */
static void
add_spectrum(GArray *lines, const BwSpectrumLine *lengths, guint32 n_lengths, guint32 *tally)
{
  const guint first = lines->len;

  for (guint32 i = 0; i < n_lengths; i++) {
    const BwSpectrumLine line = lengths[i];

    if (tally[line.length] == 0)
      g_array_append_val(lines, line);
    tally[line.length] += line.count;
  }
  for (guint i = first; i < lines->len; i++) {
    BwSpectrumLine *line = &g_array_index(lines, BwSpectrumLine, i);

    line->count = tally[line->length];
    tally[line->length] = 0;
  }
  if (lines->len - first > 1)
    qsort(&g_array_index(lines, BwSpectrumLine, first), lines->len - first, sizeof(BwSpectrumLine),
          compare_lines);
}

/* Sorts the blocks' lengths by state, with a counting sort, and tallies those of each state. */
static void
gather_spectra(BwAlignment *self, const GArray *added)
{
  const guint32 n_states = self->tree->n_states;
  const gsize n_blocks = count_blocks(self->samples);
  const BwBlock *blocks = n_blocks > 0 ? bw_words_get(self->samples, 0).blocks : NULL;
  g_autofree guint32 *starts = g_new0(guint32, n_states + 1);
  g_autofree BwSpectrumLine *lengths = g_new0(BwSpectrumLine, n_blocks + added->len + 1);
  guint32 longest = 0;

  for (gsize i = 0; i < n_blocks; i++) {
    starts[self->states_of_blocks[i]]++;
    longest = MAX(longest, blocks[i].length);
  }
  for (guint i = 0; i < added->len; i++)
    starts[g_array_index(added, BwAddedBlocks, i).node]++;
  for (BwState state = 1; state <= n_states; state++)
    starts[state] += starts[state - 1];
  for (gsize i = 0; i < n_blocks; i++)
    lengths[--starts[self->states_of_blocks[i]]] = (BwSpectrumLine){blocks[i].length, 1};
  for (guint i = 0; i < added->len; i++) {
    const BwAddedBlocks more = g_array_index(added, BwAddedBlocks, i);

    lengths[--starts[more.node]] = (BwSpectrumLine){more.length, more.count};
  }

  g_autofree guint32 *tally = g_new0(guint32, (gsize)longest + 1);

  self->first_lines = g_new0(guint32, n_states + 1);
  for (BwState state = 0; state < n_states; state++) {
    add_spectrum(self->lines, lengths + starts[state], starts[state + 1] - starts[state], tally);
    self->first_lines[state + 1] = self->lines->len;
  }
}

/**
 * bw_alignment_new_for_learner:
 * @samples: kept, and not to be added to afterwards
 *
 * Returns: (transfer full) (nullable): the alignment, unless the tree is past its limit
 */
BwAlignment *
bw_alignment_new_for_learner(BwAlphabet *alphabet, BwWords *samples, BwLearner learner,
                             GError **error)
{
  g_autoptr(BwAlignment) self = g_atomic_rc_box_new0(BwAlignment);
  g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(BwAddedBlocks));

  self->samples = bw_words_ref(samples);
  self->lines = g_array_sized_new(FALSE, FALSE, sizeof(BwSpectrumLine), 1);
  self->is_wildcard = g_new0(guint8, count_blocks(samples) + 1);
  if (!grow_tree(self, alphabet, learner, added, error))
    return NULL;
  gather_spectra(self, added);
  self->has_wildcards = added->len > 0;
  if (self->has_wildcards)
    self->tree->twins = bw_find_twins(self);
  return g_steal_pointer(&self);
}

BwAlignment *
bw_alignment_ref(BwAlignment *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwAlignment *self = data;

  bw_words_unref(self->samples);
  g_clear_pointer(&self->tree, bw_start_tree_unref);
  g_free(self->states_of_blocks);
  g_free(self->is_wildcard);
  g_array_unref(self->lines);
  g_free(self->first_lines);
}

void
bw_alignment_unref(BwAlignment *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

const BwWords *
bw_alignment_get_samples(const BwAlignment *self)
{
  return self->samples;
}

const BwStartTree *
bw_alignment_get_tree(const BwAlignment *self)
{
  return self->tree;
}

/* The state that a block of a sample leads into. */
BwState
bw_alignment_get_state(const BwAlignment *self, guint sample, gsize block)
{
  return self->states_of_blocks[bw_words_get_first_block(self->samples, sample) + block];
}

/* The state where a sample ends. */
BwState
bw_alignment_get_last_state(const BwAlignment *self, guint sample)
{
  const gsize n_blocks = bw_words_get(self->samples, sample).n_blocks;

  return n_blocks == 0 ? BW_ROOT : bw_alignment_get_state(self, sample, n_blocks - 1);
}

/* Whether the sample matched another at this block, and so has a copy with a wildcard there. */
gboolean
bw_alignment_is_wildcard(const BwAlignment *self, guint sample, gsize block)
{
  return self->is_wildcard[bw_words_get_first_block(self->samples, sample) + block];
}

gboolean
bw_alignment_has_wildcards(const BwAlignment *self)
{
  return self->has_wildcards;
}

/* The root's spectrum is empty, and no other. */
BwSpectrum
bw_alignment_get_spectrum(const BwAlignment *self, BwState state)
{
  return (BwSpectrum){&g_array_index(self->lines, BwSpectrumLine, self->first_lines[state]),
                      self->first_lines[state + 1] - self->first_lines[state]};
}
