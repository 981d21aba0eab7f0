#pragma once

#include "core/query/bw-query-setup.h"

/* Words are ASCII here, and cliques are written as in “ab,cd”. */

gboolean bw_plain_commute(const char *cliques, char a, char b);
char *bw_plain_order(const char *cliques, const char *word);

GArray *bw_test_blocks(const char *word);
gboolean bw_test_dfa_accepts(const BwAutomaton *dfa, const char *word);
BwAutomaton *bw_test_random_dfa(GRand *random, BwAlphabet *alphabet, const char *letters,
                                int n_states);
gboolean bw_test_set_up_query(BwQuerySetup *setup, const char *text, const char *cliques,
                              GError **error);
void bw_assert_learned(const BwDialogue *dialogue, const BwAutomaton *dfa);
