#pragma once

#include "core/automata/bw-expression.h"
#include "core/automata/bw-word.h"

/* Tells which node of an expression reads each symbol of a word. It borrows the expression, and is
 * for one thread at a time. */
typedef struct BwTracer BwTracer;

BwTracer *bw_tracer_new(const BwExpression *expression, GError **error);
void bw_tracer_free(BwTracer *self);

gboolean bw_tracer_trace(BwTracer *self, const char *text, gsize length, GArray *readers);
gboolean bw_tracer_trace_word(BwTracer *self, BwWord word, GArray *readers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTracer, bw_tracer_free)
