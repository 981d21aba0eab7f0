/* What the dialogs about a language share: one is open at a time, and each can put a characteristic
 * sample in the panes. */
#include "app/bw-window-private.h"

#include <glib/gi18n-lib.h>

void
bw_window_present_tool(BwWindow *self, gpointer dialog)
{
  if (self->tool != NULL)
    gtk_window_destroy(self->tool);
  g_set_weak_pointer(&self->tool, dialog);
  bw_window_present_dialog(self, dialog);
}

static void
take_sample(BwWindow *self, GVariant *packed)
{
  g_autoptr(GVariant) lines = NULL;
  guint learner = 0;
  gboolean tokens = FALSE;
  gboolean empty_word = FALSE;

  g_variant_get(packed, "(@ayubb)", &lines, &learner, &tokens, &empty_word);

  g_autoptr(GBytes) text = g_variant_get_data_as_bytes(lines);

  g_object_set(self->session, "source", BW_SOURCE_TEXT, "learner", learner, "tokens", tokens,
               "empty-word", empty_word, NULL);
  bw_window_show_samples(self);
  bw_document_reset(self->document, text, NULL, FALSE);
  bw_automaton_pane_reset_view(self->automaton_pane);
  if (self->tool != NULL)
    gtk_window_destroy(self->tool);
}

/* Asks first if that would replace unsaved samples, and closes the dialog afterwards. */
void
bw_window_open_telltales(BwWindow *self, const BwTelltales *telltales)
{
  g_autoptr(GError) error = NULL;
  GVariant *packed = bw_telltales_pack(telltales, &error);

  if (packed != NULL)
    bw_window_release_text(self, take_sample, packed);
  else
    bw_window_show_error(self, _("Could Not Replace the Samples"), error);
}
