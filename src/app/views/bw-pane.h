#pragma once

#include "app/views/bw-widgets.h"
#include "model/bw-session.h"

#define BW_TYPE_PANE (bw_pane_get_type())
G_DECLARE_DERIVABLE_TYPE(BwPane, bw_pane, BW, PANE, GtkWidget)

struct _BwPaneClass {
  GtkWidgetClass parent_class;

  /* All may be NULL. On the Queries page there is no result and no focus, and show_result tells of
   * a new dialogue. */
  void (*attach)(BwPane *self, BwSession *session);
  void (*show_result)(BwPane *self, const BwResult *result);
  void (*show_focus)(BwPane *self);
  void (*reveal)(BwPane *self, BwSubject selected);
};

void bw_pane_class_set_template(gpointer klass, const char *name);
void bw_attach_panes(GtkWidget *widget, BwSession *session, BwPage page);
BwSession *bw_pane_get_session(gpointer pane);
BwResult *bw_pane_get_result(gpointer pane);
BwFocus *bw_pane_get_focus(gpointer pane);
BwExplorer *bw_pane_get_explorer(gpointer pane);
BwPlayer *bw_pane_get_player(gpointer pane);
BwQueries *bw_pane_get_queries(gpointer pane);
BwQueryFilm *bw_pane_get_query_film(gpointer pane);
