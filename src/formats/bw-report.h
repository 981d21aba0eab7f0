#pragma once

#include "core/target/bw-comparison.h"

char *bw_describe_word(BwWord word, BwAlphabet *alphabet);
char *bw_describe_hypothesis(BwHypothesis hypothesis);
GString *bw_comparison_to_report(const BwComparison *comparison, const BwCourse *course,
                                 GError **error);
