/* The expression, as large as fits on one line. One that is too long for that is wrapped. */
#include "app/views/bw-formula-view.h"

#include <math.h>

#define LARGEST_SIZE 30.0
#define SMALLEST_SIZE 18.0

struct _BwFormulaView {
  BwSceneView parent_instance;
};

G_DEFINE_FINAL_TYPE(BwFormulaView, bw_formula_view, BW_TYPE_SCENE_VIEW)

static const BwExcerpt *
get_excerpt(gpointer self)
{
  return bw_session_get_excerpt(bw_pane_get_session(self));
}

static BwScene *
typeset(gpointer self, const BwResult *result, int pixels)
{
  const double width = pixels / bw_scene_view_get_magnification(self);
  const BwExcerpt *excerpt = get_excerpt(self);
  const double fitting =
      floor(width / (bw_font_measure((BwFont){BW_FACE_LETTERS, 1}, excerpt->text) + 1));

  return bw_film_draw_formula(result->film, excerpt, CLAMP(fitting, SMALLEST_SIZE, LARGEST_SIZE),
                              width);
}

static BwScene *
draw(BwSceneView *view, const BwResult *result, BwCamera *camera)
{
  return typeset(view, result, gtk_widget_get_width(GTK_WIDGET(view)));
}

static GtkSizeRequestMode
get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int width, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  const BwResult *result = bw_pane_get_result(widget);
  g_autoptr(BwScene) scene = orientation == GTK_ORIENTATION_VERTICAL && width > 0 && result != NULL
                                 ? typeset(widget, result, width)
                                 : NULL;

  *minimum = *natural =
      scene != NULL
          ? (int)ceil(bw_scene_get_bounds(scene).bottom * bw_scene_view_get_magnification(widget)) +
                2
          : 0;
}

static void
show_expression(BwFormulaView *self)
{
  const BwResult *result = bw_pane_get_result(self);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 result != NULL ? get_excerpt(self)->text : "", -1);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void
attach(BwPane *self, BwSession *session)
{
  BW_PANE_CLASS(bw_formula_view_parent_class)->attach(self, session);
  bw_connect(session, "notify::result", G_CALLBACK(show_expression), self);
  bw_connect(session, "notify::expression", G_CALLBACK(show_expression), self);
}

static void
bw_formula_view_class_init(BwFormulaViewClass *klass)
{
  GTK_WIDGET_CLASS(klass)->get_request_mode = get_request_mode;
  GTK_WIDGET_CLASS(klass)->measure = measure;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_SCENE_VIEW_CLASS(klass)->draw = draw;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
bw_formula_view_init(BwFormulaView *self)
{
}
