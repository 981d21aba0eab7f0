/* Counts the samples that end at each state, and sums the counts towards the root. */
#include "core/learn/bw-traffic.h"

static int
compare_groups(gconstpointer a, gconstpointer b)
{
  const BwSampleGroup *first = a;
  const BwSampleGroup *second = b;

  if (first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return (first->first > second->first) - (first->first < second->first);
}

/* Samples that are alone, of which there may be millions, are in order without being sorted. */
static void
list_groups(BwTraffic *self, const BwState *last_states, guint n_samples, const guint32 *ending)
{
  g_autoptr(GArray) alone = g_array_new(FALSE, FALSE, sizeof(BwSampleGroup));

  for (guint i = 0; i < n_samples; i++) {
    const BwSampleGroup group = {i, ending[last_states[i]]};

    if (group.count == 1)
      g_array_append_val(alone, group);
    else if (self->groups_of_states[last_states[i]]++ == 0)
      g_array_append_val(self->groups, group);
  }
  g_array_sort(self->groups, compare_groups);
  g_array_append_vals(self->groups, alone->data, alone->len);
  for (guint i = 0; i < self->groups->len; i++)
    self->groups_of_states[last_states[bw_traffic_get_group(self, i).first]] = i;
}

/**
 * bw_traffic_new:
 *
 * Returns: (transfer full): the counts
 */
BwTraffic *
bw_traffic_new(const BwAlignment *alignment)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);
  const guint n_samples = bw_words_get_count(bw_alignment_get_samples(alignment));
  g_autofree BwState *last_states = g_new0(BwState, n_samples + 1);
  BwTraffic *self = g_new0(BwTraffic, 1);

  self->passing = g_new0(guint32, tree->n_states);
  self->groups = g_array_new(FALSE, FALSE, sizeof(BwSampleGroup));
  self->groups_of_states = g_new0(guint32, tree->n_states);
  for (guint i = 0; i < n_samples; i++) {
    last_states[i] = bw_alignment_get_last_state(alignment, i);
    self->passing[last_states[i]]++;
  }
  list_groups(self, last_states, n_samples, self->passing);
  for (BwState state = 1; state < tree->n_states && tree->twins != NULL; state++) {
    if (!bw_start_tree_shows(tree, state)) {
      self->passing[bw_start_tree_get_shown(tree, state)] += self->passing[state];
      self->passing[state] = 0;
    }
  }
  for (BwState state = tree->n_states - 1; state > BW_ROOT; state--)
    self->passing[tree->nodes[state].parent] += self->passing[state];
  return self;
}

void
bw_traffic_free(BwTraffic *self)
{
  g_free(self->passing);
  g_array_unref(self->groups);
  g_free(self->groups_of_states);
  g_free(self);
}
