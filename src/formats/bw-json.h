#pragma once

#include "core/target/bw-comparison.h"

GString *bw_comparison_to_json(const BwComparison *comparison, const BwCourse *course,
                               const char *target, GError **error);
