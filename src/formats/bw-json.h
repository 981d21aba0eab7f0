#pragma once

#include "core/query/bw-dialogue.h"
#include "core/target/bw-comparison.h"

GString *bw_comparison_to_json(const BwComparison *comparison, const BwCourse *course,
                               const char *target, GError **error);
GString *bw_hypothesis_to_json(BwLearner learner, const BwExpression *expression,
                               const BwAutomaton *dfa, GError **error);
GString *bw_dialogue_to_json(const BwDialogue *dialogue, GError **error);
