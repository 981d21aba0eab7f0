/* The user's own groups, typed in a popover that is there only for the learner groups. A text with
 * a mistake does not reach the session, so the panes stay still while a group is half typed. */
#include "app/panes/bw-groups-button.h"

#include "core/automata/bw-groups.h"

struct _BwGroupsButton {
  BwPane parent_instance;
  GtkEditable *entry;
  GtkLabel *mistake;
};

G_DEFINE_FINAL_TYPE(BwGroupsButton, bw_groups_button, BW_TYPE_PANE)

static void
on_typed(BwGroupsButton *self)
{
  const char *text = gtk_editable_get_text(self->entry);
  g_autoptr(GError) error = NULL;
  BwTextPlace place = {0};
  g_autoptr(BwAlphabet) alphabet = bw_groups_new(text, &place, &error);
  g_autofree char *message =
      alphabet == NULL ? bw_describe_mistake(text, place, error->message) : NULL;

  gtk_label_set_text(self->mistake, message != NULL ? message : "");
  gtk_widget_set_visible(GTK_WIDGET(self->mistake), message != NULL);
  if (alphabet != NULL)
    g_object_set(bw_pane_get_session(self), "groups", text, NULL);
}

static void
show_groups(BwGroupsButton *self)
{
  g_autofree char *groups = NULL;

  g_object_get(bw_pane_get_session(self), "groups", &groups, NULL);
  if (!g_str_equal(groups, gtk_editable_get_text(self->entry)))
    gtk_editable_set_text(self->entry, groups);
}

static void
follow_learner(BwGroupsButton *self)
{
  const BwLearner learner = bw_session_get_learner(bw_pane_get_session(self));

  gtk_widget_set_visible(GTK_WIDGET(self), learner == BW_LEARNER_GROUPS);
}

static void
attach(BwPane *pane, BwSession *session)
{
  BwGroupsButton *self = BW_GROUPS_BUTTON(pane);

  follow_learner(self);
  show_groups(self);
  bw_connect(session, "notify::learner", G_CALLBACK(follow_learner), self);
  bw_connect(session, "notify::groups", G_CALLBACK(show_groups), self);
  bw_connect(self->entry, "changed", G_CALLBACK(on_typed), self);
}

static void
bw_groups_button_class_init(BwGroupsButtonClass *klass)
{
  BW_PANE_CLASS(klass)->attach = attach;
  bw_pane_class_set_template(klass, "groups-button.ui");
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwGroupsButton, entry);
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BwGroupsButton, mistake);
}

static void
bw_groups_button_init(BwGroupsButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
