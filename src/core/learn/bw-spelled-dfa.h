#pragma once

#include "core/automata/bw-automaton.h"
#include "core/learn/bw-hypothesis.h"

BwAutomaton *bw_spelled_dfa_new(BwHypothesis hypothesis, GError **error);
