#pragma once

#include "diagram/plots/bw-plots.h"

#define BW_TICK_FONT ((BwFont){BW_FACE_PROSE, 11})
#define BW_KEY_FONT ((BwFont){BW_FACE_PROSE, 12})
#define BW_TICK_ROOM 16.0

void bw_draw_tick(BwScene *scene, guint64 number, BwPoint at, BwAnchor anchor);
void bw_draw_note(BwScene *scene, const char *text, BwPoint size);

void bw_draw_lattice(BwScene *scene, const BwLattice *lattice, const BwLegend *legend,
                     BwPoint size);
void bw_draw_lengths(BwScene *scene, const GArray *tallies, BwPoint size);
void bw_draw_sizes(BwScene *scene, const GArray *history, BwPoint size);
