/* Step 2 of Fernau's Algorithm 3 (§6.2), without comparing pairs.
 *
 * Two samples match if they part at a fork of the start tree, and what remains of the one begins
 * what remains of the other. So the branches of each fork are laid over one another and walked
 * together, only as far as two of them coincide. A sample that ends there matches; one that ends
 * further on matches if a sample of another branch ended on the way. */
#include "core/learn/bw-matches.h"

#define NO_BRANCH BW_ROOT
#define SEVERAL_BRANCHES BW_NO_STATE

typedef struct {
  BwSymbol symbol;
  BwState state;
  BwState branch; /* the child of the fork that it lies under */
} Member;

/* States of different branches that the same letters lead to. */
typedef struct {
  guint first; /* of the members */
  guint end;
  BwState ended; /* the branch in which a sample ended on the way */
} Pile;

typedef struct {
  const BwStartTree *tree;
  BwState fork;
  GArray *members;
  GArray *piles;
  GArray *matches;
  guint64 steps;
} Overlay;

static Member
get_member(const Overlay *self, guint index)
{
  return g_array_index(self->members, Member, index);
}

static int
compare_symbols(const void *a, const void *b)
{
  const BwSymbol first = ((const Member *)a)->symbol;
  const BwSymbol second = ((const Member *)b)->symbol;

  return (first > second) - (first < second);
}

/* Notes the final states from @first up to @end. */
static void
match_range(Overlay *self, BwState first, BwState end)
{
  self->steps += end - first;
  for (BwMatch match = {self->fork, first}; match.end < end; match.end++) {
    if (self->tree->nodes[match.end].is_final)
      g_array_append_val(self->matches, match);
  }
}

/* Sorts the members from @first on into piles. One that is alone is settled with its subtree. */
static void
pile_up(Overlay *self, guint first, BwState ended)
{
  const guint end = self->members->len;

  self->steps += end - first;
  qsort(&g_array_index(self->members, Member, first), end - first, sizeof(Member), compare_symbols);
  for (Pile pile = {first, first, ended}; pile.first < end; pile.first = pile.end) {
    const Member member = get_member(self, pile.first);

    while (pile.end < end && get_member(self, pile.end).symbol == member.symbol)
      pile.end++;
    if (pile.end - pile.first > 1)
      g_array_append_val(self->piles, pile);
    else if (ended != NO_BRANCH && ended != member.branch)
      match_range(self, member.state, self->tree->ends[member.state]);
  }
}

static void
visit(Overlay *self, Pile pile)
{
  const guint first_child = self->members->len;

  for (guint i = pile.first; i < pile.end; i++) {
    const Member member = get_member(self, i);

    match_range(self, member.state, member.state + 1);
    if (self->tree->nodes[member.state].is_final && pile.ended != member.branch)
      pile.ended = pile.ended == NO_BRANCH ? member.branch : SEVERAL_BRANCHES;
    BW_FOR_EACH_CHILD (child, self->tree, member.state) {
      const Member next = {self->tree->nodes[child].symbol, child, member.branch};

      g_array_append_val(self->members, next);
    }
  }
  pile_up(self, first_child, pile.ended);
}

static void
overlay_branches(Overlay *self)
{
  g_array_set_size(self->members, 0);
  g_array_set_size(self->piles, 0);
  BW_FOR_EACH_CHILD (child, self->tree, self->fork) {
    const Member member = {.state = child, .branch = child};

    g_array_append_val(self->members, member);
  }
  if (self->members->len > 1)
    visit(self, (Pile){0, self->members->len, NO_BRANCH});
  for (guint i = 0; i < self->piles->len; i++)
    visit(self, g_array_index(self->piles, Pile, i));
}

/**
 * bw_find_matches:
 *
 * Returns: (transfer full) (element-type BwMatch) (nullable): all of them, fork after fork
 */
GArray *
bw_find_matches(const BwStartTree *tree, BwBudget *budget, GError **error)
{
  g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Member));
  g_autoptr(GArray) piles = g_array_new(FALSE, FALSE, sizeof(Pile));
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(BwMatch));

  for (BwState fork = BW_ROOT; fork < tree->n_states; fork++) {
    Overlay overlay = {tree, fork, members, piles, matches};

    overlay_branches(&overlay);
    if (overlay.steps > 0 && !bw_budget_spend_on_learning(budget, overlay.steps, error))
      return NULL;
  }
  return g_steal_pointer(&matches);
}
