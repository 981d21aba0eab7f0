#pragma once

#include "core/learn/bw-hypothesis.h"

gboolean bw_has_memorized(BwHypothesis hypothesis, guint64 n_samples);
