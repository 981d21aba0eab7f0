#pragma once

#include "core/automata/bw-matcher.h"
#include "core/guess/bw-guess.h"
#include "core/learn/bw-hypothesis.h"
#include "library/blockwise.h"
#include "library/bw-sample-source.h"

struct _BwInference {
  GObject parent_instance;

  char *learner_name;
  gboolean tokens;
  char *groups;
  guint generality; /* from 1 */
  char *encoding;

  /* What was learned: a tree, or a guess with its matcher, or nothing yet. */
  BwLearner learner;
  BwSampleSource source;
  BwStartTree *tree;
  BwGuess *guess;
  BwMatcher *matcher;
};

void bw_forget_inference(BwInference *self);
