#pragma once

#include "core/automata/bw-automaton.h"
#include "core/automata/bw-expression.h"

/* After the word @before, @symbol leads to two states. */
typedef struct {
  GArray *before; /* of BwBlock; NULL if there is no such word */
  BwSymbol symbol;
  BwState states[2];
} BwAmbiguity;

BwAutomaton *bw_glushkov_new(const BwExpression *expression, GError **error);
BwAmbiguity bw_find_ambiguity(const BwAutomaton *glushkov);
void bw_ambiguity_clear(BwAmbiguity *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwAmbiguity, bw_ambiguity_clear)
