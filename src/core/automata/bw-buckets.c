/* Counting sort, which keeps the work on an automaton linear in its arcs. */
#include "core/automata/bw-buckets.h"

#include "core/automata/bw-automaton-private.h"

/**
 * bw_buckets_sort:
 * @keys: of each item, all below @n_keys
 * @order: (nullable): the items in the order that they keep within a bucket, if not by number
 *
 * Returns: (transfer full): the items by their keys
 */
BwBuckets
bw_buckets_sort(const guint32 *keys, const guint32 *order, guint32 n_items, guint32 n_keys)
{
  const BwBuckets self = {g_new0(guint32, n_items + 1), g_new0(guint32, n_keys + 1)};

  for (guint32 item = 0; item < n_items; item++)
    self.starts[keys[item]]++;
  for (guint32 key = 0; key < n_keys; key++)
    self.starts[key + 1] += self.starts[key];
  for (guint32 i = n_items; i-- > 0;) {
    const guint32 item = order != NULL ? order[i] : i;

    self.items[--self.starts[keys[item]]] = item;
  }
  return self;
}

/**
 * bw_buckets_of_incoming_arcs:
 *
 * Returns: (transfer full): the arcs by their targets
 */
BwBuckets
bw_buckets_of_incoming_arcs(const BwAutomaton *automaton)
{
  g_autofree guint32 *targets = g_new(guint32, automaton->n_arcs + 1);

  for (guint32 arc = 0; arc < automaton->n_arcs; arc++)
    targets[arc] = automaton->arcs[arc].target;
  return bw_buckets_sort(targets, NULL, automaton->n_arcs, automaton->n_states);
}

void
bw_buckets_clear(BwBuckets *self)
{
  g_free(self->items);
  g_free(self->starts);
}
