#pragma once

#include "core/automata/bw-automaton.h"

/* Numbers sets of states in the order in which they are first met. */
typedef struct BwSubsets BwSubsets;

BwSubsets *bw_subsets_new(guint32 n_states);
void bw_subsets_free(BwSubsets *self);

void bw_subsets_add_member(BwSubsets *self, BwState member);
guint32 bw_subsets_end(BwSubsets *self);
guint32 bw_subsets_get_count(const BwSubsets *self);
const BwState *bw_subsets_get(const BwSubsets *self, guint32 subset, guint32 *n_members);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwSubsets, bw_subsets_free)
