/* Sibling arcs that differ in their letter alone, and so can be drawn as one (Fernau, Figure 3(b)).
 *
 * Their subtrees must have equal spectra, so that the picture is right at every stage, and the arcs
 * one length, since a loop repeats the one letter that was read. Siblings are sorted by a hash of
 * all that; equal subtrees are equal ranges of states, which makes them quick to confirm. */
#include "core/learn/bw-twins.h"

typedef struct {
  guint64 hash;
  BwState state;
} Sibling;

static guint64
mix(guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT(0xff51afd7ed558ccd);
  return hash ^ hash >> 32;
}

/* Of each subtree, without the letter of the arc into it. */
static guint64 *
hash_subtrees(const BwAlignment *alignment)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);
  guint64 *hashes = g_new0(guint64, tree->n_states);

  for (BwState state = tree->n_states - 1; state > BW_ROOT; state--) {
    const BwTreeNode *node = &tree->nodes[state];
    const BwSpectrum spectrum = bw_alignment_get_spectrum(alignment, state);

    hashes[state] = mix(hashes[state], node->is_final + 1U);
    for (guint i = 0; i < spectrum.n_lines; i++)
      hashes[state] = mix(hashes[state], spectrum.lines[i].length);
    hashes[node->parent] = mix(mix(hashes[node->parent], node->symbol), hashes[state]);
  }
  return hashes;
}

static gboolean
have_equal_lengths(BwSpectrum a, BwSpectrum b)
{
  for (guint i = 0; i < MIN(a.n_lines, b.n_lines); i++) {
    if (a.lines[i].length != b.lines[i].length)
      return FALSE;
  }
  return a.n_lines == b.n_lines;
}

static gboolean
are_twins(const BwAlignment *alignment, BwState a, BwState b)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);

  for (BwState x = a, y = b; x < tree->ends[a]; x++, y++) {
    if (tree->ends[x] - x != tree->ends[y] - y ||
        tree->nodes[x].is_final != tree->nodes[y].is_final ||
        (x != a && tree->nodes[x].symbol != tree->nodes[y].symbol) ||
        !have_equal_lengths(bw_alignment_get_spectrum(alignment, x),
                            bw_alignment_get_spectrum(alignment, y)))
      return FALSE;
  }
  return TRUE;
}

static int
compare_siblings(gconstpointer a, gconstpointer b)
{
  const Sibling *first = a;
  const Sibling *second = b;

  return (first->hash > second->hash) - (first->hash < second->hash);
}

static void
link_twins(const BwAlignment *alignment, GArray *siblings, BwTwin *twins)
{
  g_array_sort(siblings, compare_siblings); /* which is stable */
  for (guint i = 1; i < siblings->len; i++) {
    const Sibling elder = g_array_index(siblings, Sibling, i - 1);
    const Sibling younger = g_array_index(siblings, Sibling, i);

    if (elder.hash == younger.hash && are_twins(alignment, elder.state, younger.state)) {
      twins[elder.state].next = younger.state;
      twins[younger.state].shown = twins[elder.state].shown;
    }
  }
}

/**
 * bw_find_twins:
 *
 * Returns: (transfer full): an entry for each state
 */
BwTwin *
bw_find_twins(const BwAlignment *alignment)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);
  g_autofree guint64 *hashes = hash_subtrees(alignment);
  g_autoptr(GArray) siblings = g_array_new(FALSE, FALSE, sizeof(Sibling));
  BwTwin *twins = g_new0(BwTwin, tree->n_states);

  twins[BW_ROOT].next = BW_NO_STATE;
  for (BwState state = BW_ROOT; state < tree->n_states; state++) {
    const BwState shown = twins[state].shown;

    g_array_set_size(siblings, 0);
    BW_FOR_EACH_CHILD (child, tree, state) {
      const Sibling sibling = {hashes[child], child};

      twins[child] =
          (BwTwin){shown == state ? child : twins[child - state + shown].shown, BW_NO_STATE};
      if (shown == state && tree->nodes[child].period == 0)
        g_array_append_val(siblings, sibling);
    }
    link_twins(alignment, siblings, twins);
  }
  return twins;
}
