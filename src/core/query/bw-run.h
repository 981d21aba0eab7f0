#pragma once

#include "core/query/bw-observations.h"

/* A complete DFA over the places of the letters. */
typedef struct {
  GArray *next; /* guint32, state by state */
  GArray *is_final;
} BwDenseDfa;

/* A dialogue under way. Whatever returns FALSE has ended it: by @error or, without one, because the
 * teacher has yet to reply. */
typedef struct {
  const BwQuerySetup *setup;
  BwDialogue *dialogue;
  BwObservations *table;
  GError **error;
  guint n_letters;
  guint n_turns;
  guint n_replies;
  guint64 n_steps;
  guint64 next_check; /* of the limits, in steps */
  BwDenseDfa target;
  GArray *target_states; /* of the rows, as far as they were needed */
  BwDenseDfa hypothesis;
  GArray *state_rows; /* the first upper row of each of the hypothesis's states */
  GArray *word;       /* scratch, like the next */
  GArray *blocks;
} BwQueryRun;

static inline guint32
bw_dense_walk(const BwQueryRun *run, const BwDenseDfa *dfa, guint32 state, const guint32 *letters,
              guint length)
{
  for (guint i = 0; i < length; i++)
    state = g_array_index(dfa->next, guint32, (gsize)state * run->n_letters + letters[i]);
  return state;
}

static inline gboolean
bw_dense_accepts(const BwQueryRun *run, const BwDenseDfa *dfa, const GArray *word)
{
  return g_array_index(dfa->is_final, guint8,
                       bw_dense_walk(run, dfa, 0, (const guint32 *)word->data, word->len));
}

/* bw-dialogue.c */
BwTurn *bw_run_record(BwQueryRun *self, BwTurnKind kind, const GArray *first, const GArray *second,
                      const GArray *third);

/* bw-lstar.c */
gboolean bw_run_learn(BwQueryRun *self);

/* bw-teacher.c */
gboolean bw_run_ask(BwQueryRun *self, guint32 row, const guint32 *suffix, guint length,
                    gboolean *is_yes);
gboolean bw_run_propose(BwQueryRun *self, GArray **counterexample);
