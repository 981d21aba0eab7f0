/* A dialogue with a teacher, in the same words for the window and the command line. */
#include "formats/bw-dialogue-text.h"

#include "formats/bw-describe.h"

#include <glib/gi18n-lib.h>

/* A turn, with its words as text. */
typedef struct {
  const BwTurn *turn;
  gboolean has_traces;
  gboolean is_respelled;
  guint n_states;
  char *words[3];
} Wording;

static guint
count_states(const BwDialogue *self, guint n_hypotheses)
{
  return n_hypotheses > 0
             ? bw_automaton_get_n_states(g_ptr_array_index(self->hypotheses, n_hypotheses - 1))
             : 0;
}

static char *
put_into_words(const BwDialogue *self, guint index, const BwAlphabet *alphabet,
               char *(*say)(const Wording *))
{
  const BwTurn *turn = &g_array_index(self->turns, BwTurn, index);
  Wording wording = {turn, self->has_traces, .n_states = count_states(self, turn->n_hypotheses)};

  for (gsize i = 0; i < G_N_ELEMENTS(wording.words); i++)
    wording.words[i] =
        bw_describe_word(bw_words_get(self->words, turn->words[i]), (BwAlphabet *)alphabet);
  wording.is_respelled = !bw_word_equal(bw_words_get(self->words, turn->words[0]),
                                        bw_words_get(self->words, turn->words[1]));

  char *text = say(&wording);

  for (gsize i = 0; i < G_N_ELEMENTS(wording.words); i++)
    g_free(wording.words[i]);
  return text;
}

static char *
add_answer(char *question, BwAnswer answer)
{
  if (answer == BW_ANSWER_UNKNOWN)
    return question;

  g_autofree char *asked = question;

  /* Translators: %s is a question. */
  return g_strdup_printf(answer == BW_ANSWER_YES ? _("%s Yes.") : _("%s No."), asked);
}

static char *
explain_counterexample(const Wording *self)
{
  const char *given = self->words[0];
  const char *passed = self->words[1];

  if (self->turn->mismatch == BW_MISMATCH_REMEMBERED)
    return g_strdup_printf(_("The hypothesis goes against what is already known of %s, so the "
                             "teacher need not be asked."),
                           given);
  if (self->turn->mismatch == BW_MISMATCH_OTHER_SPELLING)
    return g_strdup_printf(_("The hypothesis accepts %s, which is only another spelling of a right "
                             "trace, and not its ordered string."),
                           given);
  if (self->turn->mismatch == BW_MISMATCH_MISSED && self->is_respelled)
    return g_strdup_printf(_("The hypothesis misses the trace of %s, which the filter respells as "
                             "its ordered string %s."),
                           given, passed);
  if (self->turn->mismatch == BW_MISMATCH_MISSED)
    return g_strdup_printf(self->has_traces
                               ? _("The hypothesis misses the trace of %s: it rejects this ordered "
                                   "string of the language.")
                               : _("The hypothesis misses the word %s, which is in the language."),
                           given);
  if (self->is_respelled)
    return g_strdup_printf(_("The trace of %s is wrong, and the filter respells it as %s, which "
                             "the hypothesis accepts."),
                           given, passed);
  return g_strdup_printf(
      self->has_traces
          ? _("The hypothesis accepts %s, a wrong trace: no spelling of it is in the language.")
          : _("The hypothesis accepts the word %s, which is not in the language."),
      given);
}

static char *
explain(const Wording *self)
{
  char *const *words = self->words;

  switch (self->turn->kind) {
  case BW_TURN_QUESTION:
    return add_answer(g_strdup_printf(self->has_traces ? _("Is the trace of %s in the language?")
                                                       : _("Is %s in the language?"),
                                      words[0]),
                      self->turn->answer);
  case BW_TURN_UNORDERED:
    return g_strdup_printf(_("The filter answers no to %s without asking the teacher, as the "
                             "ordered string of that trace is %s."),
                           words[0], words[1]);
  case BW_TURN_NOT_CLOSED:
    return g_strdup_printf(_("The table is not closed: no upper row is like the row of %s, so it "
                             "moves up and becomes a state."),
                           words[0]);
  case BW_TURN_NOT_CONSISTENT:
    return g_strdup_printf(
        _("The table is not consistent: the rows of %s and %s are alike, yet "
          "followed by %s they get different answers, so that becomes a column."),
        words[0], words[1], words[2]);
  case BW_TURN_HYPOTHESIS:
    return add_answer(
        g_strdup_printf(
            ngettext("The table is closed and consistent: is its DFA of %'u state right?",
                     "The table is closed and consistent: is its DFA of %'u states right?",
                     self->n_states),
            self->n_states),
        self->turn->answer);
  case BW_TURN_COUNTEREXAMPLE:
    return explain_counterexample(self);
  case BW_TURN_NEW_COLUMN:
    return g_strdup_printf(_("The ending %s of the counterexample %s tells apart two rows that "
                             "were alike, so it becomes a column."),
                           words[0], words[1]);
  case BW_TURN_NEW_ROWS:
  default:
    return g_strdup_printf(_("The counterexample %s and all its prefixes become upper rows."),
                           words[0]);
  }
}

static char *
name(const Wording *self)
{
  char *const *words = self->words;

  switch (self->turn->kind) {
  case BW_TURN_QUESTION:
    /* Translators: asks whether a word is in the language. */
    return add_answer(g_strdup_printf(_("%s?"), words[0]), self->turn->answer);
  case BW_TURN_UNORDERED:
    return g_strdup_printf(_("Not ordered: %s"), words[0]);
  case BW_TURN_NOT_CLOSED:
    return g_strdup_printf(_("Not closed: %s"), words[0]);
  case BW_TURN_NOT_CONSISTENT:
    return g_strdup_printf(_("Not consistent: %s and %s"), words[0], words[1]);
  case BW_TURN_HYPOTHESIS:
    return add_answer(
        g_strdup_printf(ngettext("DFA of %'u state?", "DFA of %'u states?", self->n_states),
                        self->n_states),
        self->turn->answer);
  case BW_TURN_COUNTEREXAMPLE:
    return self->is_respelled ? g_strdup_printf(_("Counterexample: %s as %s"), words[0], words[1])
                              : g_strdup_printf(_("Counterexample: %s"), words[0]);
  case BW_TURN_NEW_COLUMN:
    return g_strdup_printf(_("New column: %s"), words[0]);
  case BW_TURN_NEW_ROWS:
  default:
    return g_strdup_printf(_("New rows: prefixes of %s"), words[0]);
  }
}

/**
 * bw_dialogue_explain_turn: (skip)
 * @turn: a recorded one
 *
 * Returns: (transfer full): a sentence on what happens and why, with the answer if there is one
 */
char *
bw_dialogue_explain_turn(const BwDialogue *self, guint turn, const BwAlphabet *alphabet)
{
  return put_into_words(self, turn, alphabet, explain);
}

/**
 * bw_dialogue_name_turn: (skip)
 *
 * Returns: (transfer full): the same in a few words, for a row of a list
 */
char *
bw_dialogue_name_turn(const BwDialogue *self, guint turn, const BwAlphabet *alphabet)
{
  return put_into_words(self, turn, alphabet, name);
}

/**
 * bw_dialogue_summarize: (skip)
 * @self: a finished one
 *
 * Returns: (transfer full): what was learned, and how many questions it took
 */
char *
bw_dialogue_summarize(const BwDialogue *self)
{
  const guint n_states = count_states(self, self->hypotheses->len);
  const guint n_asked = (guint)self->n_membership_queries;
  const guint n_filtered = (guint)self->n_unordered;
  g_autofree char *dfa =
      g_strdup_printf(ngettext("a DFA of %'u state", "a DFA of %'u states", n_states), n_states);
  g_autofree char *asked =
      g_strdup_printf(ngettext("%'u membership query", "%'u membership queries", n_asked), n_asked);
  g_autofree char *proposed = g_strdup_printf(
      ngettext("%'u equivalence query", "%'u equivalence queries", self->n_equivalence_queries),
      self->n_equivalence_queries);

  if (!self->has_traces)
    return g_strdup_printf(_("Learned %s with %s and %s."), dfa, asked, proposed);
  return g_strdup_printf(
      ngettext("Learned %s for the language’s ordered strings with %s and %s. The filter answered "
               "%'u more question itself.",
               "Learned %s for the language’s ordered strings with %s and %s. The filter answered "
               "%'u more questions itself.",
               n_filtered),
      dfa, asked, proposed, n_filtered);
}
