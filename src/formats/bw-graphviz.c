/* Graphviz's libraries keep global state, so the DOT reader and the layout take turns. */
#include "formats/bw-graphviz.h"

/**
 * bw_lock_graphviz: (skip)
 *
 * Returns: (transfer full): the lock, to be held in a g_autoptr() around all calls into Graphviz
 */
GMutexLocker *
bw_lock_graphviz(void)
{
  static GMutex lock;

  return g_mutex_locker_new(&lock);
}
