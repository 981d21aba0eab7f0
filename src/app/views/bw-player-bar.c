/* The caption and the controls of the player, which it also drives from the frame clock. */
#include "app/views/bw-player-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TURNS_A_PAGE 10
#define SNAPPING_DISTANCE 0.04

struct _BwPlayerBar {
  BwPane parent_instance;
  GtkLabel *caption;
  GtkButton *play_button;
  GtkScale *scale;
  GtkMenuButton *speed_button;
  guint tick_id;
  gint64 last_tick;
  const char *marked_title; /* of the one stage whose title depends on the learner */
};

G_DEFINE_FINAL_TYPE(BwPlayerBar, bw_player_bar, BW_TYPE_PANE)

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BwPlayerBar *self = BW_PLAYER_BAR(widget);
  const gint64 now = gdk_frame_clock_get_frame_time(clock);
  const gint64 elapsed = self->last_tick == 0 ? 0 : now - self->last_tick;

  self->last_tick = now;
  bw_player_advance(bw_pane_get_player(self), (double)elapsed / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

static void
on_moving(BwPlayerBar *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_id);
  self->last_tick = 0;
  self->tick_id = bw_player_is_moving(bw_pane_get_player(self))
                      ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL)
                      : 0;
}

static void
on_playing(BwPlayerBar *self)
{
  const gboolean playing = bw_player_is_playing(bw_pane_get_player(self));

  bw_show_playing(self->play_button, playing, playing ? _("Pause") : _("Play"));
}

static void
on_speed(BwPlayerBar *self)
{
  double speed = 1;

  g_object_get(bw_pane_get_player(self), "speed", &speed, NULL);

  g_autofree char *text = g_strdup_printf("%g×", speed);

  gtk_menu_button_set_label(self->speed_button, text);
}

static void
on_scrubbed(BwPlayerBar *self)
{
  const double time = gtk_range_get_value(GTK_RANGE(self->scale));

  if (time != bw_player_get_time(bw_pane_get_player(self)))
    bw_player_seek(bw_pane_get_player(self), time);
}

/* A click near a mark goes to it. Without animations, a small move would be rounded back to the
 * step that it came from. */
static gboolean
on_nudged(BwPlayerBar *self, GtkScrollType scroll, double time)
{
  const double now = bw_player_get_time(bw_pane_get_player(self));
  gboolean animated = TRUE;

  if (scroll == GTK_SCROLL_JUMP && fabs(time - round(time)) < SNAPPING_DISTANCE) {
    gtk_range_set_value(GTK_RANGE(self->scale), round(time));
    return GDK_EVENT_STOP;
  }
  g_object_get(bw_pane_get_player(self), "animated", &animated, NULL);
  if (animated || time == now ||
      (scroll != GTK_SCROLL_STEP_BACKWARD && scroll != GTK_SCROLL_STEP_FORWARD &&
       scroll != GTK_SCROLL_STEP_UP && scroll != GTK_SCROLL_STEP_DOWN &&
       scroll != GTK_SCROLL_STEP_LEFT && scroll != GTK_SCROLL_STEP_RIGHT))
    return GDK_EVENT_PROPAGATE;
  bw_player_step(bw_pane_get_player(self), time > now ? +1 : -1);
  return GDK_EVENT_STOP;
}

static char *
dup_caption(BwPlayerBar *self, double time)
{
  const BwResult *result = bw_pane_get_result(self);
  const BwQueryFilm *query_film = bw_pane_get_query_film(self);

  if (query_film != NULL)
    return bw_query_film_get_caption(query_film, time);
  return result != NULL ? bw_film_get_caption(result->film, time) : g_strdup("");
}

static void
on_time(BwPlayerBar *self)
{
  const double time = bw_player_get_time(bw_pane_get_player(self));
  g_autofree char *caption = dup_caption(self, time);

  if (!g_str_equal(caption, gtk_label_get_text(self->caption)))
    gtk_label_set_text(self->caption, caption);
  gtk_range_set_value(GTK_RANGE(self->scale), time);
}

static void
mark_stages(BwPlayerBar *self, const BwFilm *film)
{
  if (self->marked_title == bw_film_get_stage_title(film, BW_STAGE_DFA))
    return;
  self->marked_title = bw_film_get_stage_title(film, BW_STAGE_DFA);
  gtk_scale_clear_marks(self->scale);
  for (BwStage stage = 0; stage <= BW_LAST_STAGE; stage++) {
    g_autofree char *markup = g_markup_escape_text(bw_film_get_stage_title(film, stage), -1);

    gtk_scale_add_mark(self->scale, stage, GTK_POS_BOTTOM, markup);
  }
}

/* A mark for each hypothesis. A new range must not be taken for the user's scrubbing. */
static void
mark_rounds(BwPlayerBar *self, const BwQueryFilm *film)
{
  const GArray *turns = film->dialogue->turns;

  gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self->scale)),
                           bw_player_get_time(bw_pane_get_player(self)), 0,
                           bw_query_film_get_last_turn(film), 1, TURNS_A_PAGE, 0);
  gtk_scale_clear_marks(self->scale);
  for (guint i = 0; i < turns->len; i++) {
    if (g_array_index(turns, BwTurn, i).kind == BW_TURN_HYPOTHESIS)
      gtk_scale_add_mark(self->scale, i, GTK_POS_BOTTOM, NULL);
  }
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  const BwQueryFilm *query_film = bw_pane_get_query_film(pane);

  gtk_widget_set_sensitive(GTK_WIDGET(pane), result != NULL || query_film != NULL);
  if (query_film != NULL)
    mark_rounds(BW_PLAYER_BAR(pane), query_film);
  else if (bw_pane_get_queries(pane) == NULL)
    mark_stages(BW_PLAYER_BAR(pane), result != NULL ? result->film : NULL);
  on_time(BW_PLAYER_BAR(pane));
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwPlayerBar *self = BW_PLAYER_BAR(pane);
  BwPlayer *player = bw_pane_get_player(self);

  g_object_bind_property(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", player,
                         "animated", G_BINDING_SYNC_CREATE);
  bw_connect(player, "notify::time", G_CALLBACK(on_time), self);
  bw_connect(player, "notify::moving", G_CALLBACK(on_moving), self);
  bw_connect(player, "notify::playing", G_CALLBACK(on_playing), self);
  bw_connect(player, "notify::speed", G_CALLBACK(on_speed), self);
  bw_connect(self->scale, "value-changed", G_CALLBACK(on_scrubbed), self);
  bw_connect(self->scale, "change-value", G_CALLBACK(on_nudged), self);
  if (bw_pane_get_queries(self) != NULL)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Turn"), -1);
  on_playing(self);
  on_speed(self);
}

static void
bw_player_bar_class_init(BwPlayerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "player-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, BwPlayerBar, caption);
  gtk_widget_class_bind_template_child(widget_class, BwPlayerBar, play_button);
  gtk_widget_class_bind_template_child(widget_class, BwPlayerBar, scale);
  gtk_widget_class_bind_template_child(widget_class, BwPlayerBar, speed_button);
}

static void
bw_player_bar_init(BwPlayerBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_range_set_range(GTK_RANGE(self->scale), 0, BW_LAST_STAGE);
}
