#pragma once

#include "diagram/figures/bw-graph.h"

gboolean bw_graph_lay_out(BwGraph *self, GError **error);
