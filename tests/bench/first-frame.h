#pragma once

#include <adwaita.h>
#include <stdlib.h>

static void
leave(void)
{
  _Exit(EXIT_SUCCESS);
}

static void
on_realized(GtkWidget *window)
{
  g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", leave, NULL);
}

static void
on_window_added(GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), NULL);
}

/* Ends the process as soon as its first window has been painted. */
static int
run_to_first_frame(gpointer application)
{
  g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
  return g_application_run(application, 0, NULL);
}
