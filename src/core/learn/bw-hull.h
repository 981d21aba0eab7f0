#pragma once

#include "core/learn/bw-start-tree.h"

BwStartTree *bw_hull_new(const BwAutomaton *dfa, GError **error);
