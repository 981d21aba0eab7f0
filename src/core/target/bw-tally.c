/* Counts right, surplus and missing words by length: in products if the target has a DFA, and
 * otherwise in its listing, where the surplus is whatever else the hypothesis accepts. */
#include "core/target/bw-comparison-private.h"

#include "core/bw-interrupt.h"
#include "core/learn/bw-spelled-dfa.h"

static GArray *
new_tallies(guint max_length)
{
  return g_array_set_size(g_array_new(FALSE, TRUE, sizeof(BwTally)), max_length + 1);
}

static BwCount *
count_product(const BwAutomaton *one, const BwAutomaton *other, BwProductKind kind,
              guint max_length, GError **error)
{
  g_autoptr(BwAutomaton) product = bw_product(one, other, kind, error);

  return product == NULL ? NULL : bw_count_words(product, max_length, error);
}

static GArray *
tally_products(const BwAutomaton *target, BwHypothesis hypothesis, guint max_length, GError **error)
{
  g_autoptr(BwAutomaton) learned = bw_spelled_dfa_new(hypothesis, error);
  g_autofree BwCount *right =
      learned == NULL ? NULL : count_product(learned, target, BW_PRODUCT_BOTH, max_length, error);
  g_autofree BwCount *surplus =
      right == NULL ? NULL
                    : count_product(learned, target, BW_PRODUCT_ONLY_FIRST, max_length, error);
  g_autofree BwCount *missing =
      surplus == NULL ? NULL
                      : count_product(target, learned, BW_PRODUCT_ONLY_FIRST, max_length, error);

  if (missing == NULL)
    return NULL;

  GArray *tallies = new_tallies(max_length);

  for (guint length = 0; length <= max_length; length++)
    g_array_index(tallies, BwTally, length) =
        (BwTally){right[length], surplus[length], missing[length]};
  return tallies;
}

/* How many words of each length end in a state. */
typedef struct {
  BwState state;
  guint64 shortest;
  BwCount ways[];
} Row;

static Row *
new_row(BwState state, guint64 shortest, guint n_lengths)
{
  Row *row = g_malloc0(sizeof(Row) + n_lengths * sizeof(BwCount));

  row->state = state;
  row->shortest = shortest;
  return row;
}

static Row *
extend_row(const Row *parent, BwState state, BwAtom atom, guint n_lengths)
{
  Row *row = new_row(state, parent->shortest + atom.arc, n_lengths);

  for (guint64 length = row->shortest; length < n_lengths; length++) {
    row->ways[length] = parent->ways[length - atom.arc];
    if (atom.loop > 0 && length >= atom.loop)
      row->ways[length] = bw_count_add(row->ways[length], row->ways[length - atom.loop]);
  }
  return row;
}

/* Counts every accepted word as surplus. It works on the tree, as a block may be too long to spell
 * out in states. */
static gboolean
count_accepted(BwHypothesis hypothesis, GArray *tallies, GError **error)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autoptr(GPtrArray) path = g_ptr_array_new_with_free_func(g_free);
  Row *root = new_row(BW_ROOT, 0, tallies->len);

  root->ways[0] = 1;
  g_ptr_array_add(path, root);
  g_array_index(tallies, BwTally, 0).surplus = tree->nodes[BW_ROOT].is_final;
  for (BwState state = BW_ROOT + 1; state < tree->n_states;) {
    const Row *last = g_ptr_array_index(path, path->len - 1);

    if (last->state != tree->nodes[state].parent) {
      g_ptr_array_remove_index(path, path->len - 1);
      continue;
    }
    if (bw_is_interrupted(error))
      return FALSE;

    Row *row = extend_row(last, state, bw_hypothesis_get_atom(hypothesis, state), tallies->len);

    g_ptr_array_add(path, row);
    for (guint length = 0; tree->nodes[state].is_final && length < tallies->len; length++) {
      BwTally *tally = &g_array_index(tallies, BwTally, length);

      tally->surplus = bw_count_add(tally->surplus, row->ways[length]);
    }
    state = row->shortest < tallies->len ? state + 1 : tree->ends[state];
  }
  return TRUE;
}

static GArray *
tally_listing(const BwListing *listing, BwHypothesis hypothesis, guint max_length, GError **error)
{
  g_autoptr(GArray) tallies = new_tallies((guint)MIN(max_length, bw_listing_get_reach(listing)));

  if (!count_accepted(hypothesis, tallies, error))
    return NULL;
  for (guint i = 0; i < bw_words_get_count(listing->words); i++) {
    const BwWord word = bw_words_get(listing->words, i);
    const guint64 length = bw_word_get_length(word);

    if (length >= tallies->len)
      break;

    BwTally *tally = &g_array_index(tallies, BwTally, length);

    if (bw_hypothesis_accepts(hypothesis, word)) {
      tally->right++;
      tally->surplus -= tally->surplus == BW_TOO_MANY ? 0 : 1;
    } else {
      tally->missing++;
    }
  }
  return g_steal_pointer(&tallies);
}

/**
 * bw_tally_by_length:
 *
 * Returns: (transfer full) (element-type BwTally): one for each length from 0 to @max_length, or as
 *   far as they are exactly known; %NULL if the work is interrupted
 */
GArray *
bw_tally_by_length(const BwCourse *course, BwHypothesis hypothesis, guint max_length,
                   GError **error)
{
  const BwAutomaton *dfa = bw_target_get_dfa(course->target);
  g_autoptr(GError) failure = NULL;
  GArray *tallies = dfa == NULL ? NULL : tally_products(dfa, hypothesis, max_length, &failure);

  if (tallies != NULL || !bw_may_fall_back(failure, error))
    return tallies;
  return tally_listing(course->listing, hypothesis, max_length, error);
}
