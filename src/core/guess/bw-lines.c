/* Of many lines, a few to study: those with the least hashes. That is as good as a random choice,
 * yet does not depend on their order, and each is counted in full. */
#include "core/guess/bw-corpus.h"

#include "core/bw-line.h"

#define BYTES_A_WANTED_LINE 60U

static guint64
hash_text(const char *text, gsize length)
{
  guint64 hash = bw_hash_step(G_MAXUINT64, length);
  guint64 chunk = 0;

  for (; length >= sizeof chunk; text += sizeof chunk, length -= sizeof chunk) {
    memcpy(&chunk, text, sizeof chunk);
    hash = bw_hash_step(hash, GUINT64_FROM_LE(chunk));
  }
  for (chunk = 0; length > 0; length--)
    chunk = chunk << 8 | (guchar)*text++;
  return bw_hash_step(bw_hash_step(hash, chunk), 1);
}

static BwDistinctLine
meet_line(BwLine line)
{
  return (BwDistinctLine){line.text, line.length, hash_text(line.text, line.length), 1};
}

static int
compare_lines(gconstpointer a, gconstpointer b, gpointer unused)
{
  const BwDistinctLine *first = a;
  const BwDistinctLine *second = b;

  if (first->hash != second->hash)
    return first->hash < second->hash ? -1 : 1;
  if (first->length != second->length)
    return first->length < second->length ? -1 : 1;
  return memcmp(first->text, second->text, first->length);
}

static BwDistinctLine *
get_last(GSequence *lines)
{
  return g_sequence_get(g_sequence_iter_prev(g_sequence_get_end_iter(lines)));
}

/**
 * bw_pick_lines:
 * @passed_over: (nullable): lines that it accepts are left out
 * @lines: (element-type BwDistinctLine): gets at most @wanted more, and fewer if they are long
 *
 * Returns: how many were added; 0 only if there are none
 */
guint
bw_pick_lines(const GString *text, const BwMatcher *passed_over, guint wanted, GArray *lines)
{
  g_autoptr(GSequence) least = g_sequence_new(g_free);
  guint64 threshold = G_MAXUINT64;
  guint n_added = 0;
  gsize n_bytes = 0;

  for (BwLine next = {0}; bw_next_line(text, &next);) {
    if (passed_over != NULL && bw_matcher_accepts(passed_over, next.text, next.length))
      continue;

    BwDistinctLine line = meet_line(next);

    if (line.hash > threshold)
      continue;

    GSequenceIter *known = g_sequence_lookup(least, &line, compare_lines, NULL);

    if (known != NULL) {
      ((BwDistinctLine *)g_sequence_get(known))->count++;
      continue;
    }
    g_sequence_insert_sorted(least, g_memdup2(&line, sizeof line), compare_lines, NULL);
    if ((guint)g_sequence_get_length(least) > wanted) {
      g_sequence_remove(g_sequence_iter_prev(g_sequence_get_end_iter(least)));
      threshold = get_last(least)->hash;
    }
  }
  for (GSequenceIter *at = g_sequence_get_begin_iter(least);
       !g_sequence_iter_is_end(at) && n_bytes <= (gsize)wanted * BYTES_A_WANTED_LINE;
       at = g_sequence_iter_next(at), n_added++) {
    g_array_append_vals(lines, g_sequence_get(at), 1);
    n_bytes += ((const BwDistinctLine *)g_sequence_get(at))->length;
  }
  return n_added;
}

static guint
hash_line(gconstpointer line)
{
  return (guint)((const BwDistinctLine *)line)->hash;
}

static gboolean
are_lines_equal(gconstpointer a, gconstpointer b)
{
  return compare_lines(a, b, NULL) == 0;
}

/**
 * bw_subtract_lines:
 * @n_removed: (out): repeated lines count each time
 *
 * Returns: (transfer full): the lines of @text that are not among those of @unwanted
 */
GString *
bw_subtract_lines(const GString *text, const GString *unwanted, guint *n_removed)
{
  g_autoptr(GHashTable) set = g_hash_table_new_full(hash_line, are_lines_equal, g_free, NULL);
  GString *kept = g_string_sized_new(text->len);

  for (BwLine next = {0}; bw_next_line(unwanted, &next);) {
    const BwDistinctLine line = meet_line(next);

    g_hash_table_add(set, g_memdup2(&line, sizeof line));
  }
  *n_removed = 0;
  for (BwLine next = {0}; bw_next_line(text, &next);) {
    const BwDistinctLine line = meet_line(next);

    if (g_hash_table_contains(set, &line))
      ++*n_removed;
    else
      g_string_append_len(kept, line.text, (gssize)line.length + 1);
  }
  return kept;
}
