#pragma once

#include "core/automata/bw-expression.h"

/* From 0, the strictest, to the most general. */
#define BW_N_GENERALITIES 5U
#define BW_USUAL_GENERALITY 2U

/* What the learner `auto` makes of samples. The expression matches no rejected word, and each
 * sample that is not one. It reads any word in only one way. */
typedef struct {
  BwExpression *expression;
  GPtrArray *evidence; /* by a node's origin: a sentence on why it is as it is */
  guint n_left_out;    /* samples that are also rejected words */
} BwGuess;

BwGuess *bw_guess_new(BwAlphabet *alphabet, const GString *samples, const GString *rejects,
                      guint generality, GError **error);
void bw_guess_free(BwGuess *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwGuess, bw_guess_free)
