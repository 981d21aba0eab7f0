#pragma once

#include "core/learn/bw-hypothesis.h"
#include "diagram/figures/bw-legend.h"
#include "diagram/scene/bw-geometry.h"

#define BW_LABEL_HALF_HEIGHT 10.0
#define BW_TALLEST_CENTRED_FAN 520.0

/* The states of one depth, and the arcs into them. From left to right an arc bends to the height of
 * its state, and then runs level under its label; so no arc can cross a label. */
typedef struct {
  double bend_start;
  double bend_end;
  double label_x;
  double label_width; /* of the widest, at any stage */
  double state_x;
} BwColumn;

typedef struct {
  double y;
  double top; /* of the subtree, with loops and labels */
  double bottom;
  guint64 key; /* from the letters on the way to the state, so it outlasts an edit */
  guint32 depth;
  guint32 deepest; /* the greatest depth in the subtree */
} BwSpot;

/* A start tree from left to right, with room for the labels and loops of all its stages. */
typedef struct {
  BwSpot *spots; /* by state */
  BwColumn *columns;
  guint32 n_columns;
  BwBox bounds;
  double loop_room; /* at the top of the bounds, to be left out of view until there are loops */
} BwTreeLayout;

BwTreeLayout *bw_tree_layout_new(const BwAlignment *alignment, BwLearner learner,
                                 const BwLegend *legend);
void bw_tree_layout_add_columns(BwTreeLayout *self, const BwAlignment *alignment,
                                BwHypothesis hypothesis, const BwLegend *legend,
                                const GArray *states);
void bw_tree_layout_free(BwTreeLayout *self);

static inline BwPoint
bw_tree_layout_get_centre(const BwTreeLayout *self, BwState state)
{
  return (BwPoint){self->columns[self->spots[state].depth].state_x, self->spots[state].y};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTreeLayout, bw_tree_layout_free)
