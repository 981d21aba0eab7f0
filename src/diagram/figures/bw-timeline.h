#pragma once

#include "diagram/figures/bw-tree-layout.h"

/* A time counts stages: at 2 the generalized NFA is complete, at 2.5 half the steps to the DFA are
 * done. So a time means much the same for any samples. */
typedef enum {
  BW_STAGE_ALIGNMENT,
  BW_STAGE_TREE,
  BW_STAGE_NFA,
  BW_STAGE_DFA,
  BW_STAGE_MINIMAL,
} BwStage;

#define BW_LAST_STAGE BW_STAGE_MINIMAL
#define BW_SPELLED_TIME (BW_STAGE_DFA + 0.5)
#define BW_MOVING_SHARE 0.75 /* a step rests at its end, to be read */

typedef enum {
  BW_STEP_WILDCARDS, /* the blocks that match are marked, before the tree grows */
  BW_STEP_STATE,     /* one state changes */
  BW_STEP_LEVELS,    /* all states at some depths change */
  BW_STEP_SUMMARY,   /* nothing changes; the finished stage is named */
  BW_STEP_SPELLING,  /* each letter of an arc or loop gets an arc of its own */
  BW_STEP_MERGING,   /* equivalent states become one */
  BW_STEP_GUESSING,  /* a picture gives way to an automaton of the guessed expression */
} BwStepKind;

/* What a step adds to the start tree. */
typedef struct {
  guint32 n_arcs;
  BwState state; /* that the last of them leads into */
  BwState fork;  /* the last state where they part, if has_fork */
  gboolean has_fork;
  gboolean has_more_forks;
} BwNewArcs;

typedef struct {
  BwStepKind kind;
  BwStage stage; /* that it leads to */
  guint32 first; /* states or depths */
  guint32 last;
  double start;
  double end;
  BwNewArcs arcs;
} BwStep;

/* A time, as the step that it belongs to and how far that has come. */
typedef struct {
  const BwStep *step;
  double share;
} BwMoment;

/* The steps from the aligned samples to the DFA. */
typedef struct BwTimeline BwTimeline;

BwTimeline *bw_timeline_new(const BwAlignment *alignment, BwLearner learner,
                            const BwTreeLayout *layout);
BwTimeline *bw_timeline_new_for_turns(guint last_turn);
void bw_timeline_end_with_guess(BwTimeline *self);
void bw_timeline_free(BwTimeline *self);

const char *bw_stage_get_title(BwStage stage);

guint bw_timeline_get_n_steps(const BwTimeline *self);
double bw_timeline_get_step_seconds(const BwTimeline *self);
double bw_timeline_count_steps(const BwTimeline *self, double time);
double bw_timeline_get_time(const BwTimeline *self, double steps);
BwMoment bw_timeline_get_moment(const BwTimeline *self, double time);
double bw_moment_get_progress(BwMoment moment, BwStage stage, BwState state, guint32 depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTimeline, bw_timeline_free)
