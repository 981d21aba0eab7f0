#pragma once

#include "core/learn/bw-alignment.h"
#include "core/learn/bw-hypothesis.h"
#include "formats/bw-dialect.h"

/* The first learners, which read the samples' own tree as the oracle does. */
#define BW_TEST_N_RULES (BW_LEARNER_PLUS + 1)

BwAlignment *bw_test_align_for(BwSymbolKind kind, const char *const *samples, BwLearner learner);
BwAlignment *bw_test_align(BwSymbolKind kind, const char *const *samples);
char *bw_test_print(BwHypothesis hypothesis, BwDialect dialect);
char *bw_test_learn(BwSymbolKind kind, const char *const *samples, BwLearner learner,
                    BwDialect dialect);
BwTrace bw_test_trace(BwHypothesis hypothesis, const char *text);
gboolean bw_test_accepts(BwHypothesis hypothesis, const char *text);
