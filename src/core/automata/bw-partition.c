/* Each part is a range of one array. Marking moves an item to the front of its range, so splitting
 * only draws a new boundary. */
#include "core/automata/bw-partition.h"

#include "core/automata/bw-buckets.h"

static void
add_part(BwPartition *self, guint32 first, guint32 end)
{
  for (guint32 i = first; i < end; i++)
    self->part_of[self->items[i]] = self->n_parts;
  self->parts[self->n_parts++] = (BwPart){first, first, end};
}

/**
 * bw_partition_new:
 * @keys: of each item, all below @n_keys
 *
 * Returns: (transfer full): a part for each key that occurs
 */
BwPartition *
bw_partition_new(const guint32 *keys, guint32 n_items, guint32 n_keys)
{
  BwPartition *self = g_new0(BwPartition, 1);
  g_auto(BwBuckets) buckets = bw_buckets_sort(keys, NULL, n_items, n_keys);

  self->items = g_steal_pointer(&buckets.items);
  self->positions = g_new(guint32, n_items + 1);
  self->part_of = g_new(guint32, n_items + 1);
  self->parts = g_new(BwPart, n_items + 1);
  self->touched = g_new(guint32, n_items + 1);
  for (guint32 i = 0; i < n_items; i++)
    self->positions[self->items[i]] = i;
  for (guint32 key = 0; key < n_keys; key++) {
    if (buckets.starts[key] < buckets.starts[key + 1])
      add_part(self, buckets.starts[key], buckets.starts[key + 1]);
  }
  return self;
}

void
bw_partition_free(BwPartition *self)
{
  g_free(self->items);
  g_free(self->positions);
  g_free(self->part_of);
  g_free(self->parts);
  g_free(self->touched);
  g_free(self);
}

/* @item must not be marked yet. */
void
bw_partition_mark(BwPartition *self, guint32 item)
{
  BwPart *part = &self->parts[self->part_of[item]];
  const guint32 displaced = self->items[part->marked_end];

  if (part->marked_end == part->first)
    self->touched[self->n_touched++] = self->part_of[item];
  self->items[self->positions[item]] = displaced;
  self->positions[displaced] = self->positions[item];
  self->items[part->marked_end] = item;
  self->positions[item] = part->marked_end++;
}

/* Parts the marked items from the others, and unmarks them. The smaller half is the new part. */
void
bw_partition_split(BwPartition *self)
{
  while (self->n_touched > 0) {
    BwPart *part = &self->parts[self->touched[--self->n_touched]];
    const guint32 boundary = part->marked_end;

    if (boundary - part->first <= part->end - boundary) {
      add_part(self, part->first, boundary);
      part->first = boundary;
    } else if (boundary < part->end) {
      add_part(self, boundary, part->end);
      part->end = boundary;
    }
    part->marked_end = part->first;
  }
}
