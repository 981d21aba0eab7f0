#pragma once

#include "core/bw-budget.h"
#include "core/learn/bw-start-tree.h"

/* The samples that end in one state match others at the block that leaves a fork on their path. */
typedef struct {
  BwState fork;
  BwState end;
} BwMatch;

GArray *bw_find_matches(const BwStartTree *tree, BwBudget *budget, GError **error);
