/* A tidy layout after Reingold and Tilford: subtrees are pushed as close as their outlines allow,
 * and a parent sits midway between its outer children. Over a tall fan it is level with the first,
 * so that a large tree can be read from its top left corner.
 *
 * Going through the states backwards meets every child before its parent, so a stack of outlines
 * replaces recursion. Joining two outlines costs the height of the lower one, which is then gone:
 * linear time in all. */
#include "diagram/figures/bw-tree-layout.h"

#include "diagram/figures/bw-arc-labels.h"
#include "diagram/figures/bw-automaton-shapes.h"

#include <math.h>

#define ROW_GAP 16.0
#define LABEL_MARGIN 9.0
#define NARROWEST_LABEL 34.0
#define NARROWEST_BEND 44.0
#define WIDEST_BEND 130.0

typedef struct {
  double top;
  double bottom;
} Extent;

/* What the children of a state, as far as they are placed, take up at each depth. */
typedef struct {
  BwState parent;
  GArray *extents; /* the deepest first */
  double shift;    /* to be added to each extent */
} Outline;

static Extent
get_extent(BwHypothesis hypothesis, BwState state)
{
  const gboolean loops = bw_hypothesis_get_atom(hypothesis, state).loop > 0;

  return (Extent){-(loops ? BW_LOOP_LABEL_RISE : BW_ARC_LABEL_RISE) - BW_LABEL_HALF_HEIGHT,
                  BW_STATE_RADIUS};
}

static Extent *
get_level(const Outline *outline, guint level)
{
  return &g_array_index(outline->extents, Extent, outline->extents->len - 1 - level);
}

/* Moves @upper as close above @lower as it fits, and joins it to that. Returns how far it moved. */
static double
stack_outlines(Outline upper, Outline *lower)
{
  const guint shared = MIN(upper.extents->len, lower->extents->len);
  double offset = G_MAXDOUBLE;

  for (guint level = 0; level < shared; level++)
    offset = MIN(offset, get_level(lower, level)->top + lower->shift - ROW_GAP -
                             get_level(&upper, level)->bottom - upper.shift);
  upper.shift += offset;

  const Outline kept = upper.extents->len > shared ? upper : *lower;

  for (guint level = 0; level < shared; level++)
    *get_level(&kept, level) =
        (Extent){get_level(&upper, level)->top + upper.shift - kept.shift,
                 get_level(lower, level)->bottom + lower->shift - kept.shift};
  g_array_unref(kept.extents == upper.extents ? lower->extents : upper.extents);
  *lower = kept;
  return offset;
}

static Outline *
get_pending(const GArray *outlines, BwState parent)
{
  Outline *last = outlines->len > 0 ? &g_array_index(outlines, Outline, outlines->len - 1) : NULL;

  return last != NULL && last->parent == parent ? last : NULL;
}

/* The outline of the subtree of @state, which is at height 0. Its children's heights become
 * relative to it. */
static Outline
close_subtree(BwTreeLayout *self, BwHypothesis hypothesis, GArray *outlines, BwState state)
{
  const Outline *children = get_pending(outlines, state);
  Outline outline = {0};

  if (children == NULL) {
    outline.extents = g_array_new(FALSE, FALSE, sizeof(Extent));
  } else {
    const double first = self->spots[state + 1].y; /* the last child is at 0 */
    const double middle = -first > BW_TALLEST_CENTRED_FAN ? first : first / 2;

    outline = *children;
    outline.shift -= middle;
    g_array_set_size(outlines, outlines->len - 1);
    BW_FOR_EACH_CHILD (child, hypothesis.tree, state)
      self->spots[child].y -= middle;
  }

  const Extent own = get_extent(hypothesis, state);
  const Extent shifted = {own.top - outline.shift, own.bottom - outline.shift};

  g_array_append_val(outline.extents, shifted);
  outline.parent = hypothesis.tree->nodes[state].parent;
  return outline;
}

static void
place_relative_to_parents(BwTreeLayout *self, BwHypothesis hypothesis)
{
  g_autoptr(GArray) outlines = g_array_new(FALSE, FALSE, sizeof(Outline));

  for (BwState state = hypothesis.tree->n_states - 1; state > BW_ROOT; state--) {
    if (!bw_start_tree_shows(hypothesis.tree, state))
      continue;

    const Outline outline = close_subtree(self, hypothesis, outlines, state);
    Outline *siblings = get_pending(outlines, outline.parent);

    if (siblings != NULL)
      self->spots[state].y = stack_outlines(outline, siblings);
    else
      g_array_append_val(outlines, outline);
  }
  g_array_unref(close_subtree(self, hypothesis, outlines, BW_ROOT).extents);
}

static guint64
identify_symbol(const BwAlphabet *alphabet, BwSymbol symbol, GString *name)
{
  if (!bw_alphabet_has_tokens(alphabet))
    return symbol;
  bw_alphabet_append_name(alphabet, symbol, g_string_truncate(name, 0));
  return (guint64)g_str_hash(name->str) << 32 ^ bw_key_derive(name->len, (guchar)name->str[0]);
}

static void
fill_spots(BwTreeLayout *self, BwHypothesis hypothesis)
{
  const BwStartTree *tree = hypothesis.tree;
  g_autoptr(GString) name = g_string_new(NULL);

  for (BwState state = 0; state < tree->n_states; state++) {
    BwSpot *spot = &self->spots[state];
    const BwSpot *parent = &self->spots[tree->nodes[state].parent];
    const Extent extent = get_extent(hypothesis, state);

    if (state != BW_ROOT) {
      spot->y = bw_start_tree_shows(tree, state)
                    ? spot->y + parent->y
                    : self->spots[bw_start_tree_get_shown(tree, state)].y;
      spot->depth = spot->deepest = parent->depth + 1;
      spot->key = bw_key_derive(~parent->key,
                                identify_symbol(tree->alphabet, tree->nodes[state].symbol, name));
    }
    spot->top = spot->y + extent.top;
    spot->bottom = spot->y + extent.bottom;
  }
  for (BwState state = tree->n_states - 1; state > BW_ROOT; state--) {
    const BwSpot *spot = &self->spots[state];
    BwSpot *parent = &self->spots[tree->nodes[state].parent];

    parent->top = MIN(parent->top, spot->top);
    parent->bottom = MAX(parent->bottom, spot->bottom);
    parent->deepest = MAX(parent->deepest, spot->deepest);
  }
}

/* What a column must make room for. */
typedef struct {
  double rise;
  double label_width;
  double loop_label_width;
} Needs;

static Needs
measure_state(const BwAlignment *alignment, BwHypothesis hypothesis, const BwLegend *legend,
              BwState state, BwLabel *label)
{
  const BwSymbol symbol = hypothesis.tree->nodes[state].symbol;
  const BwSpectrum spectrum = bw_alignment_get_spectrum(alignment, state);
  const guint32 loop = bw_hypothesis_get_atom(hypothesis, state).loop;
  Needs needs = {0};

  if (loop > 0)
    needs.loop_label_width = bw_legend_measure_block(legend, (BwBlock){symbol, loop}, label);
  if (spectrum.n_lines == 1 && bw_start_tree_get_next_twin(hypothesis.tree, state) == BW_NO_STATE)
    needs.label_width =
        bw_legend_measure_block(legend, (BwBlock){symbol, spectrum.lines[0].length}, label);
  else
    needs.label_width = bw_font_measure(
        BW_LETTER_FONT,
        bw_legend_append_arc_set(legend, bw_label_reset(label), alignment, state)->text->str);
  return needs;
}

static Needs *
measure_columns(const BwTreeLayout *self, const BwAlignment *alignment, BwHypothesis hypothesis,
                const BwLegend *legend, const GArray *states)
{
  g_autoptr(BwLabel) label = bw_label_new();
  Needs *needs = g_new0(Needs, self->n_columns);

  for (guint i = 1; i < (states != NULL ? states->len : hypothesis.tree->n_states); i++) {
    const BwState state = states != NULL ? g_array_index(states, BwState, i) : i;

    if (!bw_start_tree_shows(hypothesis.tree, state))
      continue;

    const Needs own = measure_state(alignment, hypothesis, legend, state, label);
    const double rise =
        fabs(self->spots[state].y - self->spots[hypothesis.tree->nodes[state].parent].y);
    Needs *column = &needs[self->spots[state].depth];

    column->rise = MAX(column->rise, rise);
    column->label_width = MAX(column->label_width, own.label_width);
    column->loop_label_width = MAX(column->loop_label_width, own.loop_label_width);
  }
  return needs;
}

static void
place_columns(BwTreeLayout *self, const Needs *needs)
{
  double edge = BW_STATE_RADIUS;

  for (guint32 depth = 1; depth < self->n_columns; depth++) {
    const Needs *need = &needs[depth];
    const double half_width = MAX(BW_STATE_RADIUS, need->loop_label_width / 2 + 4);
    BwColumn *column = &self->columns[depth];

    column->bend_start = edge;
    column->bend_end = edge + (need->rise > 0.5 ? MIN(NARROWEST_BEND + need->rise / 4, WIDEST_BEND)
                                                : LABEL_MARGIN);
    column->label_width = MAX(need->label_width, NARROWEST_LABEL);
    column->label_x = column->bend_end + LABEL_MARGIN + column->label_width / 2;
    column->state_x =
        column->label_x + column->label_width / 2 + LABEL_MARGIN + BW_ARROWHEAD_LENGTH + half_width;
    edge = column->state_x + half_width;
  }
  self->bounds = (BwBox){-BW_STATE_RADIUS - BW_START_ARROW_LENGTH, self->spots[BW_ROOT].top, edge,
                         self->spots[BW_ROOT].bottom};
}

/**
 * bw_tree_layout_add_columns:
 * @states: (nullable) (element-type BwState): those that have spots, in order; %NULL for all
 *
 * Completes a layout that has its spots and its number of columns.
 */
void
bw_tree_layout_add_columns(BwTreeLayout *self, const BwAlignment *alignment,
                           BwHypothesis hypothesis, const BwLegend *legend, const GArray *states)
{
  g_autofree Needs *needs = measure_columns(self, alignment, hypothesis, legend, states);

  self->columns = g_new0(BwColumn, self->n_columns);
  place_columns(self, needs);
}

/**
 * bw_tree_layout_new:
 *
 * Returns: (transfer full): the layout, with the root at the origin
 */
BwTreeLayout *
bw_tree_layout_new(const BwAlignment *alignment, BwLearner learner, const BwLegend *legend)
{
  const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), learner};
  BwTreeLayout *self = g_new0(BwTreeLayout, 1);

  self->spots = g_new0(BwSpot, hypothesis.tree->n_states);
  place_relative_to_parents(self, hypothesis);
  fill_spots(self, hypothesis);
  self->n_columns = self->spots[BW_ROOT].deepest + 1;
  bw_tree_layout_add_columns(self, alignment, hypothesis, legend, NULL);
  return self;
}

void
bw_tree_layout_free(BwTreeLayout *self)
{
  g_free(self->spots);
  g_free(self->columns);
  g_free(self);
}
