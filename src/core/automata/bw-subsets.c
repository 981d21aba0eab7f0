/* A hash table of sets that lie end to end in one array. No set is ever sorted: its hash is a sum,
 * and the members of the set being written are marked, so that comparing is looking up marks. */
#include "core/automata/bw-subsets.h"

#define FIRST_N_SLOTS 16U

typedef struct {
  guint32 hash;
  guint32 end; /* the set's number plus 1, which is where starts has its end; 0 if free */
} Slot;

struct BwSubsets {
  GArray *members;
  GArray *starts; /* of each set in members, and of the one being written */
  guint8 *is_member;
  guint32 hash;
  Slot *slots;
  guint32 n_slots; /* a power of two, at least twice the number of sets */
};

/**
 * bw_subsets_new:
 * @n_states: all members are below this
 *
 * Returns: (transfer full): a table without sets
 */
BwSubsets *
bw_subsets_new(guint32 n_states)
{
  BwSubsets *self = g_new0(BwSubsets, 1);

  self->members = g_array_sized_new(FALSE, FALSE, sizeof(BwState), 1);
  self->starts = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_array_append_val(self->starts, self->members->len);
  self->is_member = g_new0(guint8, n_states);
  self->n_slots = FIRST_N_SLOTS;
  self->slots = g_new0(Slot, self->n_slots);
  return self;
}

void
bw_subsets_free(BwSubsets *self)
{
  g_array_unref(self->members);
  g_array_unref(self->starts);
  g_free(self->is_member);
  g_free(self->slots);
  g_free(self);
}

guint32
bw_subsets_get_count(const BwSubsets *self)
{
  return self->starts->len - 1;
}

/**
 * bw_subsets_get:
 * @n_members: (out)
 *
 * Returns: (transfer none): the members in the order they were added, until the next is added
 */
const BwState *
bw_subsets_get(const BwSubsets *self, guint32 subset, guint32 *n_members)
{
  const guint32 *start = &g_array_index(self->starts, guint32, subset);

  *n_members = start[1] - start[0];
  return &g_array_index(self->members, BwState, start[0]);
}

/* Adds @member to the set being written, which must not have it yet. */
void
bw_subsets_add_member(BwSubsets *self, BwState member)
{
  const guint64 mixer = G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  const guint64 spread = ((guint64)member + 1) * mixer;

  self->hash += (guint32)((spread ^ spread >> 29) * mixer >> 32);
  self->is_member[member] = TRUE;
  g_array_append_val(self->members, member);
}

static gboolean
is_being_written(const BwSubsets *self, guint32 subset, guint32 n_written)
{
  guint32 n_members = 0;
  const BwState *members = bw_subsets_get(self, subset, &n_members);

  for (guint32 i = 0; i < n_members; i++) {
    if (!self->is_member[members[i]])
      return FALSE;
  }
  return n_members == n_written;
}

static void
grow(BwSubsets *self)
{
  g_autofree Slot *old_slots = self->slots;
  const guint32 n_old_slots = self->n_slots;

  self->n_slots *= 2;
  self->slots = g_new0(Slot, self->n_slots);
  for (guint32 old = 0; old < n_old_slots; old++) {
    guint32 index = old_slots[old].hash;

    if (old_slots[old].end == 0)
      continue;
    while (self->slots[index % self->n_slots].end != 0)
      index++;
    self->slots[index % self->n_slots] = old_slots[old];
  }
}

/* Ends the set being written, and returns its number: the next one, if the set is new. */
guint32
bw_subsets_end(BwSubsets *self)
{
  const guint32 count = bw_subsets_get_count(self);
  const guint32 start = g_array_index(self->starts, guint32, count);

  if (count >= self->n_slots / 2)
    grow(self);

  Slot *slot = &self->slots[self->hash % self->n_slots];

  while (slot->end != 0 && (slot->hash != self->hash ||
                            !is_being_written(self, slot->end - 1, self->members->len - start)))
    slot = slot + 1 < self->slots + self->n_slots ? slot + 1 : self->slots;
  for (guint32 i = start; i < self->members->len; i++)
    self->is_member[g_array_index(self->members, BwState, i)] = FALSE;
  if (slot->end == 0) {
    *slot = (Slot){self->hash, count + 1};
    g_array_append_val(self->starts, self->members->len);
  } else {
    g_array_set_size(self->members, start);
  }
  self->hash = 0;
  return slot->end - 1;
}
