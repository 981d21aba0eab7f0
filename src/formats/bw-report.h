#pragma once

#include "core/target/bw-comparison.h"

GString *bw_comparison_to_report(const BwComparison *comparison, const BwCourse *course,
                                 GError **error);
