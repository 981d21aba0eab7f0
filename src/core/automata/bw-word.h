#pragma once

#include "core/automata/bw-alphabet.h"

/* A maximal run of one symbol. */
typedef struct {
  BwSymbol symbol;
  guint32 length;
} BwBlock;

/* A word as its blocks, which it borrows. Neighbouring blocks have different symbols. */
typedef struct {
  const BwBlock *blocks;
  gsize n_blocks;
} BwWord;

BwWord bw_word_of_blocks(const GArray *blocks);
void bw_blocks_append(GArray *blocks, BwSymbol symbol, guint32 length);
void bw_blocks_drop(GArray *blocks, guint32 length);

guint64 bw_word_get_length(BwWord word);
gboolean bw_word_equal(BwWord a, BwWord b);
guint bw_word_hash(BwWord word);
char *bw_word_to_text(BwWord word, const BwAlphabet *alphabet);
