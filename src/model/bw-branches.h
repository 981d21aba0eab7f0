#pragma once

#include "core/automata/bw-coverage.h"

/* A branch of the expression, as a list shows it. */
typedef struct {
  BwBranch branch; /* its depth is that in the list */
  char *text;
  char *example; /* the beginning of its first sample; NULL if it has none */
} BwListedBranch;

GArray *bw_list_branches(const BwExpression *expression, const GString *lines,
                         GString *rare_samples);
