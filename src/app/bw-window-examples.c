/* The sample sets in data/examples. */
#include "app/bw-window-private.h"

#include "app/bw-application.h"

/* The caller has made sure that the present text may go. */
void
bw_window_show_example(BwWindow *self, GVariant *name)
{
  g_autofree char *path =
      g_strdup_printf(BW_RESOURCE("examples/%s.txt"), g_variant_get_string(name, NULL));
  g_autoptr(GBytes) text = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (text == NULL)
    return;
  g_object_set(self->session, "tokens", FALSE, "empty-word", FALSE, NULL);
  bw_document_reset(self->document, text, NULL, FALSE);
}

void
bw_window_show_first_example(BwWindow *self)
{
  bw_window_release_text(self, bw_window_show_example, g_variant_new_string("running-example"));
}
