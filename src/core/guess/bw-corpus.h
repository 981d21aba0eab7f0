#pragma once

#include "core/automata/bw-matcher.h"

/* A distinct line of a text, which it borrows, and how often it occurs. */
typedef struct {
  const char *text;
  gsize length;
  guint64 hash;
  guint count;
} BwDistinctLine;

guint bw_pick_lines(const GString *text, const BwMatcher *passed_over, guint wanted, GArray *lines);
GString *bw_subtract_lines(const GString *text, const GString *unwanted, guint *n_removed);

/* Bits for what a character is like. Characters with different bits are never in one family. */
typedef guint64 BwKinds;

#define BW_N_SORTS 64U

#define BW_KIND_DIGIT ((BwKinds)1)
#define BW_KIND_LOWER ((BwKinds)2)
#define BW_KIND_UPPER ((BwKinds)4)
#define BW_KIND_OTHER_LETTER ((BwKinds)8)
#define BW_KINDS_LETTER (BW_KIND_LOWER | BW_KIND_UPPER | BW_KIND_OTHER_LETTER)
#define BW_KINDS_WORD (BW_KIND_DIGIT | BW_KINDS_LETTER)

/* A character of the samples. */
typedef struct {
  gunichar character;
  BwKinds kind;
  BwRange family;       /* its like in Unicode, such as a to z; a separator stands alone */
  double share_of_sort; /* of the samples' text: all digits, all letters, or this separator */
  guint n_met;          /* how many of the family are in the samples */
} BwGlyph;

BwGlyph bw_glyph_of(gunichar character, const BwGlyph *neighbour);

/* A stretch of a sample, and how many samples have it there. */
typedef struct {
  const guint32 *glyphs; /* indices into the corpus's */
  guint32 length;
  guint32 count;
} BwPiece;

/* The samples that are studied. */
typedef struct {
  GArray *glyphs; /* by code point */
  GArray *samples;
  guint32 *text;
  double n_samples;
  double mean_length;
  double rigidity; /* how often a character more or less would give a length that no sample has */
  double variety;  /* how often two characters are of different sorts */
} BwCorpus;

BwCorpus *bw_corpus_new(const GArray *lines);
void bw_corpus_free(BwCorpus *self);

static inline const BwGlyph *
bw_corpus_get_glyph(const BwCorpus *self, guint32 index)
{
  return &g_array_index(self->glyphs, BwGlyph, index);
}

/* Letters of any case and script are one sort, digits another, and each other kind is its own. */
static inline guint
bw_kind_get_sort(BwKinds kind)
{
  return (guint)__builtin_ctzll((kind & BW_KINDS_LETTER) != 0 ? BW_KIND_LOWER : kind);
}

static inline guint64
bw_hash_step(guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return hash ^ hash >> 32;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwCorpus, bw_corpus_free)
