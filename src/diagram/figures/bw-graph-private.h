#pragma once

#include "diagram/figures/bw-graph.h"

gboolean bw_graph_lay_out(BwGraph *self, GError **error);
void bw_graph_place_labels(BwGraph *self);
