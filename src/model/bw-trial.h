#pragma once

#include "diagram/plots/bw-study.h"
#include "formats/bw-printer.h"
#include "model/bw-feeder.h"

/* A row of the table that compares the learners. */
typedef struct {
  BwExcerpt *csle; /* NULL if the learner is not the chosen one, and would take long */
  BwVerdict verdict;
  guint n_mind_changes;
  guint32 n_states;
} BwStanding;

/* The part of a result that is there when the samples come from a target. It never changes. */
typedef struct {
  char *text; /* from which the target was read; not the present one, if that has a mistake */
  BwStudy *study;
  BwExcerpt *reading;    /* of a target that is an expression */
  BwWords *fed;          /* the given words, and those that were given before going back */
  GPtrArray *hypotheses; /* for each of those, a BwExcerpt where it changed the mind, or NULL */
  BwStanding standings[BW_N_LETTER_LEARNERS];
} BwTrial;

BwTrial *bw_trial_new(const BwFeed *feed, BwLearner learner, BwSymbolKind symbols,
                      const BwTrial *previous, BwMistake *mistake, GError **error);
BwTrial *bw_trial_ref(BwTrial *self);
void bw_trial_unref(BwTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTrial, bw_trial_unref)
