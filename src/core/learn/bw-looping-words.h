#pragma once

#include "core/learn/bw-hypothesis.h"

/* @word lasts for the call. Returns FALSE to stop. */
typedef gboolean (*BwLoopingWordFunc)(BwWord word, guint64 length, gpointer user_data);

guint64 bw_walk_looping_words(BwHypothesis hypothesis, guint64 max_steps, BwLoopingWordFunc func,
                              gpointer user_data);
