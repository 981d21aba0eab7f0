#pragma once

#include "diagram/scene/bw-scene.h"

#include <gtk/gtk.h>

#define BW_TYPE_PICTURE (bw_picture_get_type())
G_DECLARE_FINAL_TYPE(BwPicture, bw_picture, BW, PICTURE, GtkDrawingArea)

void bw_picture_set_scene(BwPicture *self, const BwScene *scene);
