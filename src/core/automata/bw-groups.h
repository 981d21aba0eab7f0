#pragma once

#include "core/automata/bw-parser.h"

BwAlphabet *bw_groups_new(const char *own, BwTextPlace *place, GError **error);
gboolean bw_alphabet_has_groups(const BwAlphabet *self);
BwSymbol bw_groups_lookup(const BwAlphabet *self, gunichar character);
BwSymbol bw_groups_admit(BwAlphabet *self, gunichar character);
