#pragma once

#include "diagram/scene/bw-scene.h"

#include <cairo.h>

void bw_paint_cairo(cairo_t *cr, const BwScene *scene, BwTheme theme);
