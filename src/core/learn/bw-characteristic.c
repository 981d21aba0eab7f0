/* The characteristic sample (Fernau, §5.3): a word for the path to each final state, and one for
 * each loop. Spelled out it can be quadratic in the tree, so a word is kept as two states. */
#include "core/learn/bw-characteristic.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Returns the letters on the path to each state. */
static guint64 *
measure_paths(BwHypothesis hypothesis)
{
  guint64 *lengths = g_new0(guint64, hypothesis.tree->n_states);

  for (BwState state = 1; state < hypothesis.tree->n_states; state++)
    lengths[state] = lengths[hypothesis.tree->nodes[state].parent] +
                     bw_hypothesis_get_atom(hypothesis, state).arc;
  return lengths;
}

/* Returns for each state the first of the nearest final ones at or below it. */
static BwState *
find_nearest_ends(const BwStartTree *tree, const guint64 *lengths)
{
  BwState *ends = g_new0(BwState, tree->n_states);

  for (BwState state = tree->n_states - 1; state > BW_ROOT; state--) {
    BwState *above = &ends[tree->nodes[state].parent];

    if (tree->nodes[state].is_final)
      ends[state] = state;
    if (*above == BW_ROOT || lengths[ends[state]] <= lengths[*above])
      *above = ends[state];
  }
  return ends;
}

static int
compare_paths(gconstpointer a, gconstpointer b, gpointer data)
{
  const guint64 *lengths = data;
  const guint64 first = lengths[((const BwTelltale *)a)->end];
  const guint64 second = lengths[((const BwTelltale *)b)->end];

  return (first > second) - (first < second);
}

/**
 * bw_characteristic_new:
 *
 * Returns: (transfer full) (element-type BwTelltale): the paths, shortest first, and then the loops
 *   by their states. From these words the learner of @hypothesis finds its language.
 */
GArray *
bw_characteristic_new(BwHypothesis hypothesis)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autofree guint64 *lengths = measure_paths(hypothesis);
  g_autofree BwState *ends = find_nearest_ends(tree, lengths);
  GArray *sample = g_array_new(FALSE, FALSE, sizeof(BwTelltale));

  for (BwState state = BW_ROOT; state < tree->n_states; state++) {
    if (tree->nodes[state].is_final)
      g_array_append_vals(sample, &(BwTelltale){state, BW_NO_STATE}, 1);
  }
  g_array_sort_with_data(sample, compare_paths, lengths);
  for (BwState state = BW_ROOT + 1; state < tree->n_states; state++) {
    if (bw_hypothesis_get_atom(hypothesis, state).loop > 0)
      g_array_append_vals(sample, &(BwTelltale){ends[state], state}, 1);
  }
  return sample;
}

/**
 * bw_telltale_spell:
 *
 * Returns: (transfer full) (element-type BwBlock): the word
 */
GArray *
bw_telltale_spell(BwTelltale self, BwHypothesis hypothesis)
{
  const BwTreeNode *nodes = hypothesis.tree->nodes;
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  guint depth = 0;

  for (BwState state = self.end; state != BW_ROOT; state = nodes[state].parent)
    depth++;
  g_array_set_size(blocks, depth);
  for (BwState state = self.end; state != BW_ROOT; state = nodes[state].parent) {
    const BwAtom atom = bw_hypothesis_get_atom(hypothesis, state);

    g_array_index(blocks, BwBlock, --depth) =
        (BwBlock){nodes[state].symbol, atom.arc + (state == self.loop ? atom.loop : 0)};
  }
  return blocks;
}

/* The most bytes that a letter of @tree takes in a line, or 0 if one cannot stand in a line. */
static gsize
measure_letters(const BwStartTree *tree)
{
  g_autoptr(GString) name = g_string_new(NULL);
  gsize most = 1;

  for (guint i = 0; i < tree->letters->len; i++) {
    bw_alphabet_append_name(tree->alphabet, g_array_index(tree->letters, BwSymbol, i),
                            g_string_truncate(name, 0));
    if (strcspn(name->str, "\n\r") < name->len)
      return 0;
    most = MAX(most, name->len + (bw_alphabet_has_tokens(tree->alphabet) ? 1 : 0));
  }
  return most;
}

static gboolean
check_writable(const GArray *sample, BwHypothesis hypothesis, GError **error)
{
  const gsize letter_bytes = measure_letters(hypothesis.tree);
  g_autofree guint64 *lengths = measure_paths(hypothesis);
  guint64 n_letters = 0;

  if (letter_bytes == 0) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_OUTPUT,
                        _("A word has a line end or NUL, and cannot be written as one line"));
    return FALSE;
  }
  for (guint i = 0; i < sample->len; i++) {
    const BwTelltale word = g_array_index(sample, BwTelltale, i);

    n_letters += lengths[word.end] + 1;
    if (word.loop != BW_NO_STATE)
      n_letters += bw_hypothesis_get_atom(hypothesis, word.loop).loop;
    if (n_letters > BW_MAX_CHARACTERISTIC_BYTES / letter_bytes) {
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                  _("The characteristic sample would pass the limit of %u MiB"),
                  (guint)(BW_MAX_CHARACTERISTIC_BYTES >> 20));
      return FALSE;
    }
  }
  return TRUE;
}

/**
 * bw_characteristic_to_text:
 * @sample: (element-type BwTelltale): that of @hypothesis
 *
 * Returns: (transfer full) (nullable): one word a line; the empty word is an empty first line
 */
GBytes *
bw_characteristic_to_text(const GArray *sample, BwHypothesis hypothesis, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  if (!check_writable(sample, hypothesis, error))
    return NULL;
  for (guint i = 0; i < sample->len; i++) {
    g_autoptr(GArray) blocks = bw_telltale_spell(g_array_index(sample, BwTelltale, i), hypothesis);
    g_autofree char *line = bw_word_to_text(bw_word_of_blocks(blocks), hypothesis.tree->alphabet);

    if (bw_is_interrupted(error))
      return NULL;
    g_string_append_c(g_string_append(text, line), '\n');
  }
  /* A reader drops the first of these. */
  if (g_str_has_prefix(text->str, BYTE_ORDER_MARK))
    g_string_prepend(text, BYTE_ORDER_MARK);
  return g_string_free_to_bytes(g_steal_pointer(&text));
}
