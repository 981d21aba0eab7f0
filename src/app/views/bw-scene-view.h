#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_SCENE_VIEW (bw_scene_view_get_type())
G_DECLARE_DERIVABLE_TYPE(BwSceneView, bw_scene_view, BW, SCENE_VIEW, BwPane)

/* The point of a scene that is in the widget's top left corner, and the pixels of a unit. */
typedef struct {
  BwPoint origin;
  double scale;
} BwCamera;

struct _BwSceneViewClass {
  BwPaneClass parent_class;

  /* Returns what is to be seen now, or NULL. It may move the camera, which starts at the origin. */
  BwScene *(*draw)(BwSceneView *self, const BwResult *result, BwCamera *camera);
  /* Selects what was clicked, unless a subclass does otherwise. */
  void (*click)(BwSceneView *self, BwSubject subject);
};

BwView bw_scene_view_look(gpointer view, BwCamera camera);
double bw_scene_view_get_magnification(gpointer view);
const BwScene *bw_scene_view_get_scene(gpointer view);
BwCamera bw_scene_view_get_camera(gpointer view);
