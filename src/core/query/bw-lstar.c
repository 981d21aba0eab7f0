/* Angluin's L*: fill the table, make it closed and consistent, propose its DFA, and learn from the
 * counterexample. It knows strings only; bw-teacher.c stands between it and traces. */
#include "core/query/bw-run.h"

static GArray *
spell(const BwQueryRun *self, guint32 row)
{
  GArray *word = bw_letter_word_new();

  bw_observations_spell_row(self->table, row, word);
  return word;
}

static gboolean
ask_cell(BwQueryRun *self, guint32 row, guint column, gboolean *is_yes)
{
  const GArray *suffix = g_ptr_array_index(self->table->columns, column);

  return bw_run_ask(self, row, (const guint32 *)suffix->data, suffix->len, is_yes);
}

static gboolean
fill_rows(BwQueryRun *self, guint32 first)
{
  for (guint32 row = first; row < self->table->rows->len; row++) {
    for (guint column = bw_observations_get_row(self->table, row)->n_filled;
         column < self->table->columns->len; column++) {
      gboolean is_yes = FALSE;

      if (!ask_cell(self, row, column, &is_yes))
        return FALSE;
      bw_observations_add_cell(self->table, row, is_yes);
    }
  }
  return TRUE;
}

static void
make_state(BwQueryRun *self, guint32 row)
{
  g_array_append_val(self->state_rows, row);
  bw_observations_get_pattern(self->table, row)->state = self->state_rows->len;
}

static gboolean
close_table(BwQueryRun *self)
{
  const GArray *upper_rows = self->table->upper_rows;

  for (guint i = 0; i < self->state_rows->len; i++)
    bw_observations_get_pattern(self->table, g_array_index(self->state_rows, guint32, i))->state =
        0;
  g_array_set_size(self->state_rows, 0);
  if (!fill_rows(self, 0))
    return FALSE;
  for (guint i = 0; i < upper_rows->len; i++) {
    if (bw_observations_get_pattern(self->table, g_array_index(upper_rows, guint32, i))->state == 0)
      make_state(self, g_array_index(upper_rows, guint32, i));
  }
  for (guint32 row = 0; row < self->table->rows->len; row++) {
    if (bw_observations_get_pattern(self->table, row)->state != 0)
      continue;

    g_autoptr(GArray) word = spell(self, row);

    bw_run_record(self, BW_TURN_NOT_CLOSED, word, NULL, NULL);
    make_state(self, row);
    bw_observations_move_up(self->table, row);
    if (!fill_rows(self, bw_observations_get_row(self->table, row)->first_successor))
      return FALSE;
  }
  return TRUE;
}

static guint32
get_state(const BwQueryRun *self, guint32 row)
{
  return bw_observations_get_pattern(self->table, row)->state - 1;
}

static guint32
get_successor(const BwQueryRun *self, guint32 row, guint32 letter)
{
  return bw_observations_get_row(self->table, row)->first_successor + letter;
}

/* Of a filled row. */
static BwAnswer
get_cell(const BwQueryRun *self, guint32 row, guint column)
{
  const guint32 memory =
      bw_observations_find(self->table, bw_observations_get_row(self->table, row)->memory,
                           g_ptr_array_index(self->table->columns, column));

  return bw_observations_get_memory(self->table, memory)->answer;
}

static void
tell_apart(BwQueryRun *self, guint32 first, guint32 second, guint32 letter)
{
  g_autoptr(GArray) first_word = spell(self, first);
  g_autoptr(GArray) second_word = spell(self, second);
  guint column = 0;

  while (get_cell(self, get_successor(self, first, letter), column) ==
         get_cell(self, get_successor(self, second, letter), column))
    column++;

  GArray *suffix =
      g_array_prepend_val(g_array_copy(g_ptr_array_index(self->table->columns, column)), letter);

  bw_run_record(self, BW_TURN_NOT_CONSISTENT, first_word, second_word, suffix);
  g_ptr_array_add(self->table->columns, suffix);
}

/* Adds a column if two upper rows are alike and their successors are not. */
static gboolean
mend_inconsistency(BwQueryRun *self)
{
  for (guint i = 0; i < self->table->upper_rows->len; i++) {
    const guint32 row = g_array_index(self->table->upper_rows, guint32, i);
    const guint32 twin = g_array_index(self->state_rows, guint32, get_state(self, row));

    for (guint32 letter = 0; twin != row && letter < self->n_letters; letter++) {
      if (get_state(self, get_successor(self, twin, letter)) !=
          get_state(self, get_successor(self, row, letter))) {
        tell_apart(self, twin, row, letter);
        return TRUE;
      }
    }
  }
  return FALSE;
}

static gboolean
make_hypothesis(BwQueryRun *self)
{
  do {
    if (!close_table(self))
      return FALSE;
  } while (mend_inconsistency(self));
  g_array_set_size(self->hypothesis.is_final, self->state_rows->len);
  g_array_set_size(self->hypothesis.next, self->state_rows->len * self->n_letters);
  for (guint state = 0; state < self->state_rows->len; state++) {
    const guint32 row = g_array_index(self->state_rows, guint32, state);

    g_array_index(self->hypothesis.is_final, guint8, state) =
        bw_observations_get_memory(self->table, bw_observations_get_row(self->table, row)->memory)
            ->answer == BW_ANSWER_YES;
    for (guint32 letter = 0; letter < self->n_letters; letter++)
      g_array_index(self->hypothesis.next, guint32, state * self->n_letters + letter) =
          get_state(self, get_successor(self, row, letter));
  }
  return TRUE;
}

static void
add_prefixes(BwQueryRun *self, const GArray *counterexample)
{
  guint32 row = 0;

  for (guint i = 0; i < counterexample->len; i++) {
    row = get_successor(self, row, g_array_index(counterexample, guint32, i));
    if (bw_observations_get_row(self->table, row)->first_successor == 0)
      bw_observations_move_up(self->table, row);
  }
  bw_run_record(self, BW_TURN_NEW_ROWS, counterexample, NULL, NULL);
}

/* Replace ever more of the counterexample by the row of the state that it leads to, and the answer
 * must flip somewhere. What is left of it there tells two rows apart. Halving finds such a place.
 */
static gboolean
add_suffix(BwQueryRun *self, const GArray *counterexample, gboolean is_in_language)
{
  const guint32 *letters = (const guint32 *)counterexample->data;
  guint low = 0;
  guint high = counterexample->len;

  while (high - low > 1) {
    const guint middle = (low + high) / 2;
    const guint32 row = g_array_index(self->state_rows, guint32,
                                      bw_dense_walk(self, &self->hypothesis, 0, letters, middle));
    gboolean is_yes = FALSE;

    if (!bw_run_ask(self, row, letters + middle, counterexample->len - middle, &is_yes))
      return FALSE;
    *(is_yes == is_in_language ? &low : &high) = middle;
  }

  GArray *suffix =
      g_array_append_vals(bw_letter_word_new(), letters + high, counterexample->len - high);

  g_ptr_array_add(self->table->columns, suffix);
  bw_run_record(self, BW_TURN_NEW_COLUMN, suffix, counterexample, NULL);
  return TRUE;
}

/* A counterexample is used for as long as it is one. */
static gboolean
learn_from(BwQueryRun *self, const GArray *counterexample)
{
  const gboolean is_in_language = !bw_dense_accepts(self, &self->hypothesis, counterexample);

  do {
    if (self->setup->strategy == BW_STRATEGY_ANGLUIN)
      add_prefixes(self, counterexample);
    else if (!add_suffix(self, counterexample, is_in_language))
      return FALSE;
    if (!make_hypothesis(self))
      return FALSE;
  } while (bw_dense_accepts(self, &self->hypothesis, counterexample) != is_in_language);
  return TRUE;
}

gboolean
bw_run_learn(BwQueryRun *self)
{
  if (!make_hypothesis(self))
    return FALSE;
  for (;;) {
    g_autoptr(GArray) counterexample = NULL;

    if (!bw_run_propose(self, &counterexample))
      return FALSE;
    if (counterexample == NULL)
      return TRUE;
    if (!learn_from(self, counterexample))
      return FALSE;
  }
}
