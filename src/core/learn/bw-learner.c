/* A learner is a rule from a state's spectrum to its arc and loop. */
#include "core/learn/bw-learner.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  const char *title;
} learners[BW_N_LEARNERS] = {
    [BW_LEARNER_SL] = {"sl", N_("Simple looping")},
    [BW_LEARNER_PERIODIC] = {"periodic", N_("Periodic")},
    [BW_LEARNER_PLUS] = {"plus", N_("Plus only")},
};

/* What the command line calls @learner. */
const char *
bw_learner_get_name(BwLearner learner)
{
  return learners[learner].name;
}

/* What people call @learner, translated. */
const char *
bw_learner_get_title(BwLearner learner)
{
  return _(learners[learner].title);
}

/**
 * bw_learner_from_name:
 * @learner: (out): set if there is one called @name
 */
gboolean
bw_learner_from_name(const char *name, BwLearner *learner)
{
  for (BwLearner candidate = 0; candidate < BW_N_LEARNERS; candidate++) {
    if (g_str_equal(name, learners[candidate].name)) {
      *learner = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

/* Fernau's Algorithm 2 (§4.3), and its two variants of §6.1. */
BwAtom
bw_learner_generalize(BwLearner learner, const BwTreeNode *node)
{
  switch (learner) {
  case BW_LEARNER_PERIODIC:
    return (BwAtom){node->shortest, node->period};
  case BW_LEARNER_PLUS:
    return (BwAtom){MIN(node->shortest, 1), node->shortest > 1 || node->period > 0};
  case BW_LEARNER_SL:
  default:
    return (BwAtom){node->shortest, node->period > 0};
  }
}
