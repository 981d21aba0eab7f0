#pragma once

#include "core/automata/bw-expression.h"
#include "formats/bw-dialect.h"

/* Bytes of a printed expression, and the node that they come from. */
typedef struct {
  guint start;
  guint end;
  guint origin;
  BwSymbol symbol; /* for one letter; BW_NO_SYMBOL for a whole atom, after the spans inside it */
} BwSpan;

/* The beginning of a printed expression, with what a view needs to colour and link it. */
typedef struct {
  char *text;
  GArray *spans;
  gboolean is_whole;
} BwExcerpt;

GString *bw_print_expression(const BwExpression *expression, BwDialect dialect, GError **error);

BwExcerpt *bw_excerpt_new(const BwExpression *expression, BwDialect dialect, gsize max_bytes);
void bw_excerpt_free(BwExcerpt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwExcerpt, bw_excerpt_free)
