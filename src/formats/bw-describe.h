#pragma once

#include "core/automata/bw-expression.h"
#include "core/learn/bw-hypothesis.h"

char *bw_describe_word(BwWord word, BwAlphabet *alphabet);
char *bw_describe_hypothesis(BwHypothesis hypothesis);
char *bw_describe_expression(const BwExpression *expression, gsize max_bytes);
