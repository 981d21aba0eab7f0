#pragma once

#include "diagram/export/bw-figure.h"
#include "diagram/paint/bw-reel.h"
#include "diagram/plots/bw-plots.h"
#include "formats/bw-printer.h"

/* bw-figure.c */
BwExcerpt *bw_figure_print_csle(const BwFilm *film, gsize max_bytes);
BwScene *bw_figure_draw_stage(const BwFilm *film, BwStage stage);
BwStage bw_figure_get_last_stage(const BwFilm *film);
double bw_figure_get_text_width(BwBox beside);
void bw_figure_add_caption(BwScene *scene, const BwFilm *film, double time, BwBox picture);

/* bw-figure-sheets.c */
BwScene *bw_figure_draw_plot(const BwFilm *film, const BwStudy *study, BwPlot plot);
BwScene *bw_figure_draw_poster(const BwFilm *film, const BwStudy *study);
BwScene *bw_figure_draw_slide(const BwFilm *film, const BwStudy *study);
void bw_figure_add_dfas(const GPtrArray *slides, const GPtrArray *dfas);

/* bw-figure-reels.c */
gboolean bw_figure_record_film(BwReel *reel, const BwFilm *film, GCancellable *cancellable,
                               GError **error);
gboolean bw_figure_record_feeding(BwReel *reel, const BwStudy *study, GCancellable *cancellable,
                                  GError **error);
