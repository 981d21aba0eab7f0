/**
 * BwCursorView:
 *
 * A scene with a cursor for the keyboard. The arrow keys move it, a ring shows it, and what it is
 * on is the view's accessible description.
 */
#include "app/views/bw-cursor-view.h"

#include "app/views/bw-colours.h"

#define RING_WIDTH 2.5F
#define RING_GAP 5.0
#define RING_RADIUS 10.0F

typedef struct {
  gboolean shows_ring; /* a click brings the focus, but no ring */
  char *description;
} BwCursorViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BwCursorView, bw_cursor_view, BW_TYPE_SCENE_VIEW)

static void
show_ring(BwCursorView *self, gboolean shown)
{
  BwCursorViewPrivate *priv = bw_cursor_view_get_instance_private(self);

  if (shown || priv->shows_ring)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  priv->shows_ring = shown;
}

/* Round @place if that is in view, and else round the whole view. */
static void
append_ring(GtkWidget *widget, GtkSnapshot *snapshot, BwBox place)
{
  const BwCamera camera = bw_scene_view_get_camera(widget);
  const BwBox view = bw_scene_view_look(widget, camera).box;
  const BwBox box = bw_boxes_touch(place, view)
                        ? bw_box_intersect(bw_box_grow(place, RING_GAP / camera.scale), view)
                        : view;
  const GdkRGBA ink = bw_get_rgba(BW_INK_TEXT);
  GskRoundedRect ring;

  gsk_rounded_rect_init_from_rect(
      &ring,
      &GRAPHENE_RECT_INIT((float)((box.left - camera.origin.x) * camera.scale),
                          (float)((box.top - camera.origin.y) * camera.scale),
                          (float)(bw_box_get_width(box) * camera.scale),
                          (float)(bw_box_get_height(box) * camera.scale)),
      RING_RADIUS);
  gtk_snapshot_append_border(snapshot, &ring,
                             (const float[]){RING_WIDTH, RING_WIDTH, RING_WIDTH, RING_WIDTH},
                             (const GdkRGBA[]){ink, ink, ink, ink});
}

/* The description is renewed with the picture, so that the two never differ. */
static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  BwCursorView *self = BW_CURSOR_VIEW(widget);
  BwCursorViewPrivate *priv = bw_cursor_view_get_instance_private(self);
  BwBox place = BW_NO_BOX;

  GTK_WIDGET_CLASS(bw_cursor_view_parent_class)->snapshot(widget, snapshot);

  g_autofree char *description = bw_scene_view_get_scene(self) != NULL
                                     ? BW_CURSOR_VIEW_GET_CLASS(self)->describe(self, &place)
                                     : g_strdup("");

  if (g_strcmp0(description, priv->description) != 0) {
    g_free(priv->description);
    priv->description = g_steal_pointer(&description);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   priv->description, -1);
  }
  if (priv->shows_ring)
    append_ring(widget, snapshot, place);
}

static gboolean
on_key(BwCursorView *self, guint key, guint code, GdkModifierType modifiers)
{
  static const guint arrows[][2] = {[BW_MOVE_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left},
                                    [BW_MOVE_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right},
                                    [BW_MOVE_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up},
                                    [BW_MOVE_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down}};
  const BwCursorViewClass *klass = BW_CURSOR_VIEW_GET_CLASS(self);
  const gboolean has_scene = bw_scene_view_get_scene(self) != NULL;

  if ((modifiers & gtk_accelerator_get_default_mod_mask()) != 0)
    return GDK_EVENT_PROPAGATE;
  for (guint move = 0; move < G_N_ELEMENTS(arrows); move++) {
    if (key == arrows[move][0] || key == arrows[move][1]) {
      if (has_scene)
        klass->move(self, move);
      show_ring(self, TRUE);
      return GDK_EVENT_STOP;
    }
  }
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || klass->activate == NULL || !has_scene)
    return GDK_EVENT_PROPAGATE;
  klass->activate(self);
  show_ring(self, TRUE);
  return GDK_EVENT_STOP;
}

/* Called when the keyboard, and not the pointer, brings the focus. */
static gboolean
focus(GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean is_taken = GTK_WIDGET_CLASS(bw_cursor_view_parent_class)->focus(widget, direction);

  show_ring(BW_CURSOR_VIEW(widget), is_taken);
  return is_taken;
}

static void
on_focus_changed(BwCursorView *self)
{
  if (!gtk_widget_has_focus(GTK_WIDGET(self)))
    show_ring(self, FALSE);
}

static void
finalize(GObject *object)
{
  BwCursorViewPrivate *priv = bw_cursor_view_get_instance_private(BW_CURSOR_VIEW(object));

  g_free(priv->description);
  G_OBJECT_CLASS(bw_cursor_view_parent_class)->finalize(object);
}

static void
bw_cursor_view_class_init(BwCursorViewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  GTK_WIDGET_CLASS(klass)->focus = focus;
}

static void
bw_cursor_view_init(BwCursorView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  bw_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(on_focus_changed), NULL);
}
