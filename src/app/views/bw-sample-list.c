/* The samples as a list, for a text that is too large to edit. A subclass adds a note to each;
 * otherwise a row may stand for a group, and the note is the group's size. */
#include "app/views/bw-sample-list.h"

#include "app/views/bw-colours.h"
#include "app/views/bw-lists.h"

#include <glib/gi18n-lib.h>

#define MOST_BLOCKS 80

typedef struct {
  GtkWidget *view;
  GtkSingleSelection *selection;
  GtkSliceListModel *rows; /* as many of the words as there are rows */
  GPtrArray *bound_items;
} BwSampleListPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(BwSampleList, bw_sample_list, BW_TYPE_PANE)

static BwSampleListPrivate *
get_private(gpointer self)
{
  return bw_sample_list_get_instance_private(self);
}

static gboolean
is_grouped(gpointer self)
{
  return BW_SAMPLE_LIST_GET_CLASS(self)->annotate == NULL &&
         bw_explorer_is_grouped(bw_pane_get_explorer(self));
}

static BwSampleGroup
get_row(BwSampleList *self, guint position)
{
  return is_grouped(self) ? bw_explorer_get_row(bw_pane_get_explorer(self), position)
                          : (BwSampleGroup){position, 1};
}

static BwSubject
get_subject(BwSampleList *self, guint position)
{
  const BwResult *result = bw_pane_get_result(self);

  return result != NULL && position < bw_words_get_count(bw_result_get_samples(result))
             ? bw_result_get_sample_subject(result, get_row(self, position).first)
             : BW_NO_SUBJECT;
}

static void
light_item(GtkListItem *item, BwSampleList *self)
{
  const BwSubject sample = get_subject(self, gtk_list_item_get_position(item));

  bw_set_css_class(gtk_list_item_get_child(item), "lit",
                   sample.kind != BW_SUBJECT_NONE &&
                       bw_film_lights(bw_pane_get_result(self)->film,
                                      bw_focus_get_subject(bw_pane_get_focus(self)), sample));
}

static void
show_item(GtkListItem *item, BwSampleList *self)
{
  GtkWidget *row = gtk_list_item_get_child(item);
  GtkLabel *note = GTK_LABEL(gtk_widget_get_last_child(row));
  const BwSampleGroup group = get_row(self, gtk_list_item_get_position(item));
  g_autoptr(BwWordItem) word = g_list_model_get_item(
      bw_session_get_words(bw_pane_get_session(self), BW_SAMPLE_LIST_GET_CLASS(self)->words),
      group.first);

  if (word == NULL)
    return;
  bw_show_word(gtk_widget_get_first_child(row), word, MOST_BLOCKS);
  if (BW_SAMPLE_LIST_GET_CLASS(self)->annotate != NULL) {
    BW_SAMPLE_LIST_GET_CLASS(self)->annotate(self, row, note, group.first);
  } else {
    g_autofree char *count = g_strdup_printf("%'u ×", group.count);

    gtk_label_set_text(note, count);
    gtk_widget_set_visible(GTK_WIDGET(note), is_grouped(self));
  }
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
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkEventController *motion = gtk_event_controller_motion_new();

  bw_connect(motion, "enter", G_CALLBACK(on_enter), item);
  bw_connect(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(row, motion);
  if (BW_SAMPLE_LIST_GET_CLASS(self)->annotate != NULL) {
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                              "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  } else {
    /* The view makes 200 rows at once, and labels would all be laid out to be measured. */
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "text-overflow",
                                GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "css-classes",
                                              (const char *[]){"unchanged", NULL}, NULL));
  }
  gtk_list_item_set_selectable(item, BW_SAMPLE_LIST_GET_CLASS(self)->activate == NULL);
  gtk_widget_set_direction(row, GTK_TEXT_DIR_LTR);
  gtk_list_item_set_child(item, row);
}

static void
on_bind(BwSampleList *self, GtkListItem *item)
{
  g_ptr_array_add(get_private(self)->bound_items, item);
  show_item(item, self);
}

static void
on_unbind(BwSampleList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(get_private(self)->bound_items, item);
  /* In GTK 4.8 an inscription never frees its last attributes. */
  g_object_set(gtk_widget_get_first_child(gtk_list_item_get_child(item)), "attributes", NULL, NULL);
}

static void
on_selected(BwSampleList *self)
{
  const BwSubject sample =
      get_subject(self, gtk_single_selection_get_selected(get_private(self)->selection));

  if (sample.kind != BW_SUBJECT_NONE)
    bw_focus_select(bw_pane_get_focus(self), sample);
}

static void
show_focus(BwPane *pane)
{
  g_ptr_array_foreach(get_private(pane)->bound_items, (GFunc)light_item, pane);
}

static void
show_result(BwPane *pane, const BwResult *result)
{
  gtk_slice_list_model_set_size(
      get_private(pane)->rows,
      is_grouped(pane) ? bw_explorer_count_rows(bw_pane_get_explorer(pane)) : G_MAXINT);
  g_ptr_array_foreach(get_private(pane)->bound_items, (GFunc)show_item, pane);
}

void
bw_sample_list_scroll_to(BwSampleList *self, guint position)
{
  bw_list_view_reveal(GTK_LIST_VIEW(get_private(self)->view), position);
}

static void
reveal(BwPane *pane, BwSubject selected)
{
  if (bw_subject_has_sample(selected) && gtk_widget_get_mapped(GTK_WIDGET(pane)))
    bw_sample_list_scroll_to(BW_SAMPLE_LIST(pane),
                             is_grouped(pane)
                                 ? bw_explorer_find_row(bw_pane_get_explorer(pane), selected.sample)
                                 : selected.sample);
}

/* The selected position would now mean another sample. */
static void
on_explored(BwPane *pane)
{
  const BwSampleListPrivate *priv = get_private(pane);
  const guint before = gtk_slice_list_model_get_size(priv->rows);

  show_result(pane, bw_pane_get_result(pane));
  if (before != gtk_slice_list_model_get_size(priv->rows))
    gtk_single_selection_set_selected(priv->selection, GTK_INVALID_LIST_POSITION);
}

static void
attach(BwPane *pane, BwSession *session)
{
  const BwSampleListClass *klass = BW_SAMPLE_LIST_GET_CLASS(pane);
  GtkWidget *view = get_private(pane)->view;

  gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(klass->name), -1);
  bw_connect(bw_session_get_explorer(session), "changed", G_CALLBACK(on_explored), pane);
  if (klass->activate != NULL) {
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(view), TRUE);
    bw_connect(view, "activate", G_CALLBACK(klass->activate), pane);
  }
}

/* A hidden list would still make its rows for every keystroke in the editor. */
static void
map(GtkWidget *widget)
{
  gtk_slice_list_model_set_model(
      get_private(widget)->rows,
      bw_session_get_words(bw_pane_get_session(widget), BW_SAMPLE_LIST_GET_CLASS(widget)->words));
  GTK_WIDGET_CLASS(bw_sample_list_parent_class)->map(widget);
}

static void
unmap(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(bw_sample_list_parent_class)->unmap(widget);
  gtk_slice_list_model_set_model(get_private(widget)->rows, NULL);
}

static void
finalize(GObject *object)
{
  g_object_unref(get_private(object)->rows);
  g_ptr_array_unref(get_private(object)->bound_items);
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
  BW_PANE_CLASS(klass)->attach = attach;
  klass->words = BW_WORDS_SAMPLES;
  klass->name = N_("List of samples");
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static void
bw_sample_list_init(BwSampleList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  get_private(self)->bound_items = g_ptr_array_new();
  get_private(self)->rows = gtk_slice_list_model_new(NULL, 0, G_MAXINT);
  get_private(self)->selection =
      g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, "model",
                   get_private(self)->rows, NULL);
  bw_connect(factory, "setup", G_CALLBACK(on_setup), self);
  bw_connect(factory, "bind", G_CALLBACK(on_bind), self);
  bw_connect(factory, "unbind", G_CALLBACK(on_unbind), self);
  bw_connect(get_private(self)->selection, "notify::selected", G_CALLBACK(on_selected), self);
  get_private(self)->view =
      gtk_list_view_new(GTK_SELECTION_MODEL(get_private(self)->selection), factory);
  gtk_widget_add_css_class(get_private(self)->view, "samples");
  gtk_widget_set_parent(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", get_private(self)->view,
                                     "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                        GTK_WIDGET(self));
}
