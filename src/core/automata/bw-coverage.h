#pragma once

#include "core/automata/bw-expression.h"

/* An alternative of a choice, or an optional part, and the samples that take it. */
typedef struct {
  guint node;       /* its index in the expression */
  guint depth;      /* how many other branches it lies in */
  guint n_samples;  /* repeated ones too */
  guint example;    /* the first of them, counted from 0, if there is one */
  gboolean is_rare; /* so much rarer than another way at its place that it is likely a typo */
} BwBranch;

GArray *bw_measure_coverage(const BwExpression *expression, const GString *samples,
                            GString *rare_samples, GError **error);
