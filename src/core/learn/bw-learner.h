#pragma once

#include "core/automata/bw-groups.h"
#include "core/learn/bw-start-tree.h"

typedef enum {
  BW_LEARNER_SL,
  BW_LEARNER_PERIODIC,
  BW_LEARNER_PLUS,
  BW_LEARNER_WILDCARD,
  BW_LEARNER_GROUPS,
  BW_LEARNER_AUTO, /* grows no start tree; see core/guess */
} BwLearner;

#define BW_N_LEARNERS (BW_LEARNER_AUTO + 1)
#define BW_N_TREE_LEARNERS (BW_LEARNER_GROUPS + 1)
/* The first ones read letters as they are, and so can be compared with a target. */
#define BW_N_LETTER_LEARNERS (BW_LEARNER_WILDCARD + 1)

/* What a learner makes of a spectrum: the letters on the arc into the state, and on its loop. */
typedef struct {
  guint32 arc;
  guint32 loop; /* 0 for no loop */
} BwAtom;

const char *bw_learner_get_name(BwLearner learner);
const char *bw_learner_get_title(BwLearner learner);
gboolean bw_learner_from_name(const char *name, BwLearner *learner);
gboolean bw_learner_adds_words(BwLearner learner);
BwAtom bw_learner_generalize(BwLearner learner, const BwTreeNode *node);
gboolean bw_learner_reads_xml(BwLearner learner);
BwAlphabet *bw_learner_new_alphabet(BwLearner learner, gboolean tokens, const char *groups,
                                    BwTextPlace *place, GError **error);
