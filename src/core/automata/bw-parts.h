#pragma once

#include "core/automata/bw-expression.h"

/* The characters of an expression, in the largest disjoint classes that it treats alike. */
typedef struct BwParts BwParts;

BwParts *bw_parts_new(const BwExpression *expression);
void bw_parts_free(BwParts *self);

BwSymbol bw_parts_find(const BwParts *self, gunichar character);
BwExpression *bw_parts_rewrite(const BwParts *self, const BwExpression *expression);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwParts, bw_parts_free)
