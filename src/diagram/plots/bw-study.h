#pragma once

#include "core/target/bw-comparison.h"
#include "core/target/bw-lattice.h"
#include "diagram/figures/bw-film.h"

/* All that is drawn of a learner that has been given some of a target's words. It never changes. */
typedef struct {
  BwCourse *course;
  BwComparison *comparison;
  GArray *tallies;    /* a BwTally for each length from 0 */
  BwLattice *lattice; /* NULL if only the empty word was given */
} BwStudy;

BwStudy *bw_study_new(BwCourse *course, BwLearner learner, guint n_given, BwAxes axes,
                      GError **error);
void bw_study_free(BwStudy *self);

BwFilm *bw_film_new_for_course(const BwCourse *course, BwLearner learner, guint n_given,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwStudy, bw_study_free)
