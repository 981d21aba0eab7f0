#pragma once

#include "core/learn/bw-traffic.h"
#include "diagram/figures/bw-finale.h"
#include "diagram/figures/bw-node-labels.h"
#include "diagram/figures/bw-part-graph.h"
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

/* What a film shows only on request. */
typedef struct {
  gboolean trap;
  gboolean node_labels;
} BwFilmDetails;

typedef struct BwFolding BwFolding;

/* Samples turning into a generalized DFA and on into the minimal one, as a function of time. */
typedef struct {
  BwAlignment *alignment;
  BwHypothesis hypothesis;
  BwLegend *legend;
  BwTreeLayout *layout;
  BwTimeline *timeline;
  BwFilmDetails details;
  BwNodeLabels *node_labels; /* may be NULL */
  BwPartMap *parts; /* only for `auto`; the hypothesis is then that of `groups`, and just aligns */
  BwPartGraph *part_graph;
  BwFinale **finale; /* filled once, on demand; nothing else ever changes */

  /* Only in a shallow copy that a view makes; both may be NULL. */
  const BwTraffic *traffic; /* to be shown on the arcs */
  BwFolding *folding;       /* whose layout the copy then has */
} BwFilm;

BwFilm *bw_film_new(BwAlignment *alignment, BwLearner learner, BwLegend *legend);
BwFilm *bw_film_new_for_samples(BwAlphabet *alphabet, BwWords *samples, const GArray *letters,
                                BwLearner learner, GError **error);
BwFilm *bw_film_new_for_guess(const GString *lines, const GString *rejects, guint generality,
                              GError **error);
BwFilm *bw_film_new_for_model(BwWords *samples, const GArray *letters, const BwExpression *model,
                              const char *reason, GError **error);
void bw_film_free(BwFilm *self);
void bw_film_add_details(BwFilm *self, BwFilmDetails details);

gboolean bw_film_prepare_finale(const BwFilm *self, GError **error);
const BwFinale *bw_film_get_finale(const BwFilm *self);

gboolean bw_film_shows(const BwFilm *self, BwState state);
BwBox bw_film_get_bounds(const BwFilm *self, double time);
BwScene *bw_film_draw(const BwFilm *self, double time, BwView view);
char *bw_film_get_caption(const BwFilm *self, double time);
const char *bw_film_get_stage_title(const BwFilm *self, BwStage stage);
BwLearner bw_film_get_learner(const BwFilm *self);
BwExpression *bw_film_dup_expression(const BwFilm *self);

gboolean bw_film_lights(const BwFilm *self, BwSubject focus, BwSubject other);
void bw_film_highlight(const BwFilm *self, BwScene *scene, BwSubject focus, BwInk ink);
BwScene *bw_film_draw_formula(const BwFilm *self, const BwExcerpt *excerpt, double size,
                              double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwFilm, bw_film_free)
