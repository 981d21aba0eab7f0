/* Keeps the editor and the session's text the same, or shows a list where GTK's text view would
 * grow slow. */
#include "app/panes/bw-samples-pane.h"

#include "app/views/bw-editor.h"
#include "app/views/bw-sample-list.h"

#define MOST_EDITED_BYTES (400U << 10)
#define LONGEST_EDITED_LINE 5000

struct _BwSamplesPane {
  BwPane parent_instance;
  GtkStack *stack;
  BwEditor *editor;
  GtkWidget *placeholder;
  gboolean copying; /* between the editor and the session, either way */
  GBytes *text_before_edit;
  GBytes *text_before_paste; /* while a large paste can be undone */
};

G_DEFINE_FINAL_TYPE(BwSamplesPane, bw_samples_pane, BW_TYPE_PANE)

static GtkTextBuffer *
get_buffer(const BwSamplesPane *self)
{
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->editor));
}

static gboolean
is_editable(const char *text, gsize size)
{
  gsize line_length = 0;

  if (size > MOST_EDITED_BYTES)
    return FALSE;
  for (gsize i = 0; i < size && line_length <= LONGEST_EDITED_LINE; i++)
    line_length = text[i] == '\n' ? 0 : line_length + 1;
  return line_length <= LONGEST_EDITED_LINE;
}

static void
on_session_text(BwSamplesPane *self)
{
  gsize size = 0;
  const char *text = g_bytes_get_data(bw_session_get_text(bw_pane_get_session(self)), &size);

  gtk_widget_set_visible(self->placeholder, size == 0);
  if (self->copying)
    return;

  const gboolean editable = is_editable(text, size);

  self->copying = TRUE;
  bw_replace_text(get_buffer(self), text, editable ? (int)size : 0);
  self->copying = FALSE;
  gtk_stack_set_visible_child_name(self->stack, editable ? "editor" : "list");
}

static void
on_edited(BwSamplesPane *self)
{
  GtkTextIter start, end;

  if (self->copying)
    return;
  gtk_text_buffer_get_bounds(get_buffer(self), &start, &end);

  char *text = gtk_text_iter_get_slice(&start, &end);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

  self->copying = TRUE;
  bw_session_set_text(bw_pane_get_session(self), bytes);
  self->copying = FALSE;
}

/* A paste deletes the selection before it inserts, in one edit. */
static void
on_edit_begun(BwSamplesPane *self)
{
  if (self->copying)
    return;
  g_clear_pointer(&self->text_before_edit, g_bytes_unref);
  self->text_before_edit = g_bytes_ref(bw_session_get_text(bw_pane_get_session(self)));
}

/* The list has no history of its own, and a large paste would otherwise be a trap. */
static void
offer_undo(BwSamplesPane *self, GBytes *text)
{
  g_clear_pointer(&self->text_before_paste, g_bytes_unref);
  self->text_before_paste = text != NULL ? g_bytes_ref(text) : NULL;
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "samples.undo-paste", text != NULL);
}

static void
undo_paste(GtkWidget *widget, const char *action, GVariant *parameter)
{
  BwSamplesPane *self = BW_SAMPLES_PANE(widget);

  bw_session_set_text(bw_pane_get_session(self), self->text_before_paste);
  bw_samples_pane_start_afresh(self);
  gtk_widget_grab_focus(widget);
}

typedef struct {
  BwSamplesPane *pane;
  GBytes *text;
} Paste;

static void
finish_large_paste(gpointer data)
{
  g_autofree Paste *paste = data;

  g_autoptr(GBytes) before = g_steal_pointer(&paste->pane->text_before_edit);

  bw_session_set_text(bw_pane_get_session(paste->pane), paste->text);
  offer_undo(paste->pane, before);
  g_bytes_unref(paste->text);
  g_object_unref(paste->pane);
}

/* A paste that is too large for the editor goes straight to the session, once the buffer is free.
 */
static void
on_insert(BwSamplesPane *self, const GtkTextIter *at, const char *text, int length,
          GtkTextBuffer *buffer)
{
  GtkTextIter start, end;

  if (self->copying || is_editable(text, (gsize)length))
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  gtk_text_buffer_get_bounds(buffer, &start, &end);

  g_autofree char *before = gtk_text_iter_get_slice(&start, at);
  g_autofree char *after = gtk_text_iter_get_slice(at, &end);
  Paste *paste = g_new0(Paste, 1);

  paste->pane = g_object_ref(self);
  paste->text = g_string_free_to_bytes(
      g_string_append(g_string_append_len(g_string_new(before), text, length), after));
  g_timeout_add_once(0, finish_large_paste, paste);
}

/* For another document: forgets what could be undone, and goes to the top. */
void
bw_samples_pane_start_afresh(BwSamplesPane *self)
{
  GtkTextIter end;

  offer_undo(self, NULL);
  gtk_text_buffer_begin_irreversible_action(get_buffer(self));
  gtk_text_buffer_end_irreversible_action(get_buffer(self));
  gtk_text_buffer_get_end_iter(get_buffer(self), &end);
  gtk_text_buffer_place_cursor(get_buffer(self), &end);
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->editor)), 0);
}

static void
reveal(BwPane *pane, BwSubject selected)
{
  BwEditor *editor = BW_SAMPLES_PANE(pane)->editor;

  if (gtk_widget_get_mapped(GTK_WIDGET(editor)))
    bw_editor_reveal(editor, selected);
}

static gboolean
grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(BW_SAMPLES_PANE(widget)->editor));
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwSamplesPane *self = BW_SAMPLES_PANE(pane);

  bw_connect(session, "notify::text", G_CALLBACK(on_session_text), self);
  bw_connect(get_buffer(self), "changed", G_CALLBACK(on_edited), self);
  bw_connect(get_buffer(self), "begin-user-action", G_CALLBACK(on_edit_begun), self);
  bw_connect(get_buffer(self), "insert-text", G_CALLBACK(on_insert), self);
  bw_editor_attach(self->editor, session);
}

static void
finalize(GObject *object)
{
  BwSamplesPane *self = BW_SAMPLES_PANE(object);

  g_clear_pointer(&self->text_before_edit, g_bytes_unref);
  g_clear_pointer(&self->text_before_paste, g_bytes_unref);
  G_OBJECT_CLASS(bw_samples_pane_parent_class)->finalize(object);
}

static void
bw_samples_pane_class_init(BwSamplesPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->reveal = reveal;
  g_type_ensure(BW_TYPE_EDITOR);
  g_type_ensure(BW_TYPE_SAMPLE_LIST);
  gtk_widget_class_install_action(widget_class, "samples.undo-paste", NULL, undo_paste);
  bw_pane_class_set_template(klass, "samples-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwSamplesPane, stack);
  gtk_widget_class_bind_template_child(widget_class, BwSamplesPane, editor);
  gtk_widget_class_bind_template_child(widget_class, BwSamplesPane, placeholder);
}

static void
bw_samples_pane_init(BwSamplesPane *self)
{
  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

  gtk_widget_init_template(GTK_WIDGET(self));
  /* For the whole window, since the focus has left with the editor. */
  gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut(
      shortcuts, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_z, GDK_CONTROL_MASK),
                                  gtk_named_action_new("samples.undo-paste")));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(shortcuts));
  offer_undo(self, NULL);
}
