/* Samples or Queries. The header follows the page, and the second page is built when it is first
 * shown. */
#include "app/bw-window-private.h"

#include <glib/gi18n-lib.h>

gboolean
bw_window_shows_queries(const BwWindow *self)
{
  return bw_session_get_page(self->session) == BW_PAGE_QUERIES;
}

void
bw_window_show_samples(BwWindow *self)
{
  g_object_set(bw_session_get_queries(self->session), "page", BW_PAGE_SAMPLES, NULL);
}

BwPlayer *
bw_window_get_player(const BwWindow *self)
{
  return bw_window_shows_queries(self)
             ? bw_queries_get_player(bw_session_get_queries(self->session))
             : bw_session_get_player(self->session);
}

BwCanvas *
bw_window_get_canvas(const BwWindow *self)
{
  return bw_window_shows_queries(self) ? bw_queries_page_get_canvas(self->queries_page)
                                       : bw_automaton_pane_get_canvas(self->automaton_pane);
}

static void
show_page(BwWindow *self)
{
  const gboolean is_queries = bw_window_shows_queries(self);

  if (is_queries && self->queries_page == NULL) {
    self->queries_page = g_object_new(BW_TYPE_QUERIES_PAGE, NULL);
    adw_bin_set_child(self->queries_bin, GTK_WIDGET(self->queries_page));
    bw_attach_panes(GTK_WIDGET(self->queries_bin), self->session, BW_PAGE_QUERIES);
    bw_queries_page_set_presenting(self->queries_page, self->presenting);
    bw_window_allow_dragging(self, self->queries_page);
    bw_window_restore_dividers(self, BW_PAGE_QUERIES);
  }
  bw_player_set_playing(bw_session_get_player(self->session), FALSE);
  bw_player_set_playing(bw_queries_get_player(bw_session_get_queries(self->session)), FALSE);
  bw_feeder_set_feeding(bw_session_get_feeder(self->session), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->title), !is_queries);
  gtk_widget_set_visible(self->sample_options, !is_queries);
  gtk_widget_set_visible(GTK_WIDGET(self->strategy_button), is_queries);
  bw_offer_menu(self->export_button, is_queries ? self->query_export_menu : self->export_menu);
  bw_window_fit_actions_to_page(self);
}

static void
show_strategy(BwWindow *self)
{
  const BwStrategy strategy =
      bw_queries_get_inputs(bw_session_get_queries(self->session))->strategy;

  gtk_menu_button_set_label(self->strategy_button,
                            strategy == BW_STRATEGY_ANGLUIN ? _("Angluin") : _("Rivest–Schapire"));
}

void
bw_window_follow_page(BwWindow *self)
{
  BwQueries *queries = bw_session_get_queries(self->session);

  bw_connect(queries, "notify::page", G_CALLBACK(show_page), self);
  bw_connect(queries, "notify::strategy", G_CALLBACK(show_strategy), self);
  bw_bind_stack(queries, "page", self->pages);
  show_strategy(self);
}
