/* A learner is a way to grow the tree, for which see bw-growth.c, and a rule from a state's
 * spectrum to its arc and loop. */
#include "core/learn/bw-learner.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  const char *title;
  gboolean adds_words;
} learners[BW_N_LEARNERS] = {
    [BW_LEARNER_SL] = {"sl", N_("Simple looping")},
    [BW_LEARNER_PERIODIC] = {"periodic", N_("Periodic")},
    [BW_LEARNER_PLUS] = {"plus", N_("Plus only")},
    [BW_LEARNER_WILDCARD] = {"wildcard", N_("Wildcards"), .adds_words = TRUE},
    [BW_LEARNER_GROUPS] = {"groups", N_("Groups")},
    [BW_LEARNER_AUTO] = {"auto", N_("Automatic")},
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

/* Whether its tree holds more than the samples. It then needs them all at once, and a word that it
 * accepts may still change its mind. */
gboolean
bw_learner_adds_words(BwLearner learner)
{
  return learners[learner].adds_words;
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
  case BW_LEARNER_WILDCARD:
  case BW_LEARNER_GROUPS:
  case BW_LEARNER_AUTO:
  default:
    return (BwAtom){node->shortest, node->period > 0};
  }
}

gboolean
bw_learner_reads_xml(BwLearner learner)
{
  return learner <= BW_LEARNER_PLUS || learner == BW_LEARNER_AUTO;
}

/**
 * bw_learner_new_alphabet:
 * @groups: (nullable): the user's own, for the learner groups
 * @place: (out) (optional): of a mistake in them
 *
 * Returns: (transfer full) (nullable): the symbols that @learner reads samples as
 */
BwAlphabet *
bw_learner_new_alphabet(BwLearner learner, gboolean tokens, const char *groups, BwTextPlace *place,
                        GError **error)
{
  if (learner == BW_LEARNER_GROUPS)
    return bw_groups_new(groups != NULL ? groups : "", place, error);
  return bw_alphabet_new(tokens ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS);
}
