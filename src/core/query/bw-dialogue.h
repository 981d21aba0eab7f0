#pragma once

#include "core/query/bw-cliques.h"
#include "core/target/bw-target.h"

/* What L* does with a counterexample. */
typedef enum {
  BW_STRATEGY_RIVEST_SCHAPIRE, /* one of its suffixes becomes a column */
  BW_STRATEGY_ANGLUIN,         /* all its prefixes become rows */
} BwStrategy;

typedef enum {
  BW_REPLY_YES, /* the word is in the language, or the hypothesis is right */
  BW_REPLY_NO,
  BW_REPLY_SHOULD_ACCEPT, /* a counterexample, in any spelling */
  BW_REPLY_SHOULD_REJECT,
} BwReplyKind;

/* What a human teacher says to one question. */
typedef struct {
  BwReplyKind kind;
  BwWords *word; /* just the one, for a counterexample; otherwise NULL */
} BwReply;

/* All that a dialogue depends on. It has either a target or replies. */
typedef struct {
  BwAlphabet *alphabet;
  GArray *letters; /* in order */
  BwCliques *cliques;
  BwStrategy strategy;
  BwAutomaton *target; /* a DFA of the ordered strings, for an exact teacher */
  const GArray
      *replies;     /* BwReply: a human teacher's so far. To take one back, run again without it */
  guint most_turns; /* that are recorded */
} BwQuerySetup;

typedef enum {
  BW_TURN_QUESTION,   /* is words[0] in the language? */
  BW_TURN_UNORDERED,  /* words[0] is no ordered string, so the filter says no; words[1] would be */
  BW_TURN_NOT_CLOSED, /* no upper row is like that of words[0], which will move up */
  BW_TURN_NOT_CONSISTENT, /* the rows of words[0] and words[1] are alike, yet differ on words[2] */
  BW_TURN_HYPOTHESIS,     /* is it right? */
  BW_TURN_COUNTEREXAMPLE, /* words[0] from the teacher, and words[1] as the filter passes it on */
  BW_TURN_NEW_COLUMN,     /* words[0], from the counterexample words[1] */
  BW_TURN_NEW_ROWS,       /* the prefixes of the counterexample words[0] */
} BwTurnKind;

typedef enum {
  BW_MISMATCH_MISSED,         /* a trace of the language that the hypothesis misses */
  BW_MISMATCH_WRONG,          /* it accepts a trace outside the language */
  BW_MISMATCH_OTHER_SPELLING, /* it accepts a right trace, but not as its ordered string */
  BW_MISMATCH_REMEMBERED,     /* it goes against an earlier answer, so the teacher is not asked */
} BwMismatch;

typedef struct {
  BwTurnKind kind;
  guint words[3];      /* indices into the dialogue's */
  BwAnswer answer;     /* to a question or hypothesis; unknown for the one that is waiting */
  BwMismatch mismatch; /* of a counterexample */
  guint n_replies;     /* that the teacher had given before this turn */
  guint n_hypotheses;  /* so far, with that of this turn */
  guint n_upper_rows;  /* of the table at this turn */
  guint n_columns;
} BwTurn;

typedef struct BwObservations BwObservations;

/* A run of L* behind the filter between traces and strings. It never changes. */
typedef struct {
  gboolean is_finished; /* otherwise the last turn waits for a reply */
  gboolean has_all_turns;
  gboolean has_traces; /* some letters commute */
  GArray *turns;
  BwWords *words;
  GPtrArray *hypotheses;        /* complete DFAs: those of the recorded turns, and the last one */
  guint64 n_membership_queries; /* distinct words that the teacher was asked */
  guint64 n_unordered;          /* and that the filter answered for it */
  guint n_equivalence_queries;
  BwObservations *observations;
} BwDialogue;

BwDialogue *bw_dialogue_new(const BwQuerySetup *setup, GError **error);
void bw_dialogue_free(BwDialogue *self);
BwAutomaton *bw_dialogue_get_dfa(const BwDialogue *self);

/* The observation table as it stood at a turn. The upper rows come first; the states of a
 * hypothesis are the distinct ones among them, in order. */
typedef struct {
  BwWords *rows;
  guint n_upper_rows;
  BwWords *columns;
  guint8 *cells; /* a BwAnswer for each, row by row; unknown where it had not yet been asked */
} BwTable;

BwTable *bw_dialogue_get_table(const BwDialogue *self, guint turn);
void bw_table_free(BwTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwDialogue, bw_dialogue_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTable, bw_table_free)
