#pragma once

#include "core/automata/bw-alphabet.h"

/* Words as the lines of a sample file, in a list that owns them and ends with NULL. */
typedef GPtrArray BwTestWords;

/* What random words are like. */
typedef struct {
  const char *const *letters;
  BwSymbolKind kind;
  int max_words;
  int max_blocks;
  int max_block_length;
} BwTestShape;

BwTestWords *bw_test_words_new(const char *const *words);
BwTestWords *bw_test_all_words(const char *letters, guint max_length);
BwTestWords *bw_test_random_words(GRand *random, const BwTestShape *shape);
void bw_test_shuffle(GRand *random, BwTestWords *words);
char *bw_test_repeat(const char *text, gsize times);

static inline const char *const *
bw_test_strv(const BwTestWords *words)
{
  return (const char *const *)words->pdata;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTestWords, g_ptr_array_unref)
