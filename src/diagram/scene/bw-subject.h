#pragma once

#include "core/learn/bw-start-tree.h"

typedef enum {
  BW_SUBJECT_NONE,
  BW_SUBJECT_STATE,  /* a state, with its arc, its loop and its part of the expression */
  BW_SUBJECT_BLOCK,  /* a block of a sample, and the state that it leads into */
  BW_SUBJECT_SAMPLE, /* a sample, and the path to the state where it ends */
  BW_SUBJECT_PATH,   /* just the path to a state */
  BW_SUBJECT_LOOP,   /* of a shape only: it counts as its state, but lies on no path */
  BW_SUBJECT_BRANCH, /* likewise, but it lies on the paths through the state in block */
  BW_SUBJECT_ENDING, /* likewise, but it lies on the path to the state in block */
  BW_SUBJECT_POINT, /* of a lattice or table, with its place in sample and block; it lights no other
                     */
  BW_SUBJECT_PART,  /* of a guessed expression, with its number in block */
  BW_SUBJECT_FOLD,  /* a control below a state, with a BwFoldAction in block; it has no counterparts
                     */
} BwSubjectKind;

typedef enum {
  BW_FOLD_OPEN,
  BW_FOLD_CLOSE,
} BwFoldAction;

/* What a shape shows, and so also what the user can point at. */
typedef struct {
  BwSubjectKind kind;
  BwState state;
  guint sample;
  guint block;
} BwSubject;

#define BW_NO_SUBJECT ((BwSubject){BW_SUBJECT_NONE, 0, 0, 0})

static inline BwSubject
bw_subject_of_state(BwState state)
{
  return (BwSubject){BW_SUBJECT_STATE, state, 0, 0};
}

static inline BwSubject
bw_subject_of_part(guint part)
{
  return (BwSubject){BW_SUBJECT_PART, BW_ROOT, 0, part};
}

/* What pointing at a shape with this subject means. */
static inline BwSubject
bw_subject_to_focus(BwSubject self)
{
  return self.kind == BW_SUBJECT_LOOP || self.kind == BW_SUBJECT_BRANCH ||
                 self.kind == BW_SUBJECT_ENDING
             ? bw_subject_of_state(self.state)
             : self;
}

static inline gboolean
bw_subject_has_sample(BwSubject self)
{
  return self.kind == BW_SUBJECT_SAMPLE || self.kind == BW_SUBJECT_BLOCK;
}

static inline gboolean
bw_subject_equal(BwSubject a, BwSubject b)
{
  return a.kind == b.kind && a.state == b.state && a.sample == b.sample && a.block == b.block;
}

gboolean bw_subject_lights(BwSubject focus, BwSubject other, const BwStartTree *tree);
