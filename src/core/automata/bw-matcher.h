#pragma once

#include "core/automata/bw-automaton.h"
#include "core/automata/bw-expression.h"

/* An expression over characters and classes, compiled to test many texts. It never changes. */
typedef struct BwMatcher BwMatcher;

BwMatcher *bw_matcher_new(const BwExpression *expression, GError **error);
void bw_matcher_free(BwMatcher *self);

gboolean bw_matcher_accepts(const BwMatcher *self, const char *text, gsize length);

BwAutomaton *bw_minimal_dfa_of_classes(const BwExpression *expression, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwMatcher, bw_matcher_free)
