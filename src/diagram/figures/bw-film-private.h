#pragma once

#include "diagram/figures/bw-automaton-shapes.h"
#include "diagram/figures/bw-folding.h"

/* One picture of a film, being drawn. */
typedef struct {
  const BwFilm *film;
  BwMoment moment;
  BwView view;
  BwScene *scene;
} BwFrame;

static inline BwPlace
bw_film_get_place(const BwFilm *film, BwState state)
{
  return (BwPlace){bw_subject_of_state(state), film->layout->spots[state].key,
                   bw_tree_layout_get_centre(film->layout, state)};
}

/* The middle of the label on the arc into @state. */
static inline BwPoint
bw_film_get_label_centre(const BwFilm *film, BwState state)
{
  const BwSpot *spot = &film->layout->spots[state];

  return (BwPoint){film->layout->columns[spot->depth].label_x, spot->y - BW_ARC_LABEL_RISE};
}

static inline double
bw_frame_get_progress(const BwFrame *frame, BwStage stage, BwState state)
{
  return bw_moment_get_progress(frame->moment, stage, state,
                                frame->film->layout->spots[state].depth);
}

BwBox bw_film_get_row_bounds(const BwFilm *self);
void bw_frame_draw_rows(const BwFrame *frame);
void bw_frame_draw_tree(const BwFrame *frame);
void bw_frame_draw_labels(const BwFrame *frame, BwState state);
BwBox bw_film_get_finale_bounds(const BwFilm *self, BwMoment moment);
BwScene *bw_film_draw_finale(const BwFilm *self, BwMoment moment, BwScene *tree);

BwBox bw_film_get_guess_bounds(const BwFilm *self, BwMoment moment);
void bw_frame_draw_guess(const BwFrame *frame);
char *bw_film_explain_guess(const BwFilm *self, BwStage stage);

void bw_folding_lay_out(BwFolding *self);
double bw_summary_measure(const BwSummary *summary);
void bw_frame_draw_folds(const BwFrame *frame);
void bw_frame_draw_traffic(const BwFrame *frame, BwState state, const BwPoint *points,
                           guint n_points, double growth);
