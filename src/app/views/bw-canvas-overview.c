/* The map in the canvas's corner, for a picture that does not fit. It is drawn once for each
 * picture and size; a frame only adds the mark. Pressing or dragging on it moves the view. */
#include "app/views/bw-canvas-private.h"

#include "app/views/bw-colours.h"
#include "diagram/paint/bw-paint-cairo.h"

#include <math.h>

#define OUTER_MARGIN 8.0
#define LARGEST_SCALE 0.2 /* above it there would be labels */

void
bw_canvas_forget_overview(BwCanvas *self)
{
  g_clear_object(&self->overview_image);
}

static BwBox
get_paper(const BwCanvas *self)
{
  return bw_box_grow(self->overview.frame, OUTER_MARGIN);
}

/* As pixels, since a renderer would replay a recording in every frame. */
static GdkTexture *
paint_map(BwCanvas *self, const BwFilm *film, double time)
{
  const BwBox paper = get_paper(self);
  const int factor = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  const int width = factor * (int)bw_box_get_width(paper);
  const int height = factor * (int)bw_box_get_height(paper);
  const int stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, width);
  guchar *pixels = g_malloc0_n((gsize)height, (gsize)stride);
  g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, (gsize)height * (gsize)stride);
  g_autoptr(BwScene) picture = bw_film_draw(
      film, time,
      (BwView){BW_WHOLE_PLANE, MIN(bw_overview_get_scale(&self->overview), LARGEST_SCALE)});
  g_autoptr(BwScene) map = bw_overview_draw(&self->overview, picture);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, factor, factor);
  cairo_translate(cr, -paper.left, -paper.top);
  bw_paint_cairo(cr, map, bw_get_theme());
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, (gsize)stride);
}

static gboolean
is_same_box(BwBox a, BwBox b)
{
  return fabs(a.left - b.left) + fabs(a.top - b.top) + fabs(a.right - b.right) +
             fabs(a.bottom - b.bottom) <
         0.01;
}

/**
 * bw_canvas_snapshot_overview:
 * @film: (nullable): what the canvas shows
 * @time: when the picture that the player is at, or is heading for, is complete
 */
void
bw_canvas_snapshot_overview(BwCanvas *self, GtkSnapshot *snapshot, const BwFilm *film, double time)
{
  const BwOverview before = self->overview;
  const BwBox view = bw_scene_view_look(self, self->shown).box;
  const BwPoint size = {gtk_widget_get_width(GTK_WIDGET(self)),
                        gtk_widget_get_height(GTK_WIDGET(self))};

  self->has_overview =
      film != NULL && !self->is_fitted &&
      bw_overview_place(&self->overview, bw_film_get_bounds(film, time), view, size);
  if (!is_same_box(before.bounds, self->overview.bounds) ||
      !is_same_box(before.frame, self->overview.frame))
    bw_canvas_forget_overview(self);
  if (!self->has_overview)
    return;
  if (self->overview_image == NULL)
    self->overview_image = paint_map(self, film, time);

  const BwBox paper = get_paper(self);
  const graphene_rect_t area =
      GRAPHENE_RECT_INIT((float)paper.left, (float)paper.top, (float)bw_box_get_width(paper),
                         (float)bw_box_get_height(paper));
  g_autoptr(BwScene) mark = bw_overview_draw_view(&self->overview, view);

  gtk_snapshot_append_texture(snapshot, self->overview_image, &area);

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &area);

  bw_paint_cairo(cr, mark, bw_get_theme());
  cairo_destroy(cr);
}

gboolean
bw_canvas_has_overview_at(const BwCanvas *self, BwPoint pixel)
{
  return self->has_overview && bw_boxes_touch(get_paper(self), bw_box_around(pixel, 0, 0));
}

/* Centres the view on what is at @pixel of the map. */
void
bw_canvas_follow_overview(BwCanvas *self, BwPoint pixel)
{
  bw_canvas_look_through(self, bw_canvas_centre_on(self, bw_overview_locate(&self->overview, pixel),
                                                   self->shown.scale));
}
