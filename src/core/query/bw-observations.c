/* The table stores no cells. Answers lie in one tree of words, so none is asked twice, and a row
 * keeps only a place in the tree of all rows' cells, so rows are compared in one step. */
#include "core/query/bw-observations.h"

BwObservations *
bw_observations_new(const GArray *letters)
{
  BwObservations *self = g_new0(BwObservations, 1);

  self->letters = g_array_copy((GArray *)letters);
  self->memories = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(BwMemory)), 1);
  self->rows = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(BwRow)), 1);
  self->patterns = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(BwRowPattern)), 1);
  self->upper_rows = g_array_new(FALSE, FALSE, sizeof(guint32));
  self->columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_ptr_array_add(self->columns, bw_letter_word_new());
  bw_observations_move_up(self, 0);
  return self;
}

void
bw_observations_free(BwObservations *self)
{
  g_array_unref(self->letters);
  g_array_unref(self->memories);
  g_array_unref(self->rows);
  g_array_unref(self->upper_rows);
  g_ptr_array_unref(self->columns);
  g_array_unref(self->patterns);
  g_free(self);
}

/* 0 if there is none, as the empty word is no child. */
static guint32
find_child(const BwObservations *self, guint32 memory, guint32 letter)
{
  guint32 child = bw_observations_get_memory(self, memory)->first_child;

  while (child != 0 && bw_observations_get_memory(self, child)->letter != letter)
    child = bw_observations_get_memory(self, child)->next_sibling;
  return child;
}

/* The word of @memory followed by @word, or BW_NO_MEMORY. */
guint32
bw_observations_find(const BwObservations *self, guint32 memory, const GArray *word)
{
  for (guint i = 0; i < word->len; i++) {
    memory = find_child(self, memory, g_array_index(word, guint32, i));
    if (memory == 0)
      return BW_NO_MEMORY;
  }
  return memory;
}

/* Likewise, but adds the word if it is new. */
guint32
bw_observations_extend(BwObservations *self, guint32 memory, const guint32 *letters, guint length)
{
  guint known = 0;

  for (guint32 child = 0; known < length && (child = find_child(self, memory, letters[known])) != 0;
       known++)
    memory = child;

  guint32 added = self->memories->len;

  if (known < length)
    g_array_set_size(self->memories, added + length - known);
  for (; known < length; known++, memory = added++) {
    *bw_observations_get_memory(self, added) =
        (BwMemory){0, bw_observations_get_memory(self, memory)->first_child, letters[known]};
    bw_observations_get_memory(self, memory)->first_child = added;
  }
  return memory;
}

/* Makes a lower row an upper one, with an empty lower row for each letter after it. */
void
bw_observations_move_up(BwObservations *self, guint32 row)
{
  bw_observations_get_row(self, row)->first_successor = self->rows->len;
  g_array_append_val(self->upper_rows, row);
  for (guint32 letter = 0; letter < self->letters->len; letter++) {
    const BwRow successor = {
        bw_observations_extend(self, bw_observations_get_row(self, row)->memory, &letter, 1), row,
        letter};

    g_array_append_val(self->rows, successor);
  }
}

void
bw_observations_add_cell(BwObservations *self, guint32 row, gboolean is_yes)
{
  if (bw_observations_get_pattern(self, row)->next[is_yes] == 0) {
    bw_observations_get_pattern(self, row)->next[is_yes] = self->patterns->len;
    g_array_set_size(self->patterns, self->patterns->len + 1);
  }
  bw_observations_get_row(self, row)->pattern =
      bw_observations_get_pattern(self, row)->next[is_yes];
  bw_observations_get_row(self, row)->n_filled++;
}

/* Replaces @word by that of @row. */
void
bw_observations_spell_row(const BwObservations *self, guint32 row, GArray *word)
{
  guint length = 0;

  for (guint32 at = row; at != 0; at = bw_observations_get_row(self, at)->parent)
    length++;
  g_array_set_size(word, length);
  for (; row != 0; row = bw_observations_get_row(self, row)->parent)
    g_array_index(word, guint32, --length) = bw_observations_get_row(self, row)->letter;
}

/* Replaces @blocks by those of @word. */
void
bw_observations_to_blocks(const BwObservations *self, const GArray *word, GArray *blocks)
{
  g_array_set_size(blocks, 0);
  for (guint i = 0; i < word->len; i++)
    bw_blocks_append(blocks,
                     g_array_index(self->letters, BwSymbol, g_array_index(word, guint32, i)), 1);
}
