/* The textbook's operations on automata, each in a file of its own. One that takes a GError fails
 * past a BW_MAX_AUTOMATON limit, or when it is interrupted. Two operands share their alphabet. */
#pragma once

#include "core/automata/bw-automaton.h"
#include "core/automata/bw-expression.h"
#include "core/automata/bw-words.h"

/* Which words a product accepts. */
typedef enum {
  BW_PRODUCT_BOTH,
  BW_PRODUCT_ONLY_FIRST,
  BW_PRODUCT_EXACTLY_ONE,
} BwProductKind;

/* A number of words. One that does not fit is BW_TOO_MANY, and stays so in every sum. */
typedef guint64 BwCount;

#define BW_TOO_MANY G_MAXUINT64

static inline BwCount
bw_count_add(BwCount a, BwCount b)
{
  return a > BW_TOO_MANY - b ? BW_TOO_MANY : a + b;
}

BwAutomaton *bw_nfa_of_expression(const BwExpression *expression, GError **error);
BwAutomaton *bw_determinize(const BwAutomaton *nfa, GError **error);
BwAutomaton *bw_minimize(const BwAutomaton *dfa, BwState **classes, GError **error);
BwAutomaton *bw_complete(const BwAutomaton *dfa, const GArray *letters, GError **error);
BwAutomaton *bw_minimal_dfa_of_expression(const BwExpression *expression, GError **error);
BwAutomaton *bw_product(const BwAutomaton *first, const BwAutomaton *second, BwProductKind kind,
                        GError **error);
BwWords *bw_find_witness(const BwAutomaton *first, const BwAutomaton *second, GError **error);
gboolean bw_add_first_words(const BwAutomaton *dfa, guint wanted, BwWords *words, GError **error);
BwWords *bw_list_words(const BwAutomaton *dfa, guint wanted, GError **error);
BwCount *bw_count_words(const BwAutomaton *dfa, guint max_length, GError **error);
gboolean bw_has_bounded_blocks(const BwAutomaton *dfa);
