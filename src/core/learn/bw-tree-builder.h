#pragma once

#include "core/automata/bw-words.h"
#include "core/learn/bw-learner.h"

/* Grows a start tree word by word, in memory that does not depend on the number of words. */
typedef struct BwTreeBuilder BwTreeBuilder;

BwTreeBuilder *bw_tree_builder_new(BwAlphabet *alphabet);
void bw_tree_builder_free(BwTreeBuilder *self);

gboolean bw_tree_builder_add(BwTreeBuilder *self, BwWord word, guint32 *last_node, GError **error);
guint32 bw_tree_builder_extend(BwTreeBuilder *self, guint32 parent, BwBlock block,
                               gboolean is_final);
void bw_tree_builder_expect(const BwTreeBuilder *self, guint32 parent, BwBlock block);
gboolean bw_tree_builder_add_all(BwTreeBuilder *self, const BwWords *words, guint first, guint end,
                                 guint32 *last_nodes, GError **error);
gboolean bw_tree_builder_is_large(const BwTreeBuilder *self);
guint32 bw_tree_builder_get_n_states(const BwTreeBuilder *self);
gboolean bw_tree_builder_accepts(const BwTreeBuilder *self, BwLearner learner, BwWord word);
BwStartTree *bw_tree_builder_snapshot(const BwTreeBuilder *self, BwState **states_of_nodes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTreeBuilder, bw_tree_builder_free)
