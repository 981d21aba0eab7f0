/* The expression and the figure go to other programs by the clipboard, and the figure also by
 * dragging its button. */
#include "app/bw-window-private.h"

#include "app/bw-dragged-figure.h"

#include <glib/gi18n-lib.h>

static void
on_printed(GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr(BwWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = bw_session_print_finish(BW_SESSION(session), result, &error);

  if (text == NULL) {
    bw_window_show_error(self, _("Could Not Copy the Expression"), error);
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  bw_window_toast(self, _("Expression copied"));
}

void
bw_window_copy_expression(BwWindow *self, BwSnippet snippet)
{
  bw_session_print_async(self->session, snippet, self->closing, on_printed, g_object_ref(self));
}

static void
on_drawn(GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr(BwWindow) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(BwStill) still = bw_session_take_still_finish(BW_SESSION(session), result, &error);

  if (g_cancellable_is_cancelled(self->closing))
    return;
  if (still == NULL) {
    bw_window_show_error(self, _("Could Not Copy the Figure"), error);
    return;
  }

  GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("image/png", still->png),
                                 gdk_content_provider_new_for_bytes("image/svg+xml", still->svg)};
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));

  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
  bw_window_toast(self, _("Figure copied"));
}

void
bw_window_copy_figure(BwWindow *self)
{
  bw_session_take_still_async(self->session, on_drawn, g_object_ref(self));
}

static GdkContentProvider *
prepare_drag(BwWindow *self)
{
  return bw_dragged_figure_new(self->session);
}

/* The template of @pane has a "figure_button". Dragging the canvas itself pans it. */
void
bw_window_allow_dragging(BwWindow *self, gpointer pane)
{
  GObject *button = gtk_widget_get_template_child(pane, G_OBJECT_TYPE(pane), "figure_button");
  GtkEventController *source = GTK_EVENT_CONTROLLER(gtk_drag_source_new());

  gtk_event_controller_set_propagation_phase(source, GTK_PHASE_CAPTURE);
  bw_connect(source, "prepare", G_CALLBACK(prepare_drag), self);
  gtk_widget_add_controller(GTK_WIDGET(button), source);
}
