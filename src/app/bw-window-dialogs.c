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

/* Says nothing of work that was cancelled. */
void
bw_window_show_error(BwWindow *self, const char *heading, const GError *error)
{
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      g_cancellable_is_cancelled(self->closing))
    return;

  GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, error->message);

  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  gtk_window_present(GTK_WINDOW(dialog));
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
