#pragma once

#include "diagram/figures/bw-finale.h"

/* An arc of the spelled-out DFA: one letter of an arc or a loop of the tree. */
typedef struct {
  BwState from;
  BwState to;
  gboolean closes_loop; /* otherwise it is the way into its state, and that is drawn with it */
  BwPlace place;
  BwInk ink;
} BwLetterArc;
