#pragma once

#include "core/automata/bw-automaton.h"

/* Numbered items, sorted by their keys: key k has the items from starts[k] up to starts[k + 1]. */
typedef struct {
  guint32 *items;
  guint32 *starts;
} BwBuckets;

BwBuckets bw_buckets_sort(const guint32 *keys, const guint32 *order, guint32 n_items,
                          guint32 n_keys);
BwBuckets bw_buckets_of_incoming_arcs(const BwAutomaton *automaton);
void bw_buckets_clear(BwBuckets *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwBuckets, bw_buckets_clear)
