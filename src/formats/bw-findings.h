#pragma once

#include "core/automata/bw-glushkov.h"
#include "core/learn/bw-classes.h"
#include "core/target/bw-target.h"

char *bw_explain_membership(const BwMembership *membership);
char *bw_explain_ambiguity(const BwAmbiguity *ambiguity, BwAlphabet *alphabet);
const char *bw_explain_lack_of_expression(void);

gboolean bw_require_regular(const BwTarget *target, GError **error);
BwStartTree *bw_require_class(const BwTarget *target, BwLearner learner, GError **error);
BwStartTree *bw_intersect_targets(const BwTarget *first, const BwTarget *second, GError **error);
