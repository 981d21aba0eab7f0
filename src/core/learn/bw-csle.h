#pragma once

#include "core/automata/bw-expression.h"
#include "core/learn/bw-hypothesis.h"

BwExpression *bw_csle_new(BwHypothesis hypothesis);
