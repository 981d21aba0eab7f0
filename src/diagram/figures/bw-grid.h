#pragma once

#include "diagram/figures/bw-film.h"
#include "diagram/scene/bw-cursor.h"

/* The samples as rows of left-aligned blocks, under column numbers and beside row numbers. */
typedef struct BwGrid BwGrid;

BwGrid *bw_grid_new(const BwFilm *film);
BwGrid *bw_grid_new_grouped(const BwGrid *whole, const BwTraffic *traffic);
void bw_grid_free(BwGrid *self);

BwBox bw_grid_get_bounds(const BwGrid *self);
BwBox bw_grid_get_cell(const BwGrid *self, guint row, guint block);
BwPoint bw_grid_get_headings_size(const BwGrid *self);
BwScene *bw_grid_draw(const BwGrid *self, BwBox view);

/* A grid with a row has a nearest cell for any, and the other two take only such a cell. */
BwCell bw_grid_settle(const BwGrid *self, BwCell cell);
BwSubject bw_grid_get_subject(const BwGrid *self, BwCell cell);
char *bw_grid_describe(const BwGrid *self, BwCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwGrid, bw_grid_free)
