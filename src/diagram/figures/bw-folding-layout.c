/* The layout of a folded tree. Each leaf and each summary has a row to itself, so a summary may be
 * as wide as its text. The spots of hidden states are never touched, and so take no memory. */
#include "diagram/figures/bw-film-private.h"

#define ROW_GAP 8.0
#define LABEL_HALF_HEIGHT 10.0

/* A state whose subtree is being placed. */
typedef struct {
  BwState state;
  guint n_branches;
  double first_y;
  double last_y;
} Ancestor;

typedef struct {
  BwFolding *folding;
  GArray *path;    /* of Ancestor */
  double bottom;   /* of the last row */
  double headroom; /* that the next row needs */
} Walk;

static Ancestor *
get_innermost(const Walk *walk)
{
  return &g_array_index(walk->path, Ancestor, walk->path->len - 1);
}

static double
add_row(Walk *walk)
{
  const double y = walk->bottom + ROW_GAP + MAX(walk->headroom, BW_STATE_RADIUS);

  walk->bottom = y + BW_STATE_RADIUS;
  walk->headroom = 0;
  return y;
}

static void
add_branch(Ancestor *parent, double y)
{
  if (parent->n_branches++ == 0)
    parent->first_y = y;
  parent->last_y = y;
}

static BwSummary
summarize(const BwFolding *self, BwState state)
{
  const BwStartTree *tree = self->film->hypothesis.tree;
  BwSummary summary = {state};

  BW_FOR_EACH_CHILD (child, tree, state) {
    if (!bw_folding_shows(self, bw_start_tree_get_shown(tree, child))) {
      summary.n_states += tree->ends[child] - child;
      summary.n_samples += self->traffic->passing[child];
    }
  }
  return summary;
}

static void
enter(Walk *walk, BwState state)
{
  const BwFilm *film = walk->folding->film;
  const gboolean loops = bw_hypothesis_get_atom(film->hypothesis, state).loop > 0;
  const Ancestor ancestor = {state};
  BwTreeLayout *layout = walk->folding->layout;

  layout->spots[state] = (BwSpot){
      .top = walk->bottom, .key = film->layout->spots[state].key, .depth = walk->path->len};
  layout->n_columns = MAX(layout->n_columns, walk->path->len + 2);
  walk->headroom =
      MAX(walk->headroom, (loops ? BW_LOOP_LABEL_RISE : BW_ARC_LABEL_RISE) + LABEL_HALF_HEIGHT);
  g_array_append_val(walk->path, ancestor);
}

static void
leave(Walk *walk)
{
  Ancestor own = *get_innermost(walk);
  BwSummary summary = summarize(walk->folding, own.state);
  BwSpot *spot = &walk->folding->layout->spots[own.state];

  if (summary.n_states > 0 || own.n_branches == 0)
    add_branch(&own, add_row(walk));
  if (summary.n_states > 0) {
    summary.box = bw_box_around((BwPoint){0, own.last_y}, 0, BW_CHIP_HEIGHT);
    g_array_append_val(walk->folding->summaries, summary);
  }
  spot->y = own.last_y - own.first_y > BW_TALLEST_CENTRED_FAN ? own.first_y
                                                              : (own.first_y + own.last_y) / 2;
  spot->bottom = walk->bottom;
  g_array_set_size(walk->path, walk->path->len - 1);
  if (walk->path->len > 0)
    add_branch(get_innermost(walk), spot->y);
}

static void
place_rows(BwFolding *self)
{
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Ancestor));
  Walk walk = {self, path};

  for (guint i = 0; i < self->states->len; i++) {
    const BwState state = g_array_index(self->states, BwState, i);

    while (i > 0 && get_innermost(&walk)->state != self->film->hypothesis.tree->nodes[state].parent)
      leave(&walk);
    enter(&walk, state);
  }
  while (path->len > 0)
    leave(&walk);
}

/* Makes the layout and the summaries for the states, with the root at the origin. */
void
bw_folding_lay_out(BwFolding *self)
{
  const BwFilm *film = self->film;
  BwTreeLayout *layout = self->layout = g_new0(BwTreeLayout, 1);

  layout->spots = g_new0(BwSpot, film->hypothesis.tree->n_states);
  place_rows(self);

  const double root_y = layout->spots[BW_ROOT].y;

  for (guint i = 0; i < self->states->len; i++) {
    BwSpot *spot = &layout->spots[g_array_index(self->states, BwState, i)];

    spot->y -= root_y;
    spot->top -= root_y;
    spot->bottom -= root_y;
  }
  bw_tree_layout_add_columns(layout, film->alignment, film->hypothesis, film->legend, self->states);
  for (guint i = 0; i < self->summaries->len; i++) {
    BwSummary *summary = &g_array_index(self->summaries, BwSummary, i);
    const double left =
        layout->columns[layout->spots[summary->parent].depth + 1].bend_end + BW_ARROWHEAD_LENGTH;

    summary->box = (BwBox){left, summary->box.top - root_y, left + bw_summary_measure(summary),
                           summary->box.bottom - root_y};
    layout->bounds = bw_box_union(layout->bounds, summary->box);
  }
}
