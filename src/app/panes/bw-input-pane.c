/* The choice among the sources of samples, the lesson if there is one, and what all sources share.
 */
#include "app/panes/bw-input-pane.h"

#include "app/panes/bw-rejects-pane.h"
#include "app/panes/bw-samples-pane.h"
#include "app/panes/bw-target-pane.h"
#include "app/panes/bw-xml-pane.h"
#include "app/views/bw-lesson-card.h"

#include <glib/gi18n-lib.h>

struct _BwInputPane {
  BwPane parent_instance;
  GtkStack *sources; /* named as the session names them, and made when they are first shown */
  BwSamplesPane *samples;
  GtkWidget *rejects;
  BwLessonCard *lesson;
  GtkWidget *empty_word;
  GtkWidget *tokens;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(BwInputPane, bw_input_pane, BW_TYPE_PANE)

void
bw_input_pane_close_lesson(BwInputPane *self)
{
  gtk_widget_hide(GTK_WIDGET(self->lesson));
}

/* For another document. */
void
bw_input_pane_start_afresh(BwInputPane *self)
{
  bw_samples_pane_start_afresh(self->samples);
  gtk_widget_hide(GTK_WIDGET(self->lesson));
}

void
bw_input_pane_show_lesson(BwInputPane *self, const char *title, const char *text)
{
  bw_lesson_card_show(self->lesson, title, text);
}

static void
show_source(BwInputPane *self)
{
  const BwSource source = bw_session_get_source(bw_pane_get_session(self));
  const char *name = g_enum_get_value(g_type_class_peek(BW_TYPE_SOURCE), (int)source)->value_nick;

  if (gtk_stack_get_child_by_name(self->sources, name) == NULL) {
    GtkWidget *page =
        g_object_new(source == BW_SOURCE_XML ? BW_TYPE_XML_PANE : BW_TYPE_TARGET_PANE, NULL);

    gtk_stack_add_named(self->sources, page, name);
    bw_attach_panes(page, bw_pane_get_session(self), BW_PAGE_SAMPLES);
  }
  gtk_stack_set_visible_child_name(self->sources, name);
  bw_input_pane_close_lesson(self);
  gtk_widget_set_visible(self->empty_word, source == BW_SOURCE_TEXT);
  gtk_widget_set_visible(self->tokens, source != BW_SOURCE_XML);
  gtk_widget_set_visible(self->rejects, source == BW_SOURCE_TEXT);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  const BwInputPane *self = BW_INPUT_PANE(pane);

  if (result == NULL || bw_session_get_status(bw_pane_get_session(pane)) != BW_STATUS_READY) {
    gtk_label_set_text(self->summary, result != NULL ? _("The first lines, so far") : "");
    return;
  }

  const BwStartTree *tree = result->film->hypothesis.tree;
  const guint n_samples = bw_words_get_count(bw_result_get_samples(result));
  const guint n_letters = tree->letters->len;
  g_autofree char *samples =
      g_strdup_printf(result->element != NULL ? ngettext("%'u sequence", "%'u sequences", n_samples)
                                              : ngettext("%'u sample", "%'u samples", n_samples),
                      n_samples);
  g_autofree char *letters =
      g_strdup_printf(result->element != NULL ? ngettext("%'u name", "%'u names", n_letters)
                                              : ngettext("%'u letter", "%'u letters", n_letters),
                      n_letters);
  g_autofree char *states =
      g_strdup_printf(ngettext("%'u state", "%'u states", tree->n_states), tree->n_states);
  g_autofree char *summary =
      g_strjoin(" · ", samples, letters, result->element == NULL ? states : NULL, NULL);

  gtk_label_set_text(self->summary, summary);
}

static gboolean
grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(gtk_stack_get_visible_child(BW_INPUT_PANE(widget)->sources));
}

static void
close_lesson_without_samples(BwInputPane *self)
{
  if (g_bytes_get_size(bw_session_get_text(bw_pane_get_session(self))) == 0)
    bw_input_pane_close_lesson(self);
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_connect(session, "notify::source", G_CALLBACK(show_source), pane);
  bw_connect(session, "notify::text", G_CALLBACK(close_lesson_without_samples), pane);
  bw_connect(bw_session_get_feeder(session), "notify::target",
             G_CALLBACK(bw_input_pane_close_lesson), pane);
}

static void
bw_input_pane_class_init(BwInputPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = grab_focus;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  g_type_ensure(BW_TYPE_REJECTS_PANE);
  g_type_ensure(BW_TYPE_SAMPLES_PANE);
  g_type_ensure(BW_TYPE_LESSON_CARD);
  bw_pane_class_set_template(klass, "input-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, sources);
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, samples);
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, rejects);
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, lesson);
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, empty_word);
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, tokens);
  gtk_widget_class_bind_template_child(widget_class, BwInputPane, summary);
}

static void
bw_input_pane_init(BwInputPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
