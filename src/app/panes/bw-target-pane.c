/* A target language, the controls that give its words, and the hypotheses so far. */
#include "app/panes/bw-target-pane.h"

#include "app/views/bw-history-list.h"
#include "app/views/bw-target-editor.h"

#include <glib/gi18n-lib.h>

struct _BwTargetPane {
  BwPane parent_instance;
  GtkWidget *editor;
  GtkAdjustment *slider; /* reaches as far as the course does */
  GtkAdjustment *count;
  GtkAdjustment *seed;
  GtkButton *play_button;
  GtkLabel *note;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(BwTargetPane, bw_target_pane, BW_TYPE_PANE)

static BwFeeder *
get_feeder(BwTargetPane *self)
{
  return bw_session_get_feeder(bw_pane_get_session(self));
}

static const BwCourse *
get_course(BwTargetPane *self)
{
  const BwResult *result = bw_pane_get_result(self);

  return result != NULL && result->trial != NULL ? result->trial->study->course : NULL;
}

static void
show_count(BwTargetPane *self)
{
  const BwCourse *course = get_course(self);
  const guint n_words = bw_feeder_get_feed(get_feeder(self))->n_words;

  self->showing = TRUE;
  if (course != NULL) {
    const guint available = bw_words_get_count(course->words);

    gtk_adjustment_set_upper(self->slider, available);
    gtk_adjustment_set_upper(
        self->count, course->is_all || course->shortfall != NULL ? available : BW_MOST_WORDS_FED);
  }
  gtk_adjustment_set_value(self->slider, n_words);
  gtk_adjustment_set_value(self->count, n_words);
  self->showing = FALSE;
}

static void
on_count_chosen(BwTargetPane *self, GtkAdjustment *adjustment)
{
  if (!self->showing)
    bw_feeder_give(get_feeder(self), (guint)gtk_adjustment_get_value(adjustment));
}

static void
on_feeding(BwTargetPane *self)
{
  gboolean feeding = FALSE;

  g_object_get(get_feeder(self), "feeding", &feeding, NULL);
  bw_show_playing(self->play_button, feeding,
                  feeding ? _("Stop Giving Words") : _("Give the Words One by One"));
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BwTargetPane *self = BW_TARGET_PANE(pane);
  const BwCourse *course = get_course(self);
  const char *note = NULL;

  if (course != NULL &&
      result->trial->study->comparison->n_given == bw_words_get_count(course->words))
    note = course->is_all ? _("That is all of the target’s words.") : course->shortfall;
  gtk_label_set_text(self->note, note != NULL ? note : "");
  gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
  show_count(self);
}

static gboolean
grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(BW_TARGET_PANE(widget)->editor);
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwTargetPane *self = BW_TARGET_PANE(pane);

  g_object_bind_property(get_feeder(self), "seed", self->seed, "value",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  bw_connect(get_feeder(self), "notify::words", G_CALLBACK(show_count), self);
  bw_connect(get_feeder(self), "notify::feeding", G_CALLBACK(on_feeding), self);
  bw_connect(self->slider, "value-changed", G_CALLBACK(on_count_chosen), self);
  bw_connect(self->count, "value-changed", G_CALLBACK(on_count_chosen), self);
  on_feeding(self);
}

static void
bw_target_pane_class_init(BwTargetPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = grab_focus;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  g_type_ensure(BW_TYPE_TARGET_EDITOR);
  g_type_ensure(BW_TYPE_HISTORY_LIST);
  bw_pane_class_set_template(klass, "target-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwTargetPane, editor);
  gtk_widget_class_bind_template_child(widget_class, BwTargetPane, slider);
  gtk_widget_class_bind_template_child(widget_class, BwTargetPane, count);
  gtk_widget_class_bind_template_child(widget_class, BwTargetPane, seed);
  gtk_widget_class_bind_template_child(widget_class, BwTargetPane, play_button);
  gtk_widget_class_bind_template_child(widget_class, BwTargetPane, note);
}

static void
bw_target_pane_init(BwTargetPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
