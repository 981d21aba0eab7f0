/* Toasts, errors and file choosers. */
#include "app/bw-window-private.h"

#include <glib/gi18n-lib.h>

#define TOAST_SECONDS 3

void
bw_window_toast(BwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);
  AdwToast *toast = adw_toast_new(markup);

  adw_toast_set_timeout(toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

/* The dialog goes when the window does. It keeps the window alive, as libadwaita 1.2 still touches
 * the parent after a response that has closed it. */
void
bw_window_present_dialog(BwWindow *self, GtkWindow *dialog)
{
  g_object_set_data_full(G_OBJECT(dialog), "window", g_object_ref(self), g_object_unref);
  bw_connect(self->closing, "cancelled", G_CALLBACK(gtk_window_destroy), dialog);
  gtk_window_set_transient_for(dialog, GTK_WINDOW(self));
  gtk_window_present(dialog);
}

/* Says nothing of work that was cancelled. */
void
bw_window_show_error(BwWindow *self, const char *heading, const GError *error)
{
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      g_cancellable_is_cancelled(self->closing))
    return;

  GtkWidget *dialog = adw_message_dialog_new(NULL, heading, error->message);

  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  bw_window_present_dialog(self, GTK_WINDOW(dialog));
}

/**
 * bw_window_new_chooser:
 *
 * Returns: (transfer none): the window's one chooser, to be set up before bw_window_run_chooser()
 */
GtkFileChooser *
bw_window_new_chooser(BwWindow *self, const char *title, GtkFileChooserAction action)
{
  g_clear_object(&self->chooser);
  self->chooser = gtk_file_chooser_native_new(title, GTK_WINDOW(self), action, NULL, NULL);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
  return GTK_FILE_CHOOSER(self->chooser);
}

typedef struct {
  BwWindow *window;
  BwChosenFunc func;
  GVariant *argument;
} Choice;

static void
free_choice(gpointer data, GClosure *closure)
{
  Choice *choice = data;

  g_clear_pointer(&choice->argument, g_variant_unref);
  g_free(choice);
}

static void
on_chooser_response(GtkFileChooser *chooser, int response, const Choice *choice)
{
  g_autoptr(GtkFileChooserNative) finished = g_steal_pointer(&choice->window->chooser);
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

  if (file != NULL)
    choice->func(choice->window, chooser, file, choice->argument);
}

/**
 * bw_window_run_chooser:
 * @func: (scope async): called if the user chooses a file
 * @argument: (nullable): for @func
 */
void
bw_window_run_chooser(BwWindow *self, BwChosenFunc func, GVariant *argument)
{
  Choice *choice = g_new0(Choice, 1);

  *choice = (Choice){self, func, argument != NULL ? g_variant_ref_sink(argument) : NULL};
  g_signal_connect_data(self->chooser, "response", G_CALLBACK(on_chooser_response), choice,
                        free_choice, 0);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

/**
 * bw_window_find_chooser_dialog:
 *
 * A native chooser does not pass on what happens in its dialog before the response.
 *
 * Returns: (transfer none) (nullable): that dialog, unless the desktop shows one of its own
 */
GtkFileChooser *
bw_window_find_chooser_dialog(BwWindow *self)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (const GList *window = windows; window != NULL; window = window->next) {
    if (GTK_IS_FILE_CHOOSER(window->data) && gtk_widget_get_visible(window->data) &&
        gtk_window_get_transient_for(window->data) == GTK_WINDOW(self))
      return window->data;
  }
  return NULL;
}
