/* Presenting: the three results fill the screen, enlarged, and the arrow keys step. */
#include "app/bw-window-private.h"

#include "app/views/bw-named.h"

#define LEAST_HEIGHT_FOR_HEADERS 800

static gboolean
is_screen_short(BwWindow *self)
{
  GdkRectangle screen;

  gdk_monitor_get_geometry(
      gdk_display_get_monitor_at_surface(gtk_widget_get_display(GTK_WIDGET(self)),
                                         gtk_native_get_surface(GTK_NATIVE(self))),
      &screen);
  return screen.height < LEAST_HEIGHT_FOR_HEADERS;
}

/* Only once the text is small again, or they would widen the window for good. */
static void
show_side_parts(BwWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func(clock, show_side_parts, self);
  gtk_widget_set_visible(self->header, !self->presenting);
  gtk_widget_set_visible(GTK_WIDGET(self->input_pane), !self->presenting);
  bw_show_named(GTK_WIDGET(self), "pane-header", !self->presenting || !is_screen_short(self));
  if (self->queries_page != NULL)
    bw_queries_page_set_presenting(self->queries_page, self->presenting);
}

static void
set_presenting(GSimpleAction *action, GVariant *state, gpointer data)
{
  BwWindow *self = data;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(data);

  self->presenting = g_variant_get_boolean(state);
  g_simple_action_set_state(action, state);
  g_object_set(self, "fullscreened", self->presenting, NULL);
  bw_set_css_class(self, "presenting", self->presenting);
  gtk_widget_set_visible(self->slide_heading, self->presenting);
  if (self->presenting)
    show_side_parts(self, clock);
  else
    bw_connect(clock, "after-paint", G_CALLBACK(show_side_parts), self);
  gtk_root_set_focus(GTK_ROOT(self), NULL);
  bw_automaton_pane_reset_view(self->automaton_pane);
}

/* A clicker sends the page keys. They, Space, left and right give words where there is a target. */
static gboolean
on_key(BwWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  const gboolean is_typing = GTK_IS_EDITABLE(gtk_root_get_focus(GTK_ROOT(self)));
  const gboolean is_vertical = key == GDK_KEY_Up || key == GDK_KEY_Down;
  const gboolean forward = key == GDK_KEY_Down || key == GDK_KEY_Page_Down ||
                           ((key == GDK_KEY_Right || key == GDK_KEY_space) && !is_typing);
  const gboolean back =
      key == GDK_KEY_Up || key == GDK_KEY_Page_Up || (key == GDK_KEY_Left && !is_typing);

  if (!self->presenting || (modifiers & gtk_accelerator_get_default_mod_mask()) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    g_action_group_activate_action(G_ACTION_GROUP(self), "presenting", NULL);
  else if (!forward && !back)
    return GDK_EVENT_PROPAGATE;
  else if (bw_session_get_source(self->session) == BW_SOURCE_TARGET && !is_vertical &&
           !bw_window_shows_queries(self))
    bw_feeder_step(bw_session_get_feeder(self->session), forward ? +1 : -1);
  else
    bw_player_step(bw_window_get_player(self), forward ? +1 : -1);
  return GDK_EVENT_STOP;
}

void
bw_window_allow_presenting(BwWindow *self)
{
  static const GActionEntry action = {"presenting", .state = "false",
                                      .change_state = set_presenting};
  GtkEventController *keys = gtk_event_controller_key_new();

  g_action_map_add_action_entries(G_ACTION_MAP(self), &action, 1, self);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  bw_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
