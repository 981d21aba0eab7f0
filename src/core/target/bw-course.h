#pragma once

#include "core/learn/bw-hypothesis.h"
#include "core/target/bw-target.h"

/* In which order a target's words are given. A shuffle mixes each batch of BW_SHUFFLE_BATCH words
 * among itself, so every word comes, and the first ones do not depend on how many are asked for. */
typedef struct {
  gboolean shuffled;
  guint32 seed;
} BwOrder;

#define BW_SHUFFLE_BATCH 20U

/* The words of a target in the order in which they are given. It never changes. */
typedef struct {
  BwTarget *target;
  BwOrder order;
  guint wanted;
  BwWords *words;     /* as many as wanted, or as there are, or as the limits allow; at least one */
  gboolean is_all;    /* the target has no other word */
  char *shortfall;    /* which limit kept the words fewer than wanted, or NULL */
  BwListing *listing; /* shortest first: the same words, and more to check hypotheses against */
} BwCourse;

BwCourse *bw_course_new(BwTarget *target, BwOrder order, guint wanted, GError **error);
BwCourse *bw_course_ref(BwCourse *self);
void bw_course_unref(BwCourse *self);

/* What a learner believes after a word. */
typedef struct {
  gboolean changed_mind; /* as it does at the first word */
  guint32 n_states;      /* of the generalized DFA */
} BwHistoryEntry;

/* Called with each new hypothesis, which lasts for the call. Returns FALSE, with @error set, to
 * stop. */
typedef gboolean (*BwMindChangeFunc)(guint word, BwHypothesis hypothesis, gpointer user_data,
                                     GError **error);

GArray *bw_course_follow(const BwCourse *self, BwLearner learner, guint n_words,
                         BwMindChangeFunc func, gpointer user_data, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwCourse, bw_course_unref)
