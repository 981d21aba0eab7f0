#pragma once

#include "diagram/scene/bw-scene.h"

BwSubject bw_scene_pick(const BwScene *self, BwPoint point, double tolerance);
void bw_scene_add_glow(BwScene *self, guint index, BwInk ink);
void bw_scene_highlight(BwScene *self, BwSubject focus, const BwStartTree *tree, BwInk ink);
