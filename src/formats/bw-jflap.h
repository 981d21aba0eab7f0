#pragma once

#include "core/automata/bw-automaton.h"

/* The centre of a state, in pixels from the top left corner. */
typedef struct {
  int x;
  int y;
} BwJflapPlace;

BwAutomaton *bw_read_jflap(const GString *text, BwAlphabet *alphabet, GError **error);
GString *bw_automaton_to_jflap(const BwAutomaton *automaton, const BwJflapPlace *places,
                               GError **error);
