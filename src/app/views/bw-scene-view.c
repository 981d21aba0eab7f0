/**
 * BwSceneView:
 *
 * A pane that paints a scene, lights up the focus in it, and moves the focus to what the user
 * points at or clicks.
 */
#include "app/views/bw-scene-view.h"

#include "app/views/bw-colours.h"
#include "diagram/paint/bw-paint-cairo.h"
#include "diagram/scene/bw-scene-focus.h"

#include <math.h>

#define PICKING_PIXELS 6.0
#define USUAL_FONT_PIXELS (11 * 96 / 72.0)

typedef struct {
  BwScene *scene; /* as last painted; NULL once it is out of date */
  BwCamera camera;
} BwSceneViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BwSceneView, bw_scene_view, BW_TYPE_PANE)

/**
 * bw_scene_view_look:
 * @view: (type BwSceneView): a view
 *
 * Returns: what it sees through @camera
 */
BwView
bw_scene_view_look(gpointer view, BwCamera camera)
{
  return (BwView){{camera.origin.x, camera.origin.y,
                   camera.origin.x + gtk_widget_get_width(view) / camera.scale,
                   camera.origin.y + gtk_widget_get_height(view) / camera.scale},
                  camera.scale};
}

/**
 * bw_scene_view_get_magnification:
 * @view: (type BwSceneView): a view
 *
 * Returns: the pixels of a unit: pictures grow with the text, for a projector or weak eyes
 */
double
bw_scene_view_get_magnification(gpointer view)
{
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(view));

  return MAX(1,
             round(20 * pango_font_description_get_size(font) / (PANGO_SCALE * USUAL_FONT_PIXELS)) /
                 20);
}

/**
 * bw_scene_view_get_scene: (skip)
 *
 * Returns: (nullable): what was last painted, unless that is out of date
 */
const BwScene *
bw_scene_view_get_scene(gpointer view)
{
  return ((const BwSceneViewPrivate *)bw_scene_view_get_instance_private(view))->scene;
}

/**
 * bw_scene_view_get_camera: (skip)
 *
 * Returns: the camera through which that was painted
 */
BwCamera
bw_scene_view_get_camera(gpointer view)
{
  return ((const BwSceneViewPrivate *)bw_scene_view_get_instance_private(view))->camera;
}

static void
forget_scene(BwSceneView *self)
{
  BwSceneViewPrivate *priv = bw_scene_view_get_instance_private(self);

  g_clear_pointer(&priv->scene, bw_scene_free);
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  BwSceneView *self = BW_SCENE_VIEW(widget);
  BwSceneViewPrivate *priv = bw_scene_view_get_instance_private(self);
  const BwResult *result = bw_pane_get_result(self);

  forget_scene(self);
  priv->camera = (BwCamera){{0, 0}, bw_scene_view_get_magnification(self)};
  if (result != NULL || bw_pane_get_query_film(self) != NULL)
    priv->scene = BW_SCENE_VIEW_GET_CLASS(self)->draw(self, result, &priv->camera);
  if (priv->scene == NULL)
    return;
  if (result != NULL)
    bw_film_highlight(result->film, priv->scene, bw_focus_get_subject(bw_pane_get_focus(self)),
                      BW_INK_HIGHLIGHT);

  const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                    (float)gtk_widget_get_height(widget));
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);

  cairo_rectangle(cr, 0, 0, bounds.size.width, bounds.size.height);
  cairo_clip(cr);
  cairo_scale(cr, priv->camera.scale, priv->camera.scale);
  cairo_translate(cr, -priv->camera.origin.x, -priv->camera.origin.y);
  bw_paint_cairo(cr, priv->scene, bw_get_theme());
  cairo_destroy(cr);
}

static BwSubject
pick(BwSceneView *self, double x, double y)
{
  const BwSceneViewPrivate *priv = bw_scene_view_get_instance_private(self);
  const BwCamera camera = priv->camera;

  if (priv->scene == NULL || bw_pane_get_result(self) == NULL)
    return BW_NO_SUBJECT;
  return bw_scene_pick(
      priv->scene,
      (BwPoint){camera.origin.x + x / camera.scale, camera.origin.y + y / camera.scale},
      PICKING_PIXELS / camera.scale);
}

static void
on_motion(BwSceneView *self, double x, double y)
{
  if (bw_pointer_has_moved(GTK_WIDGET(self), x, y))
    bw_focus_point_at(bw_pane_get_focus(self), pick(self, x, y));
}

static gboolean
query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const BwSubject subject = pick(BW_SCENE_VIEW(widget), x, y);

  if (subject.kind != BW_SUBJECT_PART)
    return GTK_WIDGET_CLASS(bw_scene_view_parent_class)
        ->query_tooltip(widget, x, y, by_keyboard, tooltip);

  g_autofree char *evidence =
      bw_part_map_explain(bw_pane_get_result(widget)->film->parts, subject.block);

  gtk_tooltip_set_text(tooltip, evidence);
  return *evidence != '\0';
}

static void
on_leave(BwSceneView *self)
{
  bw_focus_point_at(bw_pane_get_focus(self), BW_NO_SUBJECT);
}

static void
on_click(BwSceneView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  BW_SCENE_VIEW_GET_CLASS(self)->click(self, pick(self, x, y));
}

static void
click(BwSceneView *self, BwSubject subject)
{
  bw_focus_select(bw_pane_get_focus(self), subject);
}

static void
show_focus(BwPane *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
attach(BwPane *self, BwSession *session)
{
  /* Its subjects would name states of a tree that is gone. */
  bw_connect(session, "notify::result", G_CALLBACK(forget_scene), self);
  if (bw_pane_get_queries(self) != NULL)
    bw_connect(bw_pane_get_queries(self), "changed", G_CALLBACK(forget_scene), self);
}

static void
finalize(GObject *object)
{
  forget_scene(BW_SCENE_VIEW(object));
  G_OBJECT_CLASS(bw_scene_view_parent_class)->finalize(object);
}

static void
bw_scene_view_class_init(BwSceneViewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  GTK_WIDGET_CLASS(klass)->query_tooltip = query_tooltip;
  klass->click = click;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_focus = show_focus;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bw_scene_view_init(BwSceneView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkGesture *clicks = gtk_gesture_click_new();

  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  bw_connect(motion, "motion", G_CALLBACK(on_motion), self);
  bw_connect(motion, "leave", G_CALLBACK(on_leave), self);
  bw_connect(clicks, "released", G_CALLBACK(on_click), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(clicks));
}
