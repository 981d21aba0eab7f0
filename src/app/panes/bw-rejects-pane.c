/* The second editor, for words that must not match. It marks those that are accepted all the same.
 */
#include "app/panes/bw-rejects-pane.h"

#include "app/views/bw-colours.h"

#include <glib/gi18n-lib.h>

struct _BwRejectsPane {
  BwPane parent_instance;
  GtkExpander *expander;
  GtkLabel *count;
  GtkTextBuffer *buffer;
  GtkTextTag *mark;
};

G_DEFINE_FINAL_TYPE(BwRejectsPane, bw_rejects_pane, BW_TYPE_PANE)

/* Words that come from a draft must not act unseen. */
static void
on_session_text(BwRejectsPane *self)
{
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) == NULL)
    gtk_expander_set_expanded(self->expander, gtk_text_buffer_get_char_count(self->buffer) > 0);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  const BwRejectsPane *self = BW_REJECTS_PANE(pane);
  const guint n_accepted = result != NULL ? result->accepted_rejects->len : 0;
  const GdkRGBA glow = bw_get_rgba(BW_INK_BAD_GLOW);
  g_autofree char *count =
      g_strdup_printf(ngettext("%'u accepted", "%'u accepted", n_accepted), n_accepted);
  GtkTextIter start, end;

  gtk_label_set_text(self->count, n_accepted > 0 ? count : "");
  g_object_set(self->mark, "background-rgba", &glow, NULL);
  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_text_buffer_remove_tag(self->buffer, self->mark, &start, &end);
  for (guint i = 0; i < n_accepted; i++) {
    gtk_text_buffer_get_iter_at_offset(self->buffer, &start,
                                       (int)g_array_index(result->accepted_rejects, guint, i));
    end = start;
    gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag(self->buffer, self->mark, &start, &end);
  }
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_bind_buffer(session, "rejects", BW_REJECTS_PANE(pane)->buffer);
  bw_connect(session, "notify::rejects", G_CALLBACK(on_session_text), pane);
}

static void
bw_rejects_pane_class_init(BwRejectsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "rejects-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwRejectsPane, expander);
  gtk_widget_class_bind_template_child(widget_class, BwRejectsPane, count);
  gtk_widget_class_bind_template_child(widget_class, BwRejectsPane, buffer);
}

static void
bw_rejects_pane_init(BwRejectsPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* GTK 4.8 would send the focus into the child of a closed expander, and Tab would stop there. */
  g_object_bind_property(self->expander, "expanded", gtk_expander_get_child(self->expander),
                         "visible", G_BINDING_SYNC_CREATE);
  self->mark =
      gtk_text_buffer_create_tag(self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR, NULL);
}
