#pragma once

#include "diagram/figures/bw-automaton-shapes.h"
#include "diagram/figures/bw-tree-layout.h"

/* The paper's names for the nodes of a start tree, with the sets that they stand for. */
typedef struct BwNodeLabels BwNodeLabels;

BwNodeLabels *bw_node_labels_new(BwAlignment *alignment, BwLegend *legend);
void bw_node_labels_free(BwNodeLabels *self);

void bw_node_labels_make_room(const BwNodeLabels *self, BwTreeLayout *layout);
void bw_node_labels_draw(const BwNodeLabels *self, BwScene *scene, BwState state, BwPlace place,
                         double opacity);
