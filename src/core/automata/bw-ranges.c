#include "core/automata/bw-ranges.h"

/**
 * bw_ranges_new:
 *
 * Returns: (transfer full) (element-type BwRange): the empty set
 */
GArray *
bw_ranges_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(BwRange));
}

/* The index of the first range that does not end before @character. */
static guint
search(const GArray *ranges, gunichar character)
{
  guint low = 0;

  for (guint high = ranges->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (g_array_index(ranges, BwRange, middle).last < character)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void
bw_ranges_add(GArray *ranges, gunichar first, gunichar last)
{
  const guint start = search(ranges, first > 0 ? first - 1 : 0);
  BwRange joined = {first, last};
  guint end = start;

  for (; end < ranges->len && g_array_index(ranges, BwRange, end).first <= last + 1; end++)
    joined = (BwRange){MIN(joined.first, g_array_index(ranges, BwRange, end).first),
                       MAX(joined.last, g_array_index(ranges, BwRange, end).last)};
  if (end > start)
    g_array_remove_range(ranges, start, end - start);
  g_array_insert_val(ranges, start, joined);
}

void
bw_ranges_add_all(GArray *ranges, const GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    bw_ranges_add(ranges, g_array_index(others, BwRange, i).first,
                  g_array_index(others, BwRange, i).last);
}

gboolean
bw_ranges_contain(const GArray *ranges, gunichar character)
{
  const guint index = search(ranges, character);

  return index < ranges->len && g_array_index(ranges, BwRange, index).first <= character;
}

/* How many characters there are. */
guint
bw_ranges_count(const GArray *ranges)
{
  guint count = 0;

  for (guint i = 0; i < ranges->len; i++)
    count += g_array_index(ranges, BwRange, i).last - g_array_index(ranges, BwRange, i).first + 1;
  return count;
}
