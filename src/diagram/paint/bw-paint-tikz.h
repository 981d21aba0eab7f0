#pragma once

#include "diagram/scene/bw-scene.h"

GBytes *bw_paint_tikz(const BwScene *scene, BwBox frame, BwTheme theme, GError **error);
