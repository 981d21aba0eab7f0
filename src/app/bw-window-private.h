#pragma once

#include "app/bw-window.h"
#include "app/panes/bw-automaton-pane.h"
#include "app/panes/bw-input-pane.h"
#include "app/queries/bw-queries-page.h"
#include "model/bw-analysis.h"
#include "model/bw-draft.h"
#include "model/bw-schema-work.h"

struct _BwWindow {
  AdwApplicationWindow parent_instance;

  BwSession *session;
  BwDocument *document;
  BwDraft *draft;
  GMenuModel *lessons;
  GSettings *preferences; /* may be NULL */
  GCancellable *closing;  /* cancelled when the window goes */
  GCancellable *opening;  /* of the file that is being read */
  GtkFileChooserNative *chooser;
  GtkWindow *tool; /* weak; see bw-window-tools.c */
  gboolean black_and_white;
  BwImageFormat image_format; /* of the last export */
  gboolean presenting;

  GtkLabel *title;
  AdwToastOverlay *toasts;
  GtkMenuButton *learner_button;
  GtkMenuButton *export_button;
  GtkMenuButton *lessons_button;
  GtkMenuButton *recent_button;
  GtkWidget *header;
  GtkWidget *slide_heading;
  BwInputPane *input_pane;
  BwAutomatonPane *automaton_pane;
  GtkWidget *sample_options;
  GtkMenuButton *strategy_button;
  GMenuModel *strategy_menu;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GMenuModel *export_menu;
  GMenuModel *query_export_menu;
  GtkStack *pages;
  AdwBin *queries_bin;
  BwQueriesPage *queries_page; /* NULL until it is first shown */
};

/* Goes on with something after the user has answered. */
typedef void (*BwWindowFunc)(BwWindow *self, GVariant *argument);
typedef void (*BwChosenFunc)(BwWindow *self, GtkFileChooser *chooser, GFile *file,
                             GVariant *argument);

/* bw-window-actions.c */
void bw_window_add_actions(BwWindow *self);
void bw_window_remove_actions(BwWindow *self);
void bw_window_fit_actions_to_page(BwWindow *self);

/* bw-window-closing.c */
gboolean bw_window_may_close(BwWindow *self);

/* bw-window-dialogs.c */
void bw_window_toast(BwWindow *self, const char *text);
void bw_window_present_dialog(BwWindow *self, GtkWindow *dialog);
void bw_window_show_error(BwWindow *self, const char *heading, const GError *error);
GtkFileChooser *bw_window_new_chooser(BwWindow *self, const char *title,
                                      GtkFileChooserAction action);
void bw_window_run_chooser(BwWindow *self, BwChosenFunc func, GVariant *argument);
GtkFileChooser *bw_window_find_chooser_dialog(BwWindow *self);

/* bw-window-files.c */
void bw_window_accept_drops(BwWindow *self);
void bw_window_choose_and_open(BwWindow *self);
void bw_window_save(BwWindow *self, gboolean ask_for_name);
void bw_window_release_text(BwWindow *self, BwWindowFunc func, GVariant *argument);

/* bw-window-export.c */
void bw_window_export(BwWindow *self, GVariant *figure_name);
void bw_window_export_automaton(BwWindow *self, GVariant *suffix);
void bw_window_choose_figure_file(BwWindow *self, const char *stem, gboolean is_animated,
                                  BwChosenFunc func, GVariant *argument);
void bw_window_export_glushkov(BwWindow *self, GtkFileChooser *chooser, GFile *file,
                               BwAnalysis *analysis);
void bw_window_export_schema(BwWindow *self, BwSchemaFormat format);

/* bw-window-clipboard.c */
void bw_window_copy_expression(BwWindow *self, BwSnippet snippet);
void bw_window_copy_figure(BwWindow *self);
void bw_window_allow_dragging(BwWindow *self, gpointer pane);

/* bw-window-geometry.c */
void bw_window_restore_geometry(BwWindow *self);
void bw_window_restore_dividers(BwWindow *self, BwPage page);
void bw_window_save_geometry(BwWindow *self);

/* bw-window-help.c */
void bw_window_offer_help(BwWindow *self);

/* bw-window-pages.c */
void bw_window_follow_page(BwWindow *self);
gboolean bw_window_shows_queries(const BwWindow *self);
void bw_window_show_samples(BwWindow *self);
BwPlayer *bw_window_get_player(const BwWindow *self);
BwCanvas *bw_window_get_canvas(const BwWindow *self);

/* bw-window-presentation.c */
void bw_window_allow_presenting(BwWindow *self);

/* bw-window-recent.c */
void bw_window_offer_recent(BwWindow *self);
void bw_window_set_recent(BwWindow *self, GFile *file, gboolean is_recent);

/* bw-window-tools.c */
void bw_window_show_analysis(BwWindow *self);
void bw_window_show_characteristic(BwWindow *self);
void bw_window_show_schema(BwWindow *self);

/* bw-window-xml.c */
void bw_window_choose_documents(BwWindow *self, GtkFileChooserAction action);
void bw_window_check_document(BwWindow *self);
