/* What is kept when a window closes, and the questions if it cannot be. */
#include "app/bw-window-private.h"

#include "model/bw-rejects.h"

#include <glib/gi18n-lib.h>

static void
on_closing_answered(BwWindow *self, const char *response)
{
  if (g_str_equal(response, "close"))
    gtk_window_destroy(GTK_WINDOW(self));
}

static void
ask_about_rejects(BwWindow *self, const char *cause)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(NULL, _("The Words That Must Not Match Cannot Be Kept"), cause));

  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "close", _("Close _Anyway"),
                                   NULL);
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_response_appearance(dialog, "close", ADW_RESPONSE_DESTRUCTIVE);
  bw_connect(dialog, "response", G_CALLBACK(on_closing_answered), self);
  bw_window_present_dialog(self, GTK_WINDOW(dialog));
}

/* Saving the samples does not save the words that must not match. */
static void
close_without_draft(BwWindow *self, GVariant *cause)
{
  g_autofree char *rejects = NULL;

  g_object_get(self->session, "rejects", &rejects, NULL);
  if (bw_has_rejects(rejects))
    ask_about_rejects(self, g_variant_get_string(cause, NULL));
  else
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Closing asks nothing, unless the draft cannot be written. */
gboolean
bw_window_may_close(BwWindow *self)
{
  g_autoptr(GError) error = NULL;

  bw_window_save_geometry(self);
  if (bw_draft_flush(self->draft, &error))
    return TRUE;
  bw_window_release_text(self, close_without_draft, g_variant_new_string(error->message));
  return FALSE;
}
