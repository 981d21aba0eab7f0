/* The field for a target, and below it how the target was read or what is wrong with it. */
#include "app/views/bw-target-editor.h"

#include "app/views/bw-colours.h"

struct _BwTargetEditor {
  BwPane parent_instance;
  GtkTextView *field;
  GtkLabel *reading;
  GtkLabel *mistake;
  GtkTextTag *mark;
};

G_DEFINE_FINAL_TYPE(BwTargetEditor, bw_target_editor, BW_TYPE_PANE)

static BwFeeder *
get_feeder(BwTargetEditor *self)
{
  return bw_session_get_feeder(bw_pane_get_session(self));
}

/* A mistake at the end of a line has no character of its own, so the last one stands for it. */
static void
mark_place(BwTargetEditor *self, BwTextPlace place)
{
  const char *text = bw_feeder_get_feed(get_feeder(self))->target;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->field);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset(buffer, &start,
                                     (int)g_utf8_strlen(text, (gssize)place.offset));
  if (gtk_text_iter_ends_line(&start))
    gtk_text_iter_backward_cursor_position(&start);
  end = start;
  gtk_text_iter_forward_cursor_position(&end);
  gtk_text_buffer_apply_tag(buffer, self->mark, &start, &end);
}

static void
show_mistake(BwTargetEditor *self)
{
  const BwMistake *mistake = bw_feeder_get_mistake(get_feeder(self));
  const GdkRGBA glow = bw_get_rgba(BW_INK_BAD_GLOW);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->field);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag(buffer, self->mark, &start, &end);
  gtk_widget_set_visible(GTK_WIDGET(self->mistake), mistake != NULL);
  bw_set_css_class(self->reading, "dim-label", mistake != NULL);
  if (mistake == NULL)
    return;

  g_autofree char *message = bw_describe_mistake(bw_feeder_get_feed(get_feeder(self))->target,
                                                 mistake->place, mistake->message);

  gtk_label_set_text(self->mistake, message);
  g_object_set(self->mark, "background-rgba", &glow, NULL);
  if (mistake->place.line > 0)
    mark_place(self, mistake->place);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  BwTargetEditor *self = BW_TARGET_EDITOR(pane);
  const gboolean is_read = result != NULL && result->trial != NULL;

  gtk_widget_set_visible(GTK_WIDGET(self->reading), is_read);
  if (is_read)
    bw_show_target(self->reading, result);
  show_mistake(self);
}

static gboolean
grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(BW_TARGET_EDITOR(widget)->field));
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwTargetEditor *self = BW_TARGET_EDITOR(pane);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->field);

  self->mark = gtk_text_buffer_create_tag(buffer, NULL, "underline", PANGO_UNDERLINE_ERROR, NULL);
  bw_bind_buffer(get_feeder(self), "target", buffer);
  bw_connect(get_feeder(self), "notify::mistake", G_CALLBACK(show_mistake), self);
  show_mistake(self);
}

static void
bw_target_editor_class_init(BwTargetEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = grab_focus;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "target-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, BwTargetEditor, field);
  gtk_widget_class_bind_template_child(widget_class, BwTargetEditor, reading);
  gtk_widget_class_bind_template_child(widget_class, BwTargetEditor, mistake);
}

static void
bw_target_editor_init(BwTargetEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
