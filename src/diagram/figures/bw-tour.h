#pragma once

#include "diagram/figures/bw-film.h"
#include "diagram/scene/bw-cursor.h"

/* The automaton on the screen, to be walked through and read aloud: a graph, or else the tree of a
 * film, or else nothing. It borrows all that it has. */
typedef struct {
  const BwGraph *graph;
  const BwState *numbers; /* as for bw_graph_draw() */
  const BwFilm *film;
  double time;
} BwTour;

BwTour bw_film_get_tour(const BwFilm *self, double time);

BwState bw_tour_settle(BwTour self, BwState state);
BwState bw_tour_move(BwTour self, BwState state, BwMove move);
BwBox bw_tour_locate(BwTour self, BwState state);
BwSubject bw_tour_get_fold(BwTour self, BwState state);
char *bw_tour_describe(BwTour self, BwState state);
