#pragma once

#include "core/automata/bw-expression.h"
#include "core/learn/bw-alignment.h"
#include "core/learn/bw-hypothesis.h"

BwExpression *bw_csle_new(BwHypothesis hypothesis);
BwExpression *bw_finite_expression_new(const BwAlignment *alignment);
