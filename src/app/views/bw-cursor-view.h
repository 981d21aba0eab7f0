#pragma once

#include "app/views/bw-scene-view.h"
#include "diagram/scene/bw-cursor.h"

#define BW_TYPE_CURSOR_VIEW (bw_cursor_view_get_type())
G_DECLARE_DERIVABLE_TYPE(BwCursorView, bw_cursor_view, BW, CURSOR_VIEW, BwSceneView)

struct _BwCursorViewClass {
  BwSceneViewClass parent_class;

  /* These are called only while there is a scene. */
  void (*move)(BwCursorView *self, BwMove move);
  /* For Enter; may be NULL. */
  void (*activate)(BwCursorView *self);
  /* Returns what a screen reader is to say, and sets @place if the cursor is on something. */
  char *(*describe)(BwCursorView *self, BwBox *place);
};
