#pragma once

#include "core/automata/bw-expression.h"

BwExpression *bw_put_longest_first(const BwExpression *expression);
gboolean bw_may_stop_short(const BwExpression *expression);
