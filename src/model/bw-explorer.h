#pragma once

#include "diagram/figures/bw-folding.h"
#include "model/bw-result.h"

#define BW_MOST_UNFOLDED_STATES 500U

#define BW_TYPE_EXPLORER (bw_explorer_get_type())
G_DECLARE_FINAL_TYPE(BwExplorer, bw_explorer, BW, EXPLORER, GObject)

BwExplorer *bw_explorer_new(void);
void bw_explorer_set_result(BwExplorer *self, BwResult *result);

const BwFilm *bw_explorer_get_film(const BwExplorer *self);
void bw_explorer_toggle(BwExplorer *self, BwSubject fold);
void bw_explorer_open_path(BwExplorer *self, BwState state);

gboolean bw_explorer_is_grouped(const BwExplorer *self);
const BwGrid *bw_explorer_get_grid(const BwExplorer *self);
guint bw_explorer_count_rows(const BwExplorer *self);
BwSampleGroup bw_explorer_get_row(const BwExplorer *self, guint row);
guint bw_explorer_find_row(const BwExplorer *self, guint sample);
