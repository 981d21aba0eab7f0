#pragma once

#include "diagram/scene/bw-scene.h"

/* A small map of a picture. Its axes have scales of their own, or a tall tree would be a sliver. */
typedef struct {
  BwBox bounds; /* of the picture */
  BwBox frame;  /* of the map, in pixels */
} BwOverview;

gboolean bw_overview_place(BwOverview *self, BwBox bounds, BwBox view, BwPoint size);
double bw_overview_get_scale(const BwOverview *self);
BwPoint bw_overview_locate(const BwOverview *self, BwPoint pixel);
BwScene *bw_overview_draw(const BwOverview *self, const BwScene *picture);
BwScene *bw_overview_draw_view(const BwOverview *self, BwBox view);
