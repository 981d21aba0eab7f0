#pragma once

#include "diagram/figures/bw-timeline.h"
#include "diagram/scene/bw-scene.h"

/* The part of a scene that can be seen, and how many pixels a unit has. */
typedef struct {
  BwBox box;
  double scale;
} BwView;

#define BW_FULL_VIEW ((BwView){BW_WHOLE_PLANE, 1})

/* What becomes of a word that is tested. */
typedef enum {
  BW_FATE_ACCEPTED,
  BW_FATE_REJECTED,
  BW_FATE_SURPLUS, /* accepted, but not in the target */
} BwFate;

/* Samples turning into a generalized DFA, as a function of time. It never changes. */
typedef struct {
  BwAlignment *alignment;
  BwHypothesis hypothesis;
  BwLegend *legend;
  BwTreeLayout *layout;
  BwTimeline *timeline;
} BwFilm;

BwFilm *bw_film_new(BwAlignment *alignment, BwLearner learner, BwLegend *legend);
BwFilm *bw_film_new_for_samples(BwAlphabet *alphabet, BwWords *samples, const GArray *letters,
                                BwLearner learner, GError **error);
void bw_film_free(BwFilm *self);

BwBox bw_film_get_bounds(const BwFilm *self, double time);
BwScene *bw_film_draw(const BwFilm *self, double time, BwView view);
void bw_film_draw_trace(const BwFilm *self, BwScene *scene, BwWord word, BwFate fate);
char *bw_film_get_caption(const BwFilm *self, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwFilm, bw_film_free)
