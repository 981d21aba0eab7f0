#pragma once

#include "diagram/figures/bw-timeline.h"

#include <glib-object.h>

#define BW_TYPE_PLAYER (bw_player_get_type())
G_DECLARE_FINAL_TYPE(BwPlayer, bw_player, BW, PLAYER, GObject)

BwPlayer *bw_player_new(void);
void bw_player_set_timeline(BwPlayer *self, const BwTimeline *timeline);

double bw_player_get_time(const BwPlayer *self);
gboolean bw_player_is_playing(const BwPlayer *self);
gboolean bw_player_is_moving(const BwPlayer *self);

void bw_player_seek(BwPlayer *self, double time);
void bw_player_set_playing(BwPlayer *self, gboolean playing);
void bw_player_step(BwPlayer *self, int direction);
void bw_player_advance(BwPlayer *self, double seconds);
