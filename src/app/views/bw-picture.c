/* A scene that belongs to no session, in the middle of its room. It shrinks to fit for as long as
 * it can be read, and then asks for more room, which a scrolled window can give. */
#include "app/views/bw-picture.h"

#include "app/views/bw-colours.h"
#include "diagram/paint/bw-paint-cairo.h"

#define MARGIN 12.0
#define LEAST_SCALE 0.6
#define MOST_SCALE 1.3

struct _BwPicture {
  GtkDrawingArea parent_instance;
  const BwScene *scene;
  BwBox bounds;
};

G_DEFINE_FINAL_TYPE(BwPicture, bw_picture, GTK_TYPE_DRAWING_AREA)

static BwPoint
get_size(const BwPicture *self)
{
  return (BwPoint){self->bounds.right - self->bounds.left + 2 * MARGIN,
                   self->bounds.bottom - self->bounds.top + 2 * MARGIN};
}

/**
 * bw_picture_set_scene:
 * @scene: (nullable) (transfer none): must last for as long as it is shown
 */
void
bw_picture_set_scene(BwPicture *self, const BwScene *scene)
{
  self->scene = scene;
  self->bounds = scene != NULL ? bw_scene_get_bounds(scene) : (BwBox){0};
  gtk_widget_set_size_request(GTK_WIDGET(self), (int)(get_size(self).x * LEAST_SCALE),
                              (int)(get_size(self).y * LEAST_SCALE));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BwPicture *self = BW_PICTURE(area);
  const BwPoint size = get_size(self);
  const double fitting = MIN(width / size.x, height / size.y);
  const double scale = MIN(fitting, MOST_SCALE);

  if (self->scene == NULL)
    return;
  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -(self->bounds.left + self->bounds.right) / 2,
                  -(self->bounds.top + self->bounds.bottom) / 2);
  bw_paint_cairo(cr, self->scene, bw_get_theme());
}

static void
bw_picture_class_init(BwPictureClass *klass)
{
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bw_picture_init(BwPicture *self)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
