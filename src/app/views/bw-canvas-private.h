#pragma once

#include "app/views/bw-canvas.h"

typedef enum {
  BW_FRAMING_LEGIBLE, /* all of the picture, or its root if all would be too small to read */
  BW_FRAMING_WHOLE,
  BW_FRAMING_MANUAL,
} BwFraming;

struct _BwCanvas {
  BwSceneView parent_instance;

  BwFraming framing;
  BwCamera manual;
  BwCamera shown;       /* as last drawn */
  BwScene *shown_scene; /* likewise, without glows */
  AdwAnimation *glide;  /* from the following to what is to be shown now */
  BwCamera glide_camera;
  BwScene *glide_scene; /* NULL if only the camera glides */

  BwPoint pointer;
  BwCamera gesture_start;
};

void bw_canvas_look_through(BwCanvas *self, BwCamera camera);
BwCamera bw_canvas_zoom_camera(BwCanvas *self, BwCamera camera, double factor, BwPoint pivot);
void bw_canvas_add_gestures(BwCanvas *self);
