#pragma once

#include "core/learn/bw-tree-builder.h"

/* Grows a learner's tree from samples that come one by one, and keeps them only if it must. */
typedef struct BwGrower BwGrower;

BwGrower *bw_grower_new(BwLearner learner, BwAlphabet *alphabet);
void bw_grower_free(BwGrower *self);

gboolean bw_grower_add(BwGrower *self, BwWord word, GError **error);
BwStartTree *bw_grower_finish(BwGrower *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwGrower, bw_grower_free)
