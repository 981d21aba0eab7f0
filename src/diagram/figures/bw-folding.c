/* Which states of a large tree are shown. They always include their ancestors. Opening a state adds
 * its busiest hidden children, so the work depends on what is shown and not on what is below it. */
#include "diagram/figures/bw-film-private.h"

#define FIRST_BRANCHES 3U
#define BRANCHES_A_CLICK 8U
#define LONGEST_CHAIN 6U
#define MOST_FIRST_OPENINGS 3

static int
compare_states(gconstpointer a, gconstpointer b)
{
  return (*(const BwState *)a > *(const BwState *)b) - (*(const BwState *)a < *(const BwState *)b);
}

static int
compare_traffic(gconstpointer a, gconstpointer b, gpointer passing)
{
  const guint32 first = ((const guint32 *)passing)[*(const BwState *)a];
  const guint32 second = ((const guint32 *)passing)[*(const BwState *)b];

  return (first < second) - (first > second);
}

gboolean
bw_folding_shows(const BwFolding *self, BwState state)
{
  return g_array_binary_search(self->states, &state, compare_states, NULL);
}

/* Takes over @states. */
static BwFolding *
new_for_states(const BwFilm *film, const BwTraffic *traffic, GArray *states)
{
  BwFolding *self = g_atomic_rc_box_new0(BwFolding);

  g_array_sort(states, compare_states);
  *self = (BwFolding){film, traffic, states, g_array_new(FALSE, FALSE, sizeof(BwSummary))};
  bw_folding_lay_out(self);
  return self;
}

/* Adds @state, and what follows it without a choice. */
static void
add_chain(GArray *states, const BwStartTree *tree, BwState state)
{
  g_array_append_val(states, state);
  for (guint i = 1; i < LONGEST_CHAIN && !bw_start_tree_is_leaf(tree, state) &&
                    tree->ends[state + 1] == tree->ends[state];
       i++) {
    state++;
    g_array_append_val(states, state);
  }
}

static BwFolding *
open_branches(const BwFolding *self, BwState state, guint most)
{
  const BwStartTree *tree = self->film->hypothesis.tree;
  g_autoptr(GArray) hidden = g_array_new(FALSE, FALSE, sizeof(BwState));
  GArray *states = g_array_copy(self->states);

  BW_FOR_EACH_CHILD (child, tree, state) {
    if (bw_start_tree_shows(tree, child) && !bw_folding_shows(self, child))
      g_array_append_val(hidden, child);
  }
  g_array_sort_with_data(hidden, compare_traffic, self->traffic->passing);

  /* A last branch takes no more room than its summary. */
  const guint n_opened = hidden->len <= most + 1 ? hidden->len : most;

  for (guint i = 0; i < n_opened; i++)
    add_chain(states, tree, g_array_index(hidden, BwState, i));
  return new_for_states(self->film, self->traffic, states);
}

/**
 * bw_folding_new:
 * @film: must outlive the folding, as must @traffic
 *
 * Returns: (transfer full): the root and a few branches
 */
BwFolding *
bw_folding_new(const BwFilm *film, const BwTraffic *traffic)
{
  GArray *root = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(BwState)), 1);
  BwFolding *self = new_for_states(film, traffic, root);

  for (int i = 0; i < MOST_FIRST_OPENINGS && self->summaries->len == 1; i++) {
    g_autoptr(BwFolding) before = self;

    self = open_branches(before, g_array_index(before->summaries, BwSummary, 0).parent,
                         FIRST_BRANCHES);
  }
  return self;
}

/**
 * bw_folding_open:
 * @state: one that is shown
 *
 * Returns: (transfer full): a folding with more of its children
 */
BwFolding *
bw_folding_open(const BwFolding *self, BwState state)
{
  return open_branches(self, state, BRANCHES_A_CLICK);
}

/**
 * bw_folding_close:
 *
 * Returns: (transfer full): a folding with nothing below @state
 */
BwFolding *
bw_folding_close(const BwFolding *self, BwState state)
{
  GArray *states = g_array_new(FALSE, FALSE, sizeof(BwState));

  for (guint i = 0; i < self->states->len; i++) {
    const BwState other = g_array_index(self->states, BwState, i);

    if (other == state || !bw_start_tree_leads_to(self->film->hypothesis.tree, state, other))
      g_array_append_val(states, other);
  }
  return new_for_states(self->film, self->traffic, states);
}

/**
 * bw_folding_open_path:
 *
 * Returns: (transfer full): a folding with the way to @state, as far as %BW_DEEPEST_UNFOLDED
 */
BwFolding *
bw_folding_open_path(const BwFolding *self, BwState state)
{
  const BwStartTree *tree = self->film->hypothesis.tree;
  GArray *states = g_array_copy(self->states);

  state = bw_start_tree_get_shown(tree, state);
  while (self->film->layout->spots[state].depth > BW_DEEPEST_UNFOLDED)
    state = tree->nodes[state].parent;
  for (; !bw_folding_shows(self, state); state = tree->nodes[state].parent)
    g_array_append_val(states, state);
  return new_for_states(self->film, self->traffic, states);
}

BwFolding *
bw_folding_ref(BwFolding *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  BwFolding *self = data;

  g_array_unref(self->states);
  g_array_unref(self->summaries);
  bw_tree_layout_free(self->layout);
}

void
bw_folding_unref(BwFolding *self)
{
  g_atomic_rc_box_release_full(self, clear);
}
