#pragma once

#include "app/views/bw-canvas.h"
#include "diagram/figures/bw-overview.h"

typedef enum {
  BW_FRAMING_LEGIBLE, /* all of the picture, or its root if all would be too small to read */
  BW_FRAMING_WHOLE,
  BW_FRAMING_MANUAL,
} BwFraming;

struct _BwCanvas {
  BwCursorView parent_instance;

  BwFraming framing;
  BwCamera manual;
  BwCamera shown;       /* as last drawn */
  BwScene *shown_scene; /* likewise, without glows */
  AdwAnimation *glide;  /* from the following to what is to be shown now */
  BwCamera glide_camera;
  BwScene *glide_scene; /* NULL if only the camera glides */

  BwState cursor; /* in an automaton other than the tree */
  BwPoint pointer;
  BwCamera gesture_start;
  BwPoint drag_start;
  gboolean drags_overview;

  gboolean is_fitted; /* the camera takes in the whole picture by itself */
  gboolean has_overview;
  BwOverview overview;
  GdkTexture *overview_image; /* NULL once it is out of date */
};

void bw_canvas_look_through(BwCanvas *self, BwCamera camera);
BwCamera bw_canvas_zoom_camera(BwCanvas *self, BwCamera camera, double factor, BwPoint pivot);
void bw_canvas_add_gestures(BwCanvas *self);
void bw_canvas_class_add_cursor(BwCursorViewClass *klass);
BwCamera bw_canvas_centre_on(BwCanvas *self, BwPoint centre, double scale);

void bw_canvas_snapshot_overview(BwCanvas *self, GtkSnapshot *snapshot, const BwFilm *film,
                                 double time);
void bw_canvas_forget_overview(BwCanvas *self);
gboolean bw_canvas_has_overview_at(const BwCanvas *self, BwPoint pixel);
void bw_canvas_follow_overview(BwCanvas *self, BwPoint pixel);
