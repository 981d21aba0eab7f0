#pragma once

#include "core/automata/bw-automaton.h"

/* What LearnLib and AALpy call the invisible node that points at the start, before its number. */
#define BW_DOT_START "__start"

BwAutomaton *bw_read_dot(const GString *text, BwAlphabet *alphabet, GError **error);
GString *bw_automaton_to_dot(const BwAutomaton *automaton, GError **error);
