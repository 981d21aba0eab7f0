#pragma once

#include <glib.h>

/* The items from first up to end. Those up to marked_end are marked. */
typedef struct {
  guint32 first;
  guint32 marked_end;
  guint32 end;
} BwPart;

/* A partition of numbered items, which can be refined in time linear in the items marked. */
typedef struct {
  guint32 *items;     /* part by part */
  guint32 *positions; /* of each item in items */
  guint32 *part_of;   /* each item */
  BwPart *parts;
  guint32 n_parts;
  guint32 *touched; /* the parts that have a marked item */
  guint32 n_touched;
} BwPartition;

BwPartition *bw_partition_new(const guint32 *keys, guint32 n_items, guint32 n_keys);
void bw_partition_free(BwPartition *self);

void bw_partition_mark(BwPartition *self, guint32 item);
void bw_partition_split(BwPartition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwPartition, bw_partition_free)
