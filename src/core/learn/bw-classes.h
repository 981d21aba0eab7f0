#pragma once

#include "core/automata/bw-words.h"
#include "core/learn/bw-learner.h"

/* The learners that have a class of their own come first: SL, SL′ and SL″. */
#define BW_N_CLASSES (BW_LEARNER_PLUS + 1)

/* Whether a language is in a learner's class. */
typedef struct {
  BwLearner learner;
  BwStartTree *tree; /* of all its words; NULL if they have any number of blocks */
  BwWords *surplus;  /* with a tree: the first word that the learner adds to them, if any */
} BwMembership;

const char *bw_class_get_name(BwLearner learner);

gboolean bw_classify(const BwAutomaton *dfa, BwLearner learner, BwMembership *membership,
                     GError **error);
void bw_membership_clear(BwMembership *self);
gboolean bw_membership_holds(const BwMembership *self);

BwStartTree *bw_intersect(const BwAutomaton *first, const BwAutomaton *second, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwMembership, bw_membership_clear)
