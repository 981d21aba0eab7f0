/* The filter between L* and its teacher (Ferretti and Mauri, §3.2). L* learns the ordered strings
 * of the language: any other string is answered no at once, and a counterexample is respelled. */
#include "core/query/bw-run.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

#define STEPS_BETWEEN_CHECKS 65536U

static GArray *
to_letters(const BwQueryRun *self, BwWord word)
{
  g_autoptr(GArray) letters = bw_letter_word_new();

  for (const BwBlock *block = word.blocks; block < word.blocks + word.n_blocks; block++) {
    guint32 place = 0;

    while (place < self->n_letters &&
           g_array_index(self->table->letters, BwSymbol, place) != block->symbol)
      place++;
    if (place == self->n_letters)
      return NULL;
    for (guint32 i = 0; i < block->length; i++)
      g_array_append_val(letters, place);
  }
  return g_steal_pointer(&letters);
}

static GArray *
order(const BwQueryRun *self, const GArray *word)
{
  bw_observations_to_blocks(self->table, word, self->blocks);

  g_autoptr(GArray) ordered = bw_order_word(self->setup->cliques, bw_word_of_blocks(self->blocks));

  return to_letters(self, bw_word_of_blocks(ordered));
}

static gboolean
are_equal(const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(guint32)) == 0);
}

static const BwReply *
take_reply(BwQueryRun *self)
{
  return self->n_replies < self->setup->replies->len
             ? &g_array_index(self->setup->replies, BwReply, self->n_replies++)
             : NULL;
}

static void
remember(const BwQueryRun *self, guint32 memory, gboolean is_yes)
{
  bw_observations_get_memory(self->table, memory)->answer = is_yes ? BW_ANSWER_YES : BW_ANSWER_NO;
  bw_observations_get_memory(self->table, memory)->turn =
      MIN(self->n_turns - 1, self->setup->most_turns);
}

/* A step is a letter that is looked up or spelled out. */
static gboolean
spend_steps(BwQueryRun *self, guint n_steps)
{
  self->n_steps += n_steps;
  if (self->n_steps < self->next_check)
    return TRUE;
  self->next_check = self->n_steps + STEPS_BETWEEN_CHECKS;
  if (self->table->memories->len > BW_MAX_QUERY_LETTERS)
    g_set_error(self->error, BW_ERROR, BW_ERROR_LIMIT,
                _("The words asked would take more than the limit of %'u letters to remember"),
                BW_MAX_QUERY_LETTERS);
  else if (self->n_steps > BW_MAX_QUERY_STEPS)
    g_set_error(self->error, BW_ERROR, BW_ERROR_LIMIT,
                _("Filling the table would take more than the limit of %'u steps"),
                BW_MAX_QUERY_STEPS);
  else
    return !bw_is_interrupted(self->error);
  return FALSE;
}

/* With no filter and no record, a word need not be spelled out: the target goes on from the state
 * of its row. */
static gboolean
ask_target(BwQueryRun *self, guint32 row, const guint32 *suffix, guint length)
{
  while (self->target_states->len <= row) {
    const BwRow *next = bw_observations_get_row(self->table, self->target_states->len);
    const guint32 state =
        self->target_states->len == 0
            ? 0
            : bw_dense_walk(self, &self->target,
                            g_array_index(self->target_states, guint32, next->parent),
                            &next->letter, 1);

    g_array_append_val(self->target_states, state);
  }
  bw_run_record(self, BW_TURN_QUESTION, NULL, NULL, NULL);
  self->dialogue->n_membership_queries++;
  return g_array_index(self->target.is_final, guint8,
                       bw_dense_walk(self, &self->target,
                                     g_array_index(self->target_states, guint32, row), suffix,
                                     length));
}

static gboolean
ask_anew(BwQueryRun *self, const GArray *word, gboolean *is_yes)
{
  g_autoptr(GArray) ordered = bw_cliques_are_empty(self->setup->cliques) ? NULL : order(self, word);
  const gboolean is_ordered = ordered == NULL || are_equal(word, ordered);
  BwTurn *turn = bw_run_record(self, is_ordered ? BW_TURN_QUESTION : BW_TURN_UNORDERED, word,
                               is_ordered ? NULL : ordered, NULL);

  *is_yes = FALSE;
  if (is_ordered && self->setup->target != NULL) {
    *is_yes = bw_dense_accepts(self, &self->target, word);
  } else if (is_ordered) {
    const BwReply *reply = take_reply(self);

    if (reply == NULL)
      return FALSE;
    *is_yes = reply->kind == BW_REPLY_YES;
  }
  *(is_ordered ? &self->dialogue->n_membership_queries : &self->dialogue->n_unordered) += 1;
  if (turn != NULL)
    turn->answer = *is_yes ? BW_ANSWER_YES : BW_ANSWER_NO;
  return spend_steps(self, word->len);
}

/* Whether the word of @row followed by @suffix is an ordered string of the language. */
gboolean
bw_run_ask(BwQueryRun *self, guint32 row, const guint32 *suffix, guint length, gboolean *is_yes)
{
  const guint32 memory = bw_observations_extend(
      self->table, bw_observations_get_row(self->table, row)->memory, suffix, length);

  if (!spend_steps(self, length + 1))
    return FALSE;
  *is_yes = bw_observations_get_memory(self->table, memory)->answer == BW_ANSWER_YES;
  if (bw_observations_get_memory(self->table, memory)->answer != BW_ANSWER_UNKNOWN)
    return TRUE;
  if (self->setup->target != NULL && !self->dialogue->has_traces &&
      !self->dialogue->has_all_turns) {
    *is_yes = ask_target(self, row, suffix, length);
  } else {
    bw_observations_spell_row(self->table, row, self->word);
    if (!ask_anew(self, g_array_append_vals(self->word, suffix, length), is_yes))
      return FALSE;
  }
  remember(self, memory, *is_yes);
  return TRUE;
}

static guint32
get_memory(const BwQueryRun *self, const GArray *word)
{
  return bw_observations_extend(self->table, 0, (const guint32 *)word->data, word->len);
}

static GArray *
pass_on(BwQueryRun *self, const GArray *given, GArray *passed, BwMismatch mismatch)
{
  BwTurn *turn = bw_run_record(self, BW_TURN_COUNTEREXAMPLE, given, passed, NULL);
  const guint32 memory = get_memory(self, passed);

  if (turn != NULL)
    turn->mismatch = mismatch;
  if (bw_observations_get_memory(self->table, memory)->answer == BW_ANSWER_UNKNOWN)
    remember(self, memory, mismatch == BW_MISMATCH_MISSED);
  return passed;
}

static gboolean
judge_exactly(BwQueryRun *self, const BwAutomaton *hypothesis, GArray **counterexample)
{
  g_autoptr(BwWords) witness = bw_find_witness(hypothesis, self->setup->target, self->error);

  if (witness == NULL || bw_words_get_count(witness) == 0)
    return witness != NULL;

  GArray *word = to_letters(self, bw_words_get(witness, 0));
  g_autoptr(GArray) ordered = order(self, word);
  const BwMismatch if_accepted = bw_dense_accepts(self, &self->target, ordered)
                                     ? BW_MISMATCH_OTHER_SPELLING
                                     : BW_MISMATCH_WRONG;

  *counterexample =
      pass_on(self, word, word,
              bw_dense_accepts(self, &self->hypothesis, word) ? if_accepted : BW_MISMATCH_MISSED);
  return TRUE;
}

static gboolean
refuse(const BwQueryRun *self, char *message)
{
  g_set_error_literal(self->error, BW_ERROR, BW_ERROR_INPUT, message);
  g_free(message);
  return FALSE;
}

static char *
quote(const BwQueryRun *self, const GArray *word)
{
  bw_observations_to_blocks(self->table, word, self->blocks);
  return word->len > 0 ? bw_word_to_text(bw_word_of_blocks(self->blocks), self->setup->alphabet)
                       : g_strdup("λ");
}

static gboolean
check_against_answers(const BwQueryRun *self, const GArray *ordered, gboolean is_in_language)
{
  const BwMemory *known = bw_observations_get_memory(self->table, get_memory(self, ordered));
  g_autofree char *text = quote(self, ordered);

  if (known->answer != (is_in_language ? BW_ANSWER_NO : BW_ANSWER_YES) ||
      known->turn >= self->dialogue->turns->len)
    return TRUE;

  const BwTurn *turn = &g_array_index(self->dialogue->turns, BwTurn, known->turn);
  /* A counterexample is recorded after the reply that gave it. */
  const guint number = turn->n_replies + (turn->kind != BW_TURN_COUNTEREXAMPLE);

  return refuse(
      self, g_strdup_printf(is_in_language
                                ? _("That contradicts answer %u, that %s is not in the language")
                                : _("That contradicts answer %u, that %s is in the language"),
                            number, text));
}

static gboolean
respell(BwQueryRun *self, const BwAutomaton *hypothesis, const BwReply *reply,
        GArray **counterexample)
{
  const gboolean is_in_language = reply->kind == BW_REPLY_SHOULD_ACCEPT;
  g_autoptr(GArray) given =
      reply->word != NULL ? to_letters(self, bw_words_get(reply->word, 0)) : NULL;
  g_autoptr(GArray) spelling = NULL;

  if (given == NULL)
    return refuse(self, g_strdup(_("A counterexample must be made of the language’s letters")));

  g_autoptr(GArray) ordered = order(self, given);
  g_autofree char *text = quote(self, given);

  if (!check_against_answers(self, ordered, is_in_language) ||
      (!is_in_language && !bw_find_spelling(self->setup->cliques, hypothesis,
                                            bw_words_get(reply->word, 0), &spelling, self->error)))
    return FALSE;
  if (is_in_language && bw_dense_accepts(self, &self->hypothesis, ordered))
    return refuse(self, g_strdup_printf(
                            _("%s is no counterexample: the hypothesis accepts it already"), text));
  if (!is_in_language && spelling == NULL)
    return refuse(
        self, g_strdup_printf(bw_cliques_are_empty(self->setup->cliques)
                                  ? _("%s is no counterexample: the hypothesis rejects it already")
                                  : _("%s is no counterexample: the hypothesis rejects it already, "
                                      "in every spelling"),
                              text));
  *counterexample =
      pass_on(self, given,
              is_in_language ? g_array_ref(ordered) : to_letters(self, bw_word_of_blocks(spelling)),
              is_in_language ? BW_MISMATCH_MISSED : BW_MISMATCH_WRONG);
  if (bw_observations_get_memory(self->table, get_memory(self, ordered))->answer ==
      BW_ANSWER_UNKNOWN)
    remember(self, get_memory(self, ordered), is_in_language);
  return TRUE;
}

/* A memory comes after its parent, so one pass finds the state of each. */
static GArray *
recall_counterexample(const BwQueryRun *self)
{
  const guint n_memories = self->table->memories->len;
  g_autofree guint32 *states = g_new0(guint32, n_memories);
  g_autofree guint32 *parents = g_new0(guint32, n_memories);

  for (guint32 index = 0; index < n_memories; index++) {
    const BwMemory *memory = bw_observations_get_memory(self->table, index);

    if (memory->answer == (g_array_index(self->hypothesis.is_final, guint8, states[index])
                               ? BW_ANSWER_NO
                               : BW_ANSWER_YES)) {
      GArray *word = bw_letter_word_new();

      for (guint32 at = index; at != 0; at = parents[at])
        g_array_prepend_val(word, bw_observations_get_memory(self->table, at)->letter);
      return word;
    }
    for (guint32 child = memory->first_child; child != 0;
         child = bw_observations_get_memory(self->table, child)->next_sibling) {
      parents[child] = index;
      states[child] = g_array_index(self->hypothesis.next, guint32,
                                    states[index] * self->n_letters +
                                        bw_observations_get_memory(self->table, child)->letter);
    }
  }
  return NULL;
}

static BwAutomaton *
publish_hypothesis(const BwQueryRun *self)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(self->setup->alphabet);
  GPtrArray *hypotheses = self->dialogue->hypotheses;

  for (guint state = 0; state < self->state_rows->len; state++) {
    bw_automaton_builder_add_state(builder,
                                   g_array_index(self->hypothesis.is_final, guint8, state));
    for (guint letter = 0; letter < self->n_letters; letter++)
      bw_automaton_builder_add_arc(
          builder, state, g_array_index(self->table->letters, BwSymbol, letter),
          g_array_index(self->hypothesis.next, guint32, state * self->n_letters + letter));
  }
  g_ptr_array_set_size(hypotheses, self->dialogue->turns->len > 0
                                       ? (int)g_array_index(self->dialogue->turns, BwTurn,
                                                            self->dialogue->turns->len - 1)
                                             .n_hypotheses
                                       : 0);
  g_ptr_array_add(hypotheses, bw_automaton_builder_finish(builder));
  return g_ptr_array_index(hypotheses, hypotheses->len - 1);
}

/* Sets @counterexample unless the hypothesis is right. A person is not asked about one that goes
 * against what they have said. */
gboolean
bw_run_propose(BwQueryRun *self, GArray **counterexample)
{
  const BwAutomaton *hypothesis = publish_hypothesis(self);
  const gboolean is_recorded = bw_run_record(self, BW_TURN_HYPOTHESIS, NULL, NULL, NULL) != NULL;
  const guint turn = self->n_turns - 1;
  GArray *recalled = self->setup->target == NULL ? recall_counterexample(self) : NULL;

  if (recalled != NULL) {
    *counterexample = pass_on(self, recalled, recalled, BW_MISMATCH_REMEMBERED);
  } else if (self->setup->target != NULL) {
    if (!judge_exactly(self, hypothesis, counterexample))
      return FALSE;
  } else {
    const BwReply *reply = take_reply(self);

    if (reply == NULL ||
        (reply->kind != BW_REPLY_YES && !respell(self, hypothesis, reply, counterexample)))
      return FALSE;
  }
  self->dialogue->n_equivalence_queries += recalled == NULL;
  if (is_recorded)
    g_array_index(self->dialogue->turns, BwTurn, turn).answer =
        *counterexample == NULL ? BW_ANSWER_YES : BW_ANSWER_NO;
  return TRUE;
}
