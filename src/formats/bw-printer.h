#pragma once

#include "core/automata/bw-expression.h"
#include "formats/bw-style.h"

/* Bytes of a printed expression, and the node that they come from. */
typedef struct {
  guint start;
  guint end;
  guint origin;
  BwSymbol symbol;    /* for one letter; BW_NO_SYMBOL for a whole atom, after the spans inside it */
  guint branch;       /* of a copy in an unfolded choice: the origin of its alternative; else 0 */
  gboolean ends_word; /* it is the empty word, or leads to it; branch is then that word's origin */
} BwSpan;

/* The beginning of a printed expression, with what a view needs to colour and link it. */
typedef struct {
  char *text;
  GArray *spans;
  gboolean is_whole;
} BwExcerpt;

#define BW_ANY_DEPTH G_MAXUINT

/* An expression, and how to print it. */
typedef struct {
  const BwExpression *expression;
  BwDialect dialect;
  guint depth; /* how deep choices may nest below the outermost, if the dialect takes a depth */
  const guint32 *heights; /* may be NULL; from bw_measure_heights(), to save measuring again */
  BwRegexStyle style;
  const GPtrArray *evidence; /* may be NULL; the comments of a verbose style, by a node's origin */
} BwForm;

guint32 *bw_measure_heights(const BwExpression *expression);
const char *bw_form_get_caveat(const BwForm *form);

GString *bw_print_form(const BwForm *form, GError **error);
GString *bw_print_expression(const BwExpression *expression, BwDialect dialect, GError **error);

BwExcerpt *bw_excerpt_new(const BwExpression *expression, BwDialect dialect, gsize max_bytes);
BwExcerpt *bw_excerpt_new_for_form(const BwForm *form, gsize max_bytes);
void bw_excerpt_free(BwExcerpt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwExcerpt, bw_excerpt_free)
