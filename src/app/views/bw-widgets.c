/* Small things that many widgets do. */
#include "app/views/bw-widgets.h"

#include "diagram/scene/bw-geometry.h"

/**
 * bw_connect:
 * @handler: (scope notified): takes @receiver first, and is disconnected when that goes
 */
void
bw_connect(gpointer source, const char *signal, GCallback handler, gpointer receiver)
{
  g_signal_connect_object(source, signal, handler, receiver, G_CONNECT_SWAPPED);
}

/* GTK also reports motion when something changes under a pointer at rest, which must not take the
 * focus from what the keyboard selects. */
gboolean
bw_pointer_has_moved(GtkWidget *widget, double x, double y)
{
  static BwPoint last;
  static gconstpointer last_widget;
  const gboolean moved = widget != last_widget || x != last.x || y != last.y;

  last = (BwPoint){x, y};
  last_widget = widget;
  return moved;
}

/**
 * bw_set_css_class:
 * @widget: (type GtkWidget): a widget
 */
void
bw_set_css_class(gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

void
bw_show_playing(GtkButton *button, gboolean playing, const char *name)
{
  gtk_button_set_icon_name(button, playing ? "media-playback-pause-symbolic"
                                           : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* As one edit, which the user can undo. */
void
bw_replace_text(GtkTextBuffer *buffer, const char *text, int length)
{
  GtkTextIter start, end;

  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_delete(buffer, &start, &end);
  if (length != 0)
    gtk_text_buffer_insert(buffer, &start, text, length);
  gtk_text_buffer_end_user_action(buffer);
}

static gboolean
to_nick(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
  g_value_set_string(
      to,
      g_enum_get_value(g_type_class_peek(G_VALUE_TYPE(from)), g_value_get_enum(from))->value_nick);
  return TRUE;
}

/* Keeps @stack at the page that is named after the value of an enumerated @property. */
void
bw_bind_stack(gpointer object, const char *property, GtkStack *stack)
{
  g_object_bind_property_full(object, property, stack, "visible-child-name", G_BINDING_SYNC_CREATE,
                              to_nick, NULL, NULL, NULL);
}

static void
make_popover(GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model(button) != menu)
    gtk_menu_button_set_menu_model(button, menu);
}

/* The menu's widgets are made when it is first opened, which is much of a window's start. */
void
bw_offer_menu(GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func(button, make_popover, g_object_ref(menu), g_object_unref);
}

static void
show_property(GtkTextBuffer *buffer, GParamSpec *property, GObject *object)
{
  g_autofree char *shown = NULL;
  g_autofree char *text = NULL;

  g_object_get(buffer, "text", &shown, NULL);
  g_object_get(object, property->name, &text, NULL);
  if (g_str_equal(shown, text))
    return;
  /* Or the object would hear of the empty buffer in between. */
  g_object_freeze_notify(G_OBJECT(buffer));
  bw_replace_text(buffer, text, -1);
  g_object_thaw_notify(G_OBJECT(buffer));
}

/* Keeps the two the same. Unlike a binding both ways, this leaves the user's undo history alone. */
void
bw_bind_buffer(gpointer object, const char *property, GtkTextBuffer *buffer)
{
  g_autofree char *signal = g_strconcat("notify::", property, NULL);
  g_autofree char *text = NULL;

  g_object_get(object, property, &text, NULL);
  gtk_text_buffer_set_text(buffer, text, -1);
  g_object_bind_property(buffer, "text", object, property, G_BINDING_DEFAULT);
  bw_connect(object, signal, G_CALLBACK(show_property), buffer);
}
