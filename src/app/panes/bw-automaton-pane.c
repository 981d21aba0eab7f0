/* The canvas and its player or, where there is no result, the reason. */
#include "app/panes/bw-automaton-pane.h"

#include "app/views/bw-canvas.h"
#include "app/views/bw-player-bar.h"

struct _BwAutomatonPane {
  BwPane parent_instance;
  GtkStack *stack;
  BwCanvas *canvas;
  GtkLabel *failure;
};

G_DEFINE_FINAL_TYPE(BwAutomatonPane, bw_automaton_pane, BW_TYPE_PANE)

void
bw_automaton_pane_zoom(BwAutomatonPane *self, double factor)
{
  bw_canvas_zoom(self->canvas, factor);
}

void
bw_automaton_pane_fit(BwAutomatonPane *self)
{
  bw_canvas_fit(self->canvas);
}

void
bw_automaton_pane_reset_view(BwAutomatonPane *self)
{
  bw_canvas_reset_view(self->canvas);
}

/* The pages are named after the statuses. */
static void
show_status(BwAutomatonPane *self)
{
  const GEnumValue *status = g_enum_get_value(
      g_type_class_peek(BW_TYPE_STATUS), (int)bw_session_get_status(bw_pane_get_session(self)));

  gtk_stack_set_visible_child_name(self->stack, status->value_nick);
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwAutomatonPane *self = BW_AUTOMATON_PANE(pane);

  g_object_bind_property(session, "error", self->failure, "label", G_BINDING_DEFAULT);
  bw_connect(session, "notify::status", G_CALLBACK(show_status), self);
  show_status(self);
}

static void
bw_automaton_pane_class_init(BwAutomatonPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  g_type_ensure(BW_TYPE_CANVAS);
  g_type_ensure(BW_TYPE_PLAYER_BAR);
  bw_pane_class_set_template(klass, "automaton-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, stack);
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, canvas);
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, failure);
}

static void
bw_automaton_pane_init(BwAutomatonPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
