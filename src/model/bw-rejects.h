#pragma once

#include "core/learn/bw-hypothesis.h"

gboolean bw_has_rejects(const char *text);
GString *bw_rejects_to_lines(const char *text);
GArray *bw_find_accepted_rejects(const char *text, BwHypothesis hypothesis);
