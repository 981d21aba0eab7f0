#pragma once

#include "core/automata/bw-word.h"

/* A list of words, packed into one array of blocks. */
typedef struct BwWords BwWords;

BwWords *bw_words_new(void);
BwWords *bw_words_ref(BwWords *self);
void bw_words_unref(BwWords *self);

void bw_words_add(BwWords *self, BwWord word);
void bw_words_remove_all(BwWords *self);
guint bw_words_get_count(const BwWords *self);
BwWord bw_words_get(const BwWords *self, guint index);
gsize bw_words_get_first_block(const BwWords *self, guint index);
gboolean bw_words_find(const BwWords *self, BwWord word, guint *index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwWords, bw_words_unref)
