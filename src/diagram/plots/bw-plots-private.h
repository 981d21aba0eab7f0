#pragma once

#include "diagram/plots/bw-plots.h"

#define BW_TICK_FONT ((BwFont){BW_FACE_PROSE, 11})
#define BW_KEY_FONT ((BwFont){BW_FACE_PROSE, 12})
#define BW_TICK_ROOM 16.0
#define BW_SWATCH 9.0

/* A kind of mark, as a key explains it. */
typedef struct {
  const char *name; /* not yet translated */
  BwStyle style;
} BwKeyEntry;

double bw_draw_key(BwScene *scene, const BwKeyEntry *entries, guint n_entries);
BwBox bw_draw_axis_names(BwScene *scene, const char *across, const char *up, BwBox room);
void bw_draw_tick(BwScene *scene, guint64 number, BwPoint at, BwAnchor anchor);
void bw_draw_note(BwScene *scene, const char *text, BwPoint size);

void bw_draw_lattice(BwScene *scene, const BwLattice *lattice, const BwLegend *legend,
                     BwPoint size);
void bw_draw_lengths(BwScene *scene, const GArray *tallies, BwPoint size);
void bw_draw_sizes(BwScene *scene, const GArray *history, BwPoint size);
