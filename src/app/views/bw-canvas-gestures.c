/* Dragging and scrolling pan the canvas; pinching, and scrolling with Control, zoom it. */
#include "app/views/bw-canvas-private.h"

#include <math.h>

#define DRAG_THRESHOLD 4.0
#define WHEEL_PIXELS 48.0
#define ZOOM_PER_PIXEL 1.004

static BwCamera
pan(BwCamera camera, double dx, double dy)
{
  return (BwCamera){{camera.origin.x + dx / camera.scale, camera.origin.y + dy / camera.scale},
                    camera.scale};
}

static void
on_begin(BwCanvas *self)
{
  self->gesture_start = self->shown;
}

static void
on_drag_begin(BwCanvas *self, double x, double y, GtkGesture *gesture)
{
  on_begin(self);
  self->drags_overview = bw_canvas_has_overview_at(self, (BwPoint){x, y});
  self->drag_start = (BwPoint){x, y};
  if (self->drags_overview) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    bw_canvas_follow_overview(self, self->drag_start);
  }
}

static void
on_drag(BwCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture));

  if (self->drags_overview) {
    bw_canvas_follow_overview(self, (BwPoint){self->drag_start.x + dx, self->drag_start.y + dy});
    return;
  }
  if (hypot(dx, dy) < DRAG_THRESHOLD &&
      gtk_gesture_get_sequence_state(gesture, sequence) != GTK_EVENT_SEQUENCE_CLAIMED)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
  bw_canvas_look_through(self, pan(self->gesture_start, -dx, -dy));
}

static void
on_drag_end(BwCanvas *self)
{
  gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
}

static void
on_pinch(BwCanvas *self, double factor, GtkGesture *gesture)
{
  BwPoint pivot = self->pointer;

  gtk_gesture_get_bounding_box_center(gesture, &pivot.x, &pivot.y);
  bw_canvas_look_through(self, bw_canvas_zoom_camera(self, self->gesture_start, factor, pivot));
}

static gboolean
on_scroll(BwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const GdkModifierType keys =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  const double unit =
      gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;

  if (keys & GDK_CONTROL_MASK)
    bw_canvas_look_through(
        self,
        bw_canvas_zoom_camera(self, self->shown, pow(ZOOM_PER_PIXEL, -dy * unit), self->pointer));
  else if (keys & GDK_SHIFT_MASK)
    bw_canvas_look_through(self, pan(self->shown, dy * unit, dx * unit));
  else
    bw_canvas_look_through(self, pan(self->shown, dx * unit, dy * unit));
  return GDK_EVENT_STOP;
}

static void
on_motion(BwCanvas *self, double x, double y)
{
  self->pointer = (BwPoint){x, y};
}

void
bw_canvas_add_gestures(BwCanvas *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new());
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new();

  bw_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  bw_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
  bw_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  bw_connect(pinch, "begin", G_CALLBACK(on_begin), self);
  bw_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  bw_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
  bw_connect(motion, "motion", G_CALLBACK(on_motion), self);
  gtk_widget_add_controller(GTK_WIDGET(self), drag);
  gtk_widget_add_controller(GTK_WIDGET(self), pinch);
  gtk_widget_add_controller(GTK_WIDGET(self), scroll);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
}
