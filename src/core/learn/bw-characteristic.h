#pragma once

#include "core/learn/bw-hypothesis.h"

/* A word of a characteristic sample: the path to a final state, with at most one turn of a loop. */
typedef struct {
  BwState end;
  BwState loop; /* BW_NO_STATE in a word that is there for its path */
} BwTelltale;

GArray *bw_characteristic_new(BwHypothesis hypothesis);
GArray *bw_telltale_spell(BwTelltale self, BwHypothesis hypothesis);
GBytes *bw_characteristic_to_text(const GArray *sample, BwHypothesis hypothesis, GError **error);
