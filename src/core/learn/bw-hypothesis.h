#pragma once

#include "core/learn/bw-cutter.h"
#include "core/learn/bw-learner.h"

/* The generalized DFA: a start tree, which it borrows, read by a learner's rule. */
typedef struct {
  const BwStartTree *tree;
  BwLearner learner;
} BwHypothesis;

typedef enum {
  BW_TRACE_ACCEPTED,
  BW_TRACE_NO_ARC,    /* no arc from the state has the next block's letter */
  BW_TRACE_TOO_SHORT, /* the block is shorter than the arc into the state */
  BW_TRACE_TOO_LONG,  /* the block is longer than the arc, and the state has no loop */
  BW_TRACE_OFF_BEAT,  /* the block ends part of the way round the state's loop */
  BW_TRACE_NOT_FINAL, /* the word ends in a state that is not final */
  BW_TRACE_UNSEEN,    /* in the generalized NFA only: no sample has a block of this length there */
} BwTraceOutcome;

/* How far a word gets. */
typedef struct {
  BwTraceOutcome outcome;
  BwState state; /* where it ends or fails */
  gsize block;   /* how many of its blocks were read without fault */
} BwTrace;

static inline BwAtom
bw_hypothesis_get_atom(BwHypothesis self, BwState state)
{
  return bw_learner_generalize(self.learner, &self.tree->nodes[state]);
}

BwTraceOutcome bw_atom_read_block(BwAtom atom, guint32 length);
BwTrace bw_hypothesis_trace(BwHypothesis self, BwWord word);
gboolean bw_hypothesis_accepts(BwHypothesis self, BwWord word);
gboolean bw_hypothesis_accepts_text(BwHypothesis self, BwCutter *cutter, const char *text,
                                    gsize length);
