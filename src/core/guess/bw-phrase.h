#pragma once

#include "core/automata/bw-expression.h"

/* A phrase is a GArray of BwNode: parts of an expression that follow each other. */
GArray *bw_phrase_new(void);
void bw_phrase_append(GArray *self, const GArray *other);
void bw_phrase_append_symbol(GArray *self, BwSymbol symbol, BwRepeat repeat, guint origin);
void bw_phrase_repeat(GArray *self, BwRepeat repeat, guint origin);
void bw_phrase_close_choice(GArray *self, guint origin);
