#pragma once

#include "core/learn/bw-alignment.h"
#include "core/learn/bw-learner.h"

BwWords *bw_find_new_words(const BwAlignment *alignment, BwLearner learner, guint wanted);
