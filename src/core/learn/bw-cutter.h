#pragma once

#include "core/automata/bw-word.h"

/* Cuts text into blocks, reusing its memory from word to word. */
typedef struct BwCutter BwCutter;

typedef enum {
  BW_CUTTER_ADD_TOKENS,   /* a new token joins the alphabet, and a character may widen its group */
  BW_CUTTER_KNOWN_TOKENS, /* a new token becomes BW_NO_SYMBOL */
} BwCutterMode;

BwCutter *bw_cutter_new(BwAlphabet *alphabet, BwCutterMode mode);
void bw_cutter_free(BwCutter *self);

gboolean bw_cutter_cut(BwCutter *self, const char *text, gsize length, BwWord *word);

/* A symbol and the bytes of a text that spell it. */
typedef struct {
  gsize start;
  gsize end;
  BwSymbol symbol;
} BwSpelling;

gboolean bw_next_spelling(const BwAlphabet *alphabet, const char *text, BwSpelling *spelling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwCutter, bw_cutter_free)
