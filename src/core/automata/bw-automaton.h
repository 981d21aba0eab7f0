#pragma once

#include "core/automata/bw-word.h"

typedef guint32 BwState;

#define BW_NO_STATE G_MAXUINT32

/* The symbol of an arc that reads nothing. */
#define BW_LAMBDA BW_NO_SYMBOL

typedef struct {
  BwSymbol symbol;
  BwState target;
} BwArc;

typedef struct {
  const BwArc *arcs;
  guint n_arcs;
} BwArcs;

/* A finite automaton that never changes. State 0 is the start. A state's arcs are in the order of
 * the alphabet, λ last. It is a DFA if no state has λ or one symbol twice; a missing arc then leads
 * to a trap state that is not stored. */
typedef struct BwAutomaton BwAutomaton;

BwAutomaton *bw_automaton_ref(BwAutomaton *self);
void bw_automaton_unref(BwAutomaton *self);

BwAlphabet *bw_automaton_get_alphabet(const BwAutomaton *self);
const GArray *bw_automaton_get_letters(const BwAutomaton *self);
guint32 bw_automaton_get_n_states(const BwAutomaton *self);
gboolean bw_automaton_is_final(const BwAutomaton *self, BwState state);
BwArcs bw_automaton_get_arcs(const BwAutomaton *self, BwState state);
gboolean bw_automaton_is_deterministic(const BwAutomaton *self);

BwState bw_dfa_step(const BwAutomaton *dfa, BwState state, BwSymbol symbol);
gboolean bw_dfa_accepts(const BwAutomaton *dfa, BwWord word);

/* Takes states and arcs in any order. */
typedef struct BwAutomatonBuilder BwAutomatonBuilder;

BwAutomatonBuilder *bw_automaton_builder_new(BwAlphabet *alphabet);
void bw_automaton_builder_free(BwAutomatonBuilder *self);
BwState bw_automaton_builder_add_state(BwAutomatonBuilder *self, gboolean is_final);
void bw_automaton_builder_set_final(BwAutomatonBuilder *self, BwState state);
void bw_automaton_builder_add_arc(BwAutomatonBuilder *self, BwState from, BwSymbol symbol,
                                  BwState to);
gboolean bw_automaton_builder_check(const BwAutomatonBuilder *self, GError **error);
BwAutomaton *bw_automaton_builder_finish(BwAutomatonBuilder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwAutomaton, bw_automaton_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwAutomatonBuilder, bw_automaton_builder_free)
