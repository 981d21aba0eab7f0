/* In a table of millions of entries, finding a page costs as much as reading from it. So the system
 * is asked for huge pages, where it has them. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "core/bw-table-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE_BYTES ((gsize)2 << 20)

/**
 * bw_table_alloc0:
 *
 * Returns: (transfer full): zeroed memory, for g_free()
 */
gpointer
bw_table_alloc0(gsize n_items, gsize item_size)
{
  char *table = g_malloc0_n(n_items, item_size);

#ifdef MADV_HUGEPAGE
  const gsize size = n_items * item_size;
  const gsize unaligned = -GPOINTER_TO_SIZE(table) % HUGE_PAGE_BYTES;

  if (size >= unaligned + HUGE_PAGE_BYTES)
    (void)madvise(table + unaligned, (size - unaligned) & -HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
  return table;
}
