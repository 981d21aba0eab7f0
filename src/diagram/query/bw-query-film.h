#pragma once

#include "core/query/bw-dialogue.h"
#include "diagram/figures/bw-graph.h"
#include "diagram/paint/bw-render.h"
#include "diagram/scene/bw-cursor.h"

/* A dialogue as pictures. A time counts turns: at 3, turn 3 is complete, and from 2 to 3 it is
 * under way. After the recorded turns comes one more, the end, if the dialogue is finished. It
 * never changes. */
typedef struct {
  BwDialogue *dialogue;
  BwCliques *cliques;
  BwLegend *legend;
  GPtrArray *graphs; /* a BwGraph for each hypothesis; NULL for one too large to lay out */
} BwQueryFilm;

typedef enum {
  BW_QUERY_FIGURE_TABLE,
  BW_QUERY_FIGURE_HYPOTHESIS,
} BwQueryFigure;

BwQueryFilm *bw_query_film_new(const BwQuerySetup *setup, GError **error);
BwQueryFilm *bw_query_film_ref(BwQueryFilm *self);
void bw_query_film_unref(BwQueryFilm *self);

guint bw_query_film_get_last_turn(const BwQueryFilm *self);
guint bw_query_film_get_turn(const BwQueryFilm *self, double time);
BwAutomaton *bw_query_film_get_hypothesis(const BwQueryFilm *self, guint turn, GError **error);
char *bw_query_film_get_caption(const BwQueryFilm *self, double time);
const BwGraph *bw_query_film_get_graph(const BwQueryFilm *self, double time);
char *bw_query_film_describe_cell(const BwQueryFilm *self, guint turn, BwCell cell);
void bw_query_table_pin_headings(BwScene *scene, const BwScene *table, double top);

/* Each of these begins at the origin, except for the hypothesis. */
BwScene *bw_query_film_draw_table(const BwQueryFilm *self, guint turn);
BwScene *bw_query_film_draw_hypothesis(const BwQueryFilm *self, double time);
BwBox bw_query_film_get_hypothesis_bounds(const BwQueryFilm *self, double time);
BwScene *bw_query_film_draw_trace(const BwQueryFilm *self,
                                  double time); /* NULL if the turn has none */

GBytes *bw_query_film_render(const BwQueryFilm *self, BwQueryFigure figure, guint turn,
                             BwImageFormat format, BwTheme theme, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwQueryFilm, bw_query_film_unref)
