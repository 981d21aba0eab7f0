/* With which a person answers the learner, and where they are told why an answer was not taken. */
#include "app/queries/bw-reply-bar.h"

#include "model/bw-replies.h"

struct _BwReplyBar {
  BwPane parent_instance;
  GtkWidget *yes;
  GtkWidget *refutation;
  GtkEditable *word;
  GtkWidget *resume;
  GtkLabel *objection;
};

G_DEFINE_FINAL_TYPE(BwReplyBar, bw_reply_bar, BW_TYPE_PANE)

static void
show_question(BwReplyBar *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const BwQueries *queries = bw_pane_get_queries(self);
  const BwQueryFilm *film = bw_queries_get_film(queries);
  const BwTurn *question = bw_queries_get_open_question(queries);
  const gboolean is_about_hypothesis = question != NULL && question->kind == BW_TURN_HYPOTHESIS;

  gtk_widget_action_set_enabled(widget, "reply.yes", question != NULL);
  gtk_widget_action_set_enabled(widget, "reply.no", question != NULL);
  gtk_widget_action_set_enabled(widget, "reply.take-back",
                                bw_replies_exist(bw_queries_get_inputs(queries)));
  if (!is_about_hypothesis &&
      (gtk_widget_get_state_flags(self->refutation) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_grab_focus(self->yes);
  gtk_widget_set_visible(self->refutation, is_about_hypothesis);
  gtk_widget_set_visible(self->resume,
                         question == NULL && film != NULL && !film->dialogue->is_finished);
}

static void
show_result(BwPane *pane, const BwResult *unused)
{
  BwReplyBar *self = BW_REPLY_BAR(pane);
  const BwQueries *queries = bw_pane_get_queries(pane);
  const char *objection = bw_queries_get_objection(queries);

  gtk_widget_set_visible(GTK_WIDGET(pane),
                         bw_queries_get_inputs(queries)->teacher == BW_TEACHER_ME);
  gtk_widget_set_visible(GTK_WIDGET(self->objection), objection != NULL);
  gtk_label_set_text(self->objection, objection != NULL ? objection : "");
  if (objection == NULL)
    gtk_editable_set_text(self->word, "");
  show_question(self);
}

static void
say_yes(GtkWidget *widget, const char *action, GVariant *parameter)
{
  bw_queries_reply(bw_pane_get_queries(widget), BW_REPLY_YES, "");
}

/* To a hypothesis, no is not enough. */
static void
say_no(GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (gtk_widget_get_visible(BW_REPLY_BAR(widget)->refutation))
    gtk_widget_grab_focus(GTK_WIDGET(BW_REPLY_BAR(widget)->word));
  else
    bw_queries_reply(bw_pane_get_queries(widget), BW_REPLY_NO, "");
}

static void
refute(GtkWidget *widget, const char *action, GVariant *should_accept)
{
  bw_queries_reply(bw_pane_get_queries(widget),
                   g_variant_get_boolean(should_accept) ? BW_REPLY_SHOULD_ACCEPT
                                                        : BW_REPLY_SHOULD_REJECT,
                   gtk_editable_get_text(BW_REPLY_BAR(widget)->word));
}

static void
take_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
  bw_queries_take_back(bw_pane_get_queries(widget));
}

static void
resume(GtkWidget *widget, const char *action, GVariant *parameter)
{
  bw_player_seek(bw_pane_get_player(widget), G_MAXINT);
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_connect(bw_pane_get_player(pane), "notify::time", G_CALLBACK(show_question), pane);
}

static void
bw_reply_bar_class_init(BwReplyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_install_action(widget_class, "reply.yes", NULL, say_yes);
  gtk_widget_class_install_action(widget_class, "reply.no", NULL, say_no);
  gtk_widget_class_install_action(widget_class, "reply.refute", "b", refute);
  gtk_widget_class_install_action(widget_class, "reply.take-back", NULL, take_back);
  gtk_widget_class_install_action(widget_class, "reply.resume", NULL, resume);
  BW_PANE_CLASS(klass)->attach = attach;
  BW_PANE_CLASS(klass)->show_result = show_result;
  bw_pane_class_set_template(klass, "reply-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, BwReplyBar, yes);
  gtk_widget_class_bind_template_child(widget_class, BwReplyBar, refutation);
  gtk_widget_class_bind_template_child(widget_class, BwReplyBar, word);
  gtk_widget_class_bind_template_child(widget_class, BwReplyBar, resume);
  gtk_widget_class_bind_template_child(widget_class, BwReplyBar, objection);
}

static void
bw_reply_bar_init(BwReplyBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
