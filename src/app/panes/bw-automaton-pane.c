/* The canvas and its player or, where there is no result, the reason. */
#include "app/panes/bw-automaton-pane.h"

#include "app/views/bw-player-bar.h"
#include "app/views/bw-progress-view.h"

#include <glib/gi18n-lib.h>

struct _BwAutomatonPane {
  BwPane parent_instance;
  GtkStack *stack;
  BwCanvas *canvas;
  GtkLabel *failure;
  GtkLabel *empty_title;
  GtkLabel *empty_hint;
};

G_DEFINE_FINAL_TYPE(BwAutomatonPane, bw_automaton_pane, BW_TYPE_PANE)

/**
 * bw_automaton_pane_get_canvas:
 *
 * Returns: (transfer none): the view of the film
 */
BwCanvas *
bw_automaton_pane_get_canvas(const BwAutomatonPane *self)
{
  return self->canvas;
}

void
bw_automaton_pane_reset_view(BwAutomatonPane *self)
{
  bw_canvas_reset_view(self->canvas);
}

static void
explain_emptiness(BwAutomatonPane *self)
{
  const BwSession *session = bw_pane_get_session(self);
  const gboolean is_xml = bw_session_get_source(session) == BW_SOURCE_XML;
  const BwElement *element = is_xml ? bw_session_get_element(session) : NULL;

  if (bw_session_is_busy(session))
    return;
  if (element == NULL) {
    gtk_label_set_text(self->empty_title, is_xml ? _("No Documents Yet") : _("No Samples Yet"));
    gtk_label_set_text(
        self->empty_hint,
        is_xml ? _("Drop XML files or a folder here, or pick an example.")
               : _("Type a few words on the left, drop a file here, or pick an example."));
    return;
  }

  g_autofree char *title = g_strdup_printf(_("“%s” Has No Children"), element->name);

  gtk_label_set_text(self->empty_title, title);
  gtk_label_set_text(self->empty_hint,
                     element->kind == BW_CONTENT_EMPTY
                         ? _("It is always empty, so the DTD says EMPTY.")
                         : _("It holds at most text, so the DTD says (#PCDATA)."));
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
  bw_connect(session, "notify::busy", G_CALLBACK(explain_emptiness), self);
  explain_emptiness(self);
  show_status(self);
}

static void
bw_automaton_pane_class_init(BwAutomatonPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  g_type_ensure(BW_TYPE_CANVAS);
  g_type_ensure(BW_TYPE_PLAYER_BAR);
  g_type_ensure(BW_TYPE_PROGRESS_VIEW);
  bw_pane_class_set_template(klass, "automaton-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, stack);
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, canvas);
  gtk_widget_class_bind_template_child_full(widget_class, "figure_button", FALSE, 0);
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, failure);
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, empty_title);
  gtk_widget_class_bind_template_child(widget_class, BwAutomatonPane, empty_hint);
}

static void
bw_automaton_pane_init(BwAutomatonPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
