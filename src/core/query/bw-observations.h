#pragma once

#include "core/query/bw-dialogue.h"

/* Inside L*, a word is a GArray of guint32: the places of its letters among all. */

/* A word of the tree of all words that were asked, and their prefixes. */
typedef struct {
  guint32 first_child;
  guint32 next_sibling;
  guint32 letter;
  guint answer : 2; /* a BwAnswer */
  guint turn : 30;  /* in which it came */
} BwMemory;

typedef struct {
  guint32 memory;
  guint32 parent; /* row */
  guint32 letter;
  guint32 first_successor; /* of an upper row: its others follow. 0 for a lower row */
  guint32 n_filled;
  guint32 pattern; /* of its cells so far; equal rows have the same */
} BwRow;

/* A node of the binary tree of the rows' cells. */
typedef struct {
  guint32 next[2];
  guint32 state; /* 1 + the number of the state whose row this is, or 0 */
} BwRowPattern;

/* The observation table, and all answers. Rows and columns are only ever added. */
struct BwObservations {
  GArray *letters;
  GArray *memories;
  GArray *rows;
  GArray *upper_rows; /* in the order in which they moved up */
  GPtrArray *columns;
  GArray *patterns;
};

BwObservations *bw_observations_new(const GArray *letters);
void bw_observations_free(BwObservations *self);

guint32 bw_observations_find(const BwObservations *self, guint32 memory, const GArray *word);
guint32 bw_observations_extend(BwObservations *self, guint32 memory, const guint32 *letters,
                               guint length);
void bw_observations_move_up(BwObservations *self, guint32 row);
void bw_observations_add_cell(BwObservations *self, guint32 row, gboolean is_yes);
void bw_observations_spell_row(const BwObservations *self, guint32 row, GArray *word);
void bw_observations_to_blocks(const BwObservations *self, const GArray *word, GArray *blocks);

#define BW_NO_MEMORY G_MAXUINT32

static inline GArray *
bw_letter_word_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(guint32));
}

static inline BwMemory *
bw_observations_get_memory(const BwObservations *self, guint32 index)
{
  return &g_array_index(self->memories, BwMemory, index);
}

static inline BwRow *
bw_observations_get_row(const BwObservations *self, guint32 index)
{
  return &g_array_index(self->rows, BwRow, index);
}

static inline BwRowPattern *
bw_observations_get_pattern(const BwObservations *self, guint32 row)
{
  return &g_array_index(self->patterns, BwRowPattern, bw_observations_get_row(self, row)->pattern);
}
