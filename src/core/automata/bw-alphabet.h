#pragma once

#include "core/automata/bw-ranges.h"

/* A code point, a class of them, or the number that an alphabet of tokens gave to a name. */
typedef guint32 BwSymbol;

#define BW_NO_SYMBOL G_MAXUINT32
#define BW_FIRST_CLASS 0x110000U

/* What separates the tokens of a sample, and so is in no token's name. */
#define BW_TOKEN_GAP " \t\n\v\f\r"

typedef enum {
  BW_SYMBOLS_CHARACTERS,
  BW_SYMBOLS_TOKENS,
} BwSymbolKind;

typedef struct BwAlphabet BwAlphabet;

BwAlphabet *bw_alphabet_new(BwSymbolKind kind);
BwAlphabet *bw_alphabet_ref(BwAlphabet *self);
void bw_alphabet_unref(BwAlphabet *self);

gboolean bw_alphabet_has_tokens(const BwAlphabet *self);
BwSymbol bw_alphabet_intern(BwAlphabet *self, const char *name);
BwSymbol bw_alphabet_lookup(const BwAlphabet *self, const char *name);
BwSymbol bw_alphabet_intern_class(BwAlphabet *self, const GArray *ranges);
const GArray *bw_alphabet_get_class(const BwAlphabet *self, BwSymbol symbol);
GArray *bw_alphabet_copy_characters(const BwAlphabet *self, BwSymbol symbol);
const char *bw_alphabet_get_category(const BwAlphabet *self, BwSymbol symbol, gboolean *is_whole);
BwSymbol bw_alphabet_get_example(const BwAlphabet *self, BwSymbol symbol);
void bw_alphabet_append_name(const BwAlphabet *self, BwSymbol symbol, GString *out);
int bw_alphabet_compare(const BwAlphabet *self, BwSymbol a, BwSymbol b);
void bw_alphabet_sort(const BwAlphabet *self, GArray *symbols);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwAlphabet, bw_alphabet_unref)
