/* Past these limits a job is refused with BW_ERROR_LIMIT. docs/command-line.md lists them. */
#pragma once

#include <glib.h>

#define BW_MAX_SAMPLE_BYTES ((gsize)16 << 20)
#define BW_MAX_TREE_STATES 50000000U
#define BW_MAX_AUTOMATON_STATES 1000000U
#define BW_MAX_AUTOMATON_ARCS 10000000U
#define BW_MAX_AUTOMATON_STEPS 200000000U
#define BW_MAX_NESTING 1000U
#define BW_MAX_CLASS_LETTERS 100000U
#define BW_MAX_WORDS_GIVEN 100000U
#define BW_MAX_EXPRESSION_BYTES ((gsize)1 << 30)
#define BW_MAX_FIGURE_ITEMS 1000000U
#define BW_MAX_ANIMATION_STATES 5000U
#define BW_MAX_PNG_SIDE 32767
