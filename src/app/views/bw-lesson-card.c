/* The text of a lesson, until the reader closes it. */
#include "app/views/bw-lesson-card.h"

struct _BwLessonCard {
  BwPane parent_instance;
  GtkLabel *title;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(BwLessonCard, bw_lesson_card, BW_TYPE_PANE)

void
bw_lesson_card_show(BwLessonCard *self, const char *title, const char *text)
{
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->text, text);
  gtk_widget_show(GTK_WIDGET(self));
}

static void
close_lesson(GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_hide(widget);
}

static void
bw_lesson_card_class_init(BwLessonCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_install_action(widget_class, "lesson.close", NULL, close_lesson);
  bw_pane_class_set_template(klass, "lesson-card.ui");
  gtk_widget_class_bind_template_child(widget_class, BwLessonCard, title);
  gtk_widget_class_bind_template_child(widget_class, BwLessonCard, text);
}

static void
bw_lesson_card_init(BwLessonCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
