#pragma once

#include "core/learn/bw-traffic.h"
#include "diagram/figures/bw-film.h"

#define BW_DEEPEST_UNFOLDED 2000U

/* Stands for the subtrees of those children of a state that are not shown. */
typedef struct {
  BwState parent;
  guint32 n_states;
  guint32 n_samples;
  BwBox box;
} BwSummary;

/* A part of a large tree, laid out by itself. It never changes: opening makes another. */
struct BwFolding {
  const BwFilm *film; /* borrowed, as is the traffic */
  const BwTraffic *traffic;
  GArray *states;       /* those that are shown, in order */
  GArray *summaries;    /* of BwSummary, from top to bottom */
  BwTreeLayout *layout; /* with spots for these states only */
};

BwFolding *bw_folding_new(const BwFilm *film, const BwTraffic *traffic);
BwFolding *bw_folding_open(const BwFolding *self, BwState state);
BwFolding *bw_folding_close(const BwFolding *self, BwState state);
BwFolding *bw_folding_open_path(const BwFolding *self, BwState state);
gboolean bw_folding_shows(const BwFolding *self, BwState state);
BwFolding *bw_folding_ref(BwFolding *self);
void bw_folding_unref(BwFolding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwFolding, bw_folding_unref)
