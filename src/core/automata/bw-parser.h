#pragma once

#include "core/automata/bw-expression.h"

/* Where a typed text has a mistake: the offset is in bytes, the others count from 1, the column in
 * characters. The line is 0 for an error that has no place. */
typedef struct {
  gsize offset;
  guint line;
  guint column;
} BwTextPlace;

BwExpression *bw_parse_expression(const char *text, BwAlphabet *alphabet, BwTextPlace *place,
                                  GError **error);
char *bw_describe_mistake(const char *text, BwTextPlace place, const char *message);
