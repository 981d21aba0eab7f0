#pragma once

#include "core/target/bw-course.h"

#define BW_MOST_WITNESSES 10U

typedef enum {
  BW_VERDICT_IDENTIFIED,
  BW_VERDICT_OVERGENERALIZED,
  BW_VERDICT_INCOMPLETE,
} BwVerdict;

/* How a hypothesis stands to the target after some of a course's words. It never changes. */
typedef struct {
  BwLearner learner;
  guint n_given;
  GArray *history; /* a BwHistoryEntry for each word given */
  BwStartTree *tree;

  BwVerdict verdict;
  BwAnswer converges;
  gboolean will_overgeneralize; /* it has no surplus yet, but later words are seen to bring one */
  BwWords *surplus;             /* the first BW_MOST_WITNESSES or fewer, shortest first */
  BwWords *missing;
  /* Each of the two lists is all that there is up to this length, unless it is full; G_MAXUINT64 if
   * that holds for any length. */
  guint64 checked_up_to;
} BwComparison;

BwComparison *bw_comparison_new(const BwCourse *course, BwLearner learner, guint n_given,
                                GError **error);
gboolean bw_comparison_try_rival(const BwCourse *course, BwLearner learner, guint n_given,
                                 BwComparison **rival, GError **error);
void bw_comparison_free(BwComparison *self);

const char *bw_verdict_get_name(BwVerdict verdict);
const char *bw_verdict_get_title(BwVerdict verdict);
char *bw_comparison_explain(const BwComparison *self);
guint bw_comparison_count_mind_changes(const BwComparison *self);

/* The words of one length. */
typedef struct {
  BwCount right; /* accepted, and in the target */
  BwCount surplus;
  BwCount missing;
} BwTally;

GArray *bw_tally_by_length(const BwCourse *course, BwHypothesis hypothesis, guint max_length,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwComparison, bw_comparison_free)
