/* Traces over a transitive concurrence relation (Ferretti and Mauri, §2 and §3.1). Any word stands
 * for its trace: all the words that it becomes when neighbouring letters of one clique are swapped.
 */
#pragma once

#include "core/automata/bw-operations.h"
#include "core/automata/bw-parser.h"

/* Which letters commute. It never changes. */
typedef struct BwCliques BwCliques;

BwCliques *bw_cliques_parse(const char *text, BwAlphabet *alphabet, GError **error);
BwCliques *bw_cliques_ref(BwCliques *self);
void bw_cliques_unref(BwCliques *self);

gboolean bw_cliques_are_empty(const BwCliques *self);
const GArray *bw_cliques_get_letters(const BwCliques *self);
gboolean bw_cliques_commute(const BwCliques *self, BwSymbol a, BwSymbol b);

BwWords *bw_split_into_monomials(const BwCliques *self, BwWord word);
GArray *bw_order_word(const BwCliques *self, BwWord word);
gboolean bw_find_spelling(const BwCliques *self, const BwAutomaton *automaton, BwWord word,
                          GArray **spelling, GError **error);

gboolean bw_check_isolating(const BwCliques *self, const BwExpression *expression, gsize *offset,
                            GError **error);
BwAutomaton *bw_ordered_dfa_new(const BwCliques *self, const BwAutomaton *dfa, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwCliques, bw_cliques_unref)
