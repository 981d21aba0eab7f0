#pragma once

#include "core/automata/bw-ranges.h"

GString *bw_fold_text(const char *text, gsize length);
void bw_ranges_add_other_cases(GArray *ranges, gunichar from);
