/* A dialogue is a function of its setup. With a human teacher it is run again from the start after
 * each reply, which is quick, and makes taking a reply back no special case. */
#include "core/query/bw-run.h"

/* Returns the turn, which lasts until the next, or NULL if no more are recorded. */
BwTurn *
bw_run_record(BwQueryRun *self, BwTurnKind kind, const GArray *first, const GArray *second,
              const GArray *third)
{
  BwDialogue *dialogue = self->dialogue;

  if (self->n_turns++ >= self->setup->most_turns) {
    dialogue->has_all_turns = FALSE;
    return NULL;
  }

  const GArray *words[] = {first, second, third};
  BwTurn turn = {kind, .n_replies = self->n_replies, .n_hypotheses = dialogue->hypotheses->len,
                 .n_upper_rows = self->table->upper_rows->len,
                 .n_columns = self->table->columns->len};

  for (gsize i = 0; i < G_N_ELEMENTS(words) && words[i] != NULL; i++) {
    turn.words[i] = bw_words_get_count(dialogue->words);
    bw_observations_to_blocks(self->table, words[i], self->blocks);
    bw_words_add(dialogue->words, bw_word_of_blocks(self->blocks));
  }
  g_array_append_val(dialogue->turns, turn);
  return &g_array_index(dialogue->turns, BwTurn, dialogue->turns->len - 1);
}

static BwDenseDfa
new_dense_dfa(void)
{
  return (BwDenseDfa){g_array_new(FALSE, FALSE, sizeof(guint32)),
                      g_array_new(FALSE, FALSE, sizeof(guint8))};
}

static gboolean
copy_target(BwQueryRun *self)
{
  g_autoptr(BwAutomaton) complete =
      bw_complete(self->setup->target, self->setup->letters, self->error);

  for (BwState state = 0; complete != NULL && state < bw_automaton_get_n_states(complete);
       state++) {
    const guint8 is_final = bw_automaton_is_final(complete, state) ? 1 : 0;
    const BwArcs arcs = bw_automaton_get_arcs(complete, state);

    g_array_append_val(self->target.is_final, is_final);
    for (guint i = 0; i < arcs.n_arcs; i++)
      g_array_append_val(self->target.next, arcs.arcs[i].target);
  }
  return complete != NULL;
}

static void
clear_run(BwQueryRun *self)
{
  GArray *arrays[] = {self->target.next,     self->target.is_final,
                      self->hypothesis.next, self->hypothesis.is_final,
                      self->state_rows,      self->word,
                      self->blocks,          self->target_states};

  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
}

/**
 * bw_dialogue_new: (skip)
 * @setup: whose letters include the target's
 *
 * Returns: (transfer full) (nullable): the dialogue; %NULL past a limit, or if a reply is no
 *   counterexample or contradicts an earlier one
 */
BwDialogue *
bw_dialogue_new(const BwQuerySetup *setup, GError **error)
{
  g_autoptr(BwDialogue) self = g_new0(BwDialogue, 1);
  GError *failure = NULL;

  *self =
      (BwDialogue){.has_all_turns = TRUE,
                   .has_traces = !bw_cliques_are_empty(setup->cliques),
                   .turns = g_array_new(FALSE, FALSE, sizeof(BwTurn)),
                   .words = bw_words_new(),
                   .hypotheses = g_ptr_array_new_with_free_func((GDestroyNotify)bw_automaton_unref),
                   .observations = bw_observations_new(setup->letters)};

  BwQueryRun run = {setup,
                    self,
                    self->observations,
                    &failure,
                    setup->letters->len,
                    .target = new_dense_dfa(),
                    .target_states = bw_letter_word_new(),
                    .hypothesis = new_dense_dfa(),
                    .state_rows = bw_letter_word_new(),
                    .word = bw_letter_word_new(),
                    .blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock))};

  self->is_finished = (setup->target == NULL || copy_target(&run)) && bw_run_learn(&run);
  clear_run(&run);
  if (failure == NULL)
    return g_steal_pointer(&self);
  g_propagate_error(error, failure);
  return NULL;
}

void
bw_dialogue_free(BwDialogue *self)
{
  g_array_unref(self->turns);
  bw_words_unref(self->words);
  g_ptr_array_unref(self->hypotheses);
  bw_observations_free(self->observations);
  g_free(self);
}

/**
 * bw_dialogue_get_dfa: (skip)
 * @self: one with a hypothesis, as a finished one has
 *
 * Returns: (transfer none): the last hypothesis
 */
BwAutomaton *
bw_dialogue_get_dfa(const BwDialogue *self)
{
  return g_ptr_array_index(self->hypotheses, self->hypotheses->len - 1);
}
