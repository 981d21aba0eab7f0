#pragma once

#include "core/automata/bw-expression.h"
#include "core/learn/bw-hypothesis.h"
#include "core/query/bw-dialogue.h"

/* The formats in which other programs take an automaton. */
typedef enum {
  BW_EXCHANGE_DOT,
  BW_EXCHANGE_JFLAP,
  BW_EXCHANGE_JSON,
} BwExchangeFormat;

#define BW_N_EXCHANGE_FORMATS (BW_EXCHANGE_JSON + 1)

/* Which DFA of a hypothesis is written, and how. */
typedef struct {
  BwExchangeFormat format;
  gboolean minimal; /* or else with its arcs spelled out */
  gboolean trap;
} BwExchange;

const char *bw_exchange_format_get_suffix(BwExchangeFormat format);
gboolean bw_exchange_format_from_suffix(const char *suffix, BwExchangeFormat *format);
GString *bw_exchange_write(BwExchange self, BwHypothesis hypothesis, GError **error);
GString *bw_exchange_write_guess(BwExchange self, const BwExpression *expression, GError **error);
GString *bw_exchange_write_automaton(BwExchangeFormat format, BwAutomaton *dfa, GError **error);
GString *bw_exchange_write_dialogue(BwExchangeFormat format, const BwDialogue *dialogue,
                                    GError **error);
