#pragma once

#include "diagram/scene/bw-scene.h"

/* Records scenes over time, and writes them as one SVG that plays without script. */
typedef struct BwReel BwReel;

BwReel *bw_reel_new(void);
void bw_reel_free(BwReel *self);

void bw_reel_record(BwReel *self, double seconds, const BwScene *scene);
GBytes *bw_reel_write_svg(const BwReel *self, const char *title, const char *description,
                          BwTheme theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwReel, bw_reel_free)
