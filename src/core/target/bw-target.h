#pragma once

#include "core/automata/bw-operations.h"
#include "core/automata/bw-parser.h"

typedef enum {
  BW_TARGET_EXPRESSION,
  BW_TARGET_PATTERN,
  BW_TARGET_GRAMMAR,
  BW_TARGET_AUTOMATON,
} BwTargetKind;

typedef enum {
  BW_ANSWER_UNKNOWN,
  BW_ANSWER_NO,
  BW_ANSWER_YES,
} BwAnswer;

/* The first words of a language, shortest first and then by code point, each once. */
typedef struct {
  BwWords *words;
  guint64 complete_below; /* no shorter word is left out; G_MAXUINT64 if none at all is */
  char *shortfall;        /* if there are fewer than wanted, yet may be more: which limit was met */
} BwListing;

/* A language that the user has described, and that a learner is to find. It never changes, and may
 * be used from several threads. */
typedef struct BwTarget BwTarget;

BwTarget *bw_target_parse(const char *text, BwSymbolKind symbols, BwTextPlace *place,
                          GError **error);
BwTarget *bw_target_new_for_automaton(const BwAutomaton *automaton, const char *name,
                                      GError **error);
BwTarget *bw_target_ref(BwTarget *self);
void bw_target_unref(BwTarget *self);

BwTargetKind bw_target_get_kind(const BwTarget *self);
BwAlphabet *bw_target_get_alphabet(const BwTarget *self);
const GArray *bw_target_get_letters(const BwTarget *self);
const char *bw_target_get_reading(const BwTarget *self);
const BwExpression *bw_target_get_expression(const BwTarget *self);
const BwAutomaton *bw_target_get_dfa(const BwTarget *self);
BwAnswer bw_target_has_bounded_blocks(const BwTarget *self);

BwAnswer bw_target_contains(const BwTarget *self, BwWord word);
BwListing *bw_target_list(const BwTarget *self, guint wanted, GError **error);
void bw_listing_free(BwListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTarget, bw_target_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwListing, bw_listing_free)
