#pragma once

#include "core/target/bw-lister.h"

/* No nonterminal. */
#define BW_NONE G_MAXUINT

/* head → left right, or head → letter if there is no left. Before a grammar is made normal, a rule
 * may also lack its right, or its letter too. */
typedef struct {
  guint head;
  guint left;
  guint right;
  BwSymbol letter;
} BwRule;

/* A context-free grammar in Chomsky's normal form, all of whose rules are of use. Nonterminal 0 is
 * the start. */
typedef struct {
  BwAlphabet *alphabet;
  guint n_nonterminals;
  gboolean has_empty_word;
  GArray *rules;      /* BwRule, by head */
  guint *first_rules; /* of each nonterminal, and past the last */
  guint64 *margins;   /* of each nonterminal: the fewest letters around it in a word */
  guint64 shortest;   /* no word but the empty one is shorter */
} BwGrammar;

gsize bw_measure_arrow(const char *text);
BwGrammar *bw_grammar_parse(const char *text, BwAlphabet *alphabet, GString *reading,
                            BwTextPlace *place, GError **error);
BwGrammar *bw_grammar_new(BwAlphabet *alphabet, guint n_nonterminals, const GArray *rules,
                          GError **error);
void bw_grammar_free(BwGrammar *self);

BwAnswer bw_grammar_contains(const BwGrammar *self, BwWord word, BwBudget *budget);
void bw_grammar_list(const BwGrammar *self, BwLister *lister);

BwAutomaton *bw_grammar_to_nfa(const BwGrammar *self, BwBudget *budget);
gboolean bw_grammar_has_bounded_blocks(const BwGrammar *self);

static inline const BwRule *
bw_grammar_get_rule(const BwGrammar *self, guint index)
{
  return &g_array_index(self->rules, BwRule, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwGrammar, bw_grammar_free)
