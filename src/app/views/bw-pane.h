#pragma once

#include "model/bw-session.h"

#include <adwaita.h>

#define BW_TYPE_PANE (bw_pane_get_type())
G_DECLARE_DERIVABLE_TYPE(BwPane, bw_pane, BW, PANE, GtkWidget)

struct _BwPaneClass {
  GtkWidgetClass parent_class;

  /* All may be NULL. */
  void (*attach)(BwPane *self, BwSession *session);
  void (*show_result)(BwPane *self, const BwResult *result);
  void (*show_focus)(BwPane *self);
  void (*reveal)(BwPane *self, BwSubject selected);
};

void bw_attach_panes(GtkWidget *widget, BwSession *session);
BwSession *bw_pane_get_session(gpointer pane);
BwResult *bw_pane_get_result(gpointer pane);
BwFocus *bw_pane_get_focus(gpointer pane);

void bw_connect(gpointer source, const char *signal, GCallback handler, gpointer receiver);
gboolean bw_pointer_has_moved(GtkWidget *widget, double x, double y);
