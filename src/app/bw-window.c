/* The window owns a session, hands it to the panes, and shows its document in the title. */
#include "app/bw-window-private.h"

#include "app/bw-preferences.h"
#include "app/panes/bw-alignment-pane.h"
#include "app/panes/bw-expression-pane.h"
#include "app/panes/bw-groups-button.h"
#include "app/views/bw-slide-heading.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(BwWindow, bw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title(BwWindow *self)
{
  GFile *file = bw_document_get_file(self->document);
  g_autofree char *base = file != NULL ? g_file_get_basename(file) : NULL;
  g_autofree char *name = base != NULL ? g_filename_display_name(base) : NULL;
  g_autofree char *marked = g_strconcat(bw_document_is_modified(self->document) ? "• " : "",
                                        name != NULL ? name : _("Untitled"), NULL);
  /* Translators: the window's title; %s is the name of a file */
  g_autofree char *title = g_strdup_printf(_("%s – Blockwise"), marked);
  const gboolean is_named = file != NULL || bw_document_is_modified(self->document);

  gtk_label_set_text(self->title, is_named && bw_session_get_source(self->session) == BW_SOURCE_TEXT
                                      ? marked
                                      : "");
  gtk_window_set_title(GTK_WINDOW(self), file != NULL ? title : _("Blockwise"));
}

static void
update_learner(BwWindow *self)
{
  const BwLearner learner = bw_session_get_learner(self->session);

  gtk_menu_button_set_label(self->learner_button, bw_learner_get_title(learner));
}

static void
list_learners(BwWindow *self)
{
  /* As the paper calls what they identify. */
  static const char *const classes[] = {" (SL)", " (SL′)", " (SL″)"};
  g_autoptr(GMenu) menu = g_menu_new();

  for (BwLearner learner = 0; learner < BW_N_LEARNERS; learner++) {
    g_autofree char *action = g_strconcat("win.learner::", bw_learner_get_name(learner), NULL);
    g_autofree char *label =
        g_strconcat(bw_learner_get_title(learner),
                    learner < G_N_ELEMENTS(classes) ? classes[learner] : "", NULL);

    if (bw_session_offers(self->session, learner))
      g_menu_append(menu, label, action);
  }
  bw_offer_menu(self->learner_button, G_MENU_MODEL(menu));
}

static gboolean
close_request(GtkWindow *window)
{
  return !bw_window_may_close(BW_WINDOW(window)) ||
         GTK_WINDOW_CLASS(bw_window_parent_class)->close_request(window);
}

static void
unmap(GtkWidget *widget)
{
  BwWindow *self = BW_WINDOW(widget);

  g_cancellable_cancel(self->closing);
  g_cancellable_cancel(self->opening);
  /* What waits for its answer holds on to the window. */
  if (self->chooser != NULL)
    gtk_native_dialog_hide(GTK_NATIVE_DIALOG(self->chooser));
  g_clear_object(&self->chooser);
  GTK_WIDGET_CLASS(bw_window_parent_class)->unmap(widget);
}

static void
dispose(GObject *object)
{
  BwWindow *self = BW_WINDOW(object);

  g_signal_handlers_disconnect_by_data(self->session, self);
  g_signal_handlers_disconnect_by_data(bw_session_get_queries(self->session), self);
  g_signal_handlers_disconnect_by_data(bw_queries_get_player(bw_session_get_queries(self->session)),
                                       self);
  bw_window_remove_actions(self);
  g_clear_object(&self->draft);
  G_OBJECT_CLASS(bw_window_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
  BwWindow *self = BW_WINDOW(object);

  g_object_unref(self->document);
  g_object_unref(self->session);
  g_object_unref(self->closing);
  g_object_unref(self->lessons);
  g_clear_object(&self->preferences);
  g_clear_object(&self->opening);
  G_OBJECT_CLASS(bw_window_parent_class)->finalize(object);
}

static void
bw_window_class_init(BwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->unmap = unmap;
  GTK_WINDOW_CLASS(klass)->close_request = close_request;
  /* Not an accelerator, which would take the key from popovers and from presenting. */
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.deselect", NULL);

  g_type_ensure(BW_TYPE_GROUPS_BUTTON);
  g_type_ensure(BW_TYPE_INPUT_PANE);
  g_type_ensure(BW_TYPE_SLIDE_HEADING);
  g_type_ensure(BW_TYPE_ALIGNMENT_PANE);
  g_type_ensure(BW_TYPE_AUTOMATON_PANE);
  g_type_ensure(BW_TYPE_EXPRESSION_PANE);
  gtk_widget_class_set_template_from_resource(widget_class, BW_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, BwWindow, title);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, learner_button);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, export_button);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, input_pane);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, lessons_button);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, header);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, slide_heading);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, automaton_pane);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, sample_options);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, strategy_button);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, strategy_menu);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, main_button);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, export_menu);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, query_export_menu);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, queries_bin);
  gtk_widget_class_bind_template_child(widget_class, BwWindow, recent_button);
  gtk_widget_class_bind_template_child_full(widget_class, "input_divider", FALSE, 0);
  gtk_widget_class_bind_template_child_full(widget_class, "alignment_divider", FALSE, 0);
  gtk_widget_class_bind_template_child_full(widget_class, "expression_divider", FALSE, 0);
}

static void
bw_window_init(BwWindow *self)
{
  self->lessons = bw_load_lessons();
  self->session = bw_session_new();
  self->document = bw_document_new(self->session);
  self->draft = bw_draft_new(self->document);
  self->closing = g_cancellable_new();
  self->preferences = bw_open_preferences();

  gtk_widget_init_template(GTK_WIDGET(self));
  bw_attach_panes(GTK_WIDGET(self), self->session, BW_PAGE_SAMPLES);
  bw_window_add_actions(self);
  bw_window_accept_drops(self);
  bw_window_allow_presenting(self);
  bw_window_follow_page(self);
  bw_window_offer_help(self);
  bw_window_offer_recent(self);
  bw_window_allow_dragging(self, self->automaton_pane);
  bw_window_restore_geometry(self);
  bw_offer_menu(self->lessons_button, self->lessons);
  bw_offer_menu(self->export_button, self->export_menu);
  bw_offer_menu(self->main_button, self->main_menu);
  bw_offer_menu(self->strategy_button, self->strategy_menu);
  list_learners(self);

  bw_connect(self->document, "notify", G_CALLBACK(update_title), self);
  bw_connect(self->session, "notify::source", G_CALLBACK(update_title), self);
  bw_connect(self->document, "replaced", G_CALLBACK(bw_input_pane_start_afresh), self->input_pane);
  bw_connect(self->document, "replaced", G_CALLBACK(bw_automaton_pane_reset_view),
             self->automaton_pane);
  bw_connect(self->session, "notify::element", G_CALLBACK(bw_automaton_pane_reset_view),
             self->automaton_pane);
  bw_connect(self->session, "notify::source", G_CALLBACK(list_learners), self);
  bw_connect(self->session, "notify::tokens", G_CALLBACK(list_learners), self);
  bw_connect(self->session, "notify::learner", G_CALLBACK(update_learner), self);
  update_title(self);
  update_learner(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->input_pane));
}

/**
 * bw_window_new:
 *
 * Returns: (transfer none): a window without samples, not yet shown
 */
BwWindow *
bw_window_new(GtkApplication *application)
{
  return g_object_new(BW_TYPE_WINDOW, "application", application, NULL);
}

/**
 * bw_window_get_document:
 *
 * Returns: (transfer none): the window's document
 */
BwDocument *
bw_window_get_document(const BwWindow *self)
{
  return self->document;
}
