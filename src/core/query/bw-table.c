/* The table of an earlier turn is a part of the last one, with the answers that had come by then.
 */
#include "core/query/bw-observations.h"

static void
add_row(BwTable *table, const BwObservations *observations, guint32 row, guint turn)
{
  g_autoptr(GArray) word = bw_letter_word_new();
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  const guint n_columns = bw_words_get_count(table->columns);
  guint8 *cells = table->cells + (gsize)bw_words_get_count(table->rows) * n_columns;

  bw_observations_spell_row(observations, row, word);
  bw_observations_to_blocks(observations, word, blocks);
  bw_words_add(table->rows, bw_word_of_blocks(blocks));
  for (guint column = 0; column < n_columns; column++) {
    const guint32 found =
        bw_observations_find(observations, bw_observations_get_row(observations, row)->memory,
                             g_ptr_array_index(observations->columns, column));

    if (found != BW_NO_MEMORY && bw_observations_get_memory(observations, found)->turn <= turn)
      cells[column] = bw_observations_get_memory(observations, found)->answer;
  }
}

/**
 * bw_dialogue_get_table: (skip)
 * @turn: a recorded one, or %G_MAXUINT for the end
 *
 * Returns: (transfer full): the table, with the answer of that turn
 */
BwTable *
bw_dialogue_get_table(const BwDialogue *self, guint turn)
{
  const BwObservations *observations = self->observations;
  const BwTurn then = turn < self->turns->len
                          ? g_array_index(self->turns, BwTurn, turn)
                          : (BwTurn){.n_upper_rows = observations->upper_rows->len,
                                     .n_columns = observations->columns->len};
  const guint32 n_rows = 1 + then.n_upper_rows * observations->letters->len;
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  BwTable *table = g_new0(BwTable, 1);

  *table = (BwTable){bw_words_new(), then.n_upper_rows, bw_words_new(),
                     g_new0(guint8, (gsize)n_rows * then.n_columns)};
  for (guint column = 0; column < then.n_columns; column++) {
    bw_observations_to_blocks(observations, g_ptr_array_index(observations->columns, column),
                              blocks);
    bw_words_add(table->columns, bw_word_of_blocks(blocks));
  }
  for (guint i = 0; i < then.n_upper_rows; i++)
    add_row(table, observations, g_array_index(observations->upper_rows, guint32, i), turn);
  for (guint32 row = 1; row < n_rows; row++) {
    const guint32 successor = bw_observations_get_row(observations, row)->first_successor;

    if (successor == 0 || successor >= n_rows)
      add_row(table, observations, row, turn);
  }
  return table;
}

void
bw_table_free(BwTable *self)
{
  bw_words_unref(self->rows);
  bw_words_unref(self->columns);
  g_free(self->cells);
  g_free(self);
}
