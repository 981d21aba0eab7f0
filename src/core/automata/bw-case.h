#pragma once

#include "core/automata/bw-ranges.h"

gunichar bw_fold_character(gunichar character);
GString *bw_fold_text(const char *text, gsize length);
void bw_ranges_add_other_cases(GArray *ranges, gunichar from);
