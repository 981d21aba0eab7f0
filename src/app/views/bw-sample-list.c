/* The samples as a list, for a text that is too large to edit. */
#include "app/views/bw-sample-list.h"

#include "app/views/bw-colours.h"

#include <glib/gi18n-lib.h>

#define MOST_BLOCKS 80

struct _BwSampleList {
  BwPane parent_instance;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GPtrArray *bound_items;
};

G_DEFINE_FINAL_TYPE(BwSampleList, bw_sample_list, BW_TYPE_PANE)

static BwSubject
get_subject(BwSampleList *self, guint position)
{
  const BwResult *result = bw_pane_get_result(self);

  return result != NULL && position < bw_words_get_count(bw_result_get_samples(result))
             ? bw_result_get_sample_subject(result, position)
             : BW_NO_SUBJECT;
}

static void
light_item(GtkListItem *item, BwSampleList *self)
{
  const BwSubject sample = get_subject(self, gtk_list_item_get_position(item));

  if (sample.kind != BW_SUBJECT_NONE &&
      bw_subject_lights(bw_focus_get_subject(bw_pane_get_focus(self)), sample,
                        bw_pane_get_result(self)->film->hypothesis.tree))
    gtk_widget_add_css_class(gtk_list_item_get_child(item), "lit");
  else
    gtk_widget_remove_css_class(gtk_list_item_get_child(item), "lit");
}

static void
show_item(GtkListItem *item, BwSampleList *self)
{
  bw_show_word(GTK_LABEL(gtk_list_item_get_child(item)), gtk_list_item_get_item(item), MOST_BLOCKS);
  light_item(item, self);
}

static void
on_enter(GtkListItem *item)
{
  BwSampleList *self =
      BW_SAMPLE_LIST(gtk_widget_get_ancestor(gtk_list_item_get_child(item), BW_TYPE_SAMPLE_LIST));

  bw_focus_point_at(bw_pane_get_focus(self), get_subject(self, gtk_list_item_get_position(item)));
}

static void
on_leave(BwSampleList *self)
{
  bw_focus_point_at(bw_pane_get_focus(self), BW_NO_SUBJECT);
}

static void
on_setup(BwSampleList *self, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new();

  bw_connect(motion, "enter", G_CALLBACK(on_enter), item);
  bw_connect(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(label, motion);
  gtk_list_item_set_child(item, label);
}

static void
on_bind(BwSampleList *self, GtkListItem *item)
{
  g_ptr_array_add(self->bound_items, item);
  show_item(item, self);
}

static void
on_unbind(BwSampleList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->bound_items, item);
}

static void
on_selected(BwSampleList *self)
{
  const BwSubject sample = get_subject(self, gtk_single_selection_get_selected(self->selection));

  if (sample.kind != BW_SUBJECT_NONE)
    bw_focus_select(bw_pane_get_focus(self), sample);
}

static void
show_focus(BwPane *pane)
{
  g_ptr_array_foreach(BW_SAMPLE_LIST(pane)->bound_items, (GFunc)light_item, pane);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  g_ptr_array_foreach(BW_SAMPLE_LIST(pane)->bound_items, (GFunc)show_item, pane);
}

static void
reveal(BwPane *pane, BwSubject selected)
{
  if (selected.kind != BW_SUBJECT_STATE && gtk_widget_get_mapped(GTK_WIDGET(pane)))
    gtk_widget_activate_action(BW_SAMPLE_LIST(pane)->view, "list.scroll-to-item", "u",
                               selected.sample);
}

/* A hidden list would still make its rows for every keystroke in the editor. */
static void
map(GtkWidget *widget)
{
  gtk_single_selection_set_model(BW_SAMPLE_LIST(widget)->selection,
                                 bw_session_get_samples(bw_pane_get_session(widget)));
  GTK_WIDGET_CLASS(bw_sample_list_parent_class)->map(widget);
}

static void
unmap(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(bw_sample_list_parent_class)->unmap(widget);
  gtk_single_selection_set_model(BW_SAMPLE_LIST(widget)->selection, NULL);
}

static void
finalize(GObject *object)
{
  g_ptr_array_unref(BW_SAMPLE_LIST(object)->bound_items);
  G_OBJECT_CLASS(bw_sample_list_parent_class)->finalize(object);
}

static void
bw_sample_list_class_init(BwSampleListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->map = map;
  GTK_WIDGET_CLASS(klass)->unmap = unmap;
  BW_PANE_CLASS(klass)->show_result = show_result;
  BW_PANE_CLASS(klass)->show_focus = show_focus;
  BW_PANE_CLASS(klass)->reveal = reveal;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static void
bw_sample_list_init(BwSampleList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  self->bound_items = g_ptr_array_new();
  self->selection =
      g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  bw_connect(factory, "setup", G_CALLBACK(on_setup), self);
  bw_connect(factory, "bind", G_CALLBACK(on_bind), self);
  bw_connect(factory, "unbind", G_CALLBACK(on_unbind), self);
  bw_connect(self->selection, "notify::selected", G_CALLBACK(on_selected), self);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  gtk_widget_add_css_class(self->view, "samples");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("List of samples"), -1);
  gtk_widget_set_parent(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                     "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                        GTK_WIDGET(self));
}
