#pragma once

#include "diagram/scene/bw-scene.h"

BwScene *bw_scene_blend(const BwScene *from, const BwScene *to, double share);
