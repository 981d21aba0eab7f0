/* The least that a libadwaita window of the same size can do. */
#include "first-frame.h"

static void
activate(GtkApplication *application)
{
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "default-width", 1280, "default-height", 800, "content",
                                  adw_header_bar_new(), NULL));
}

int
main(void)
{
  AdwApplication *application = adw_application_new(NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  return run_to_first_frame(application);
}
