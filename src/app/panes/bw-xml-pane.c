/* The elements of the opened documents with their counts, of which one is chosen. */
#include "app/panes/bw-xml-pane.h"

#include "app/views/bw-lists.h"

#include <glib/gi18n-lib.h>

#define MOST_FAULTS_LISTED 200U

struct _BwXmlPane {
  BwPane parent_instance;
  GtkSingleSelection *selection;
  gboolean is_filling;

  GtkLabel *heading;

  GtkWidget *hint;
  GtkWidget *reading;
  GtkProgressBar *progress;
  GtkMenuButton *faults_button;
  GtkLabel *faults;
  GtkWidget *scroller;
  GtkListView *list;
  GtkWidget *tools;
};

G_DEFINE_FINAL_TYPE(BwXmlPane, bw_xml_pane, BW_TYPE_PANE)

static const BwSchema *
get_schema(BwXmlPane *self)
{
  return bw_session_get_schema(bw_pane_get_session(self));
}

static void
set_up_row(BwXmlPane *self, GtkListItem *item)
{
  GtkWidget *row = gtk_center_box_new();

  gtk_center_box_set_start_widget(
      GTK_CENTER_BOX(row), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_center_box_set_end_widget(GTK_CENTER_BOX(row),
                                g_object_new(GTK_TYPE_LABEL, "margin-start", 8, "css-classes",
                                             (const char *[]){"dim-label", "numeric", NULL}, NULL));
  gtk_list_item_set_child(item, row);
}

static void
fill_row(BwXmlPane *self, GtkListItem *item)
{
  GtkCenterBox *row = GTK_CENTER_BOX(gtk_list_item_get_child(item));
  const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
  g_autofree char *count =
      g_strdup_printf("%'" G_GUINT64_FORMAT, bw_schema_find_element(get_schema(self), name)->count);

  gtk_label_set_text(GTK_LABEL(gtk_center_box_get_start_widget(row)), name);
  gtk_label_set_text(GTK_LABEL(gtk_center_box_get_end_widget(row)), count);
}

static void
on_selected(BwXmlPane *self)
{
  GtkStringObject *name = gtk_single_selection_get_selected_item(self->selection);

  if (name != NULL && !self->is_filling)
    g_object_set(bw_pane_get_session(self), "element", gtk_string_object_get_string(name), NULL);
}

static void
show_element(BwXmlPane *self)
{
  const BwElement *element = bw_session_get_element(bw_pane_get_session(self));

  if (element == NULL)
    return;

  const guint place = get_schema(self)->places[element->symbol];

  gtk_single_selection_set_selected(self->selection, place);
  bw_list_view_reveal(self->list, place);
}

static void
show_faults(BwXmlPane *self)
{
  const GPtrArray *skipped = bw_session_get_skipped(bw_pane_get_session(self));
  const guint count = skipped != NULL ? skipped->len : 0;
  g_autoptr(GString) faults = g_string_new(NULL);
  g_autofree char *label =
      g_strdup_printf(ngettext("%'u File Skipped", "%'u Files Skipped", count), count);

  for (guint i = 0; i < MIN(count, MOST_FAULTS_LISTED); i++)
    g_string_append(g_string_append(faults, i > 0 ? "\n\n" : ""), skipped->pdata[i]);
  g_string_append(faults, count > MOST_FAULTS_LISTED ? "\n\n…" : "");
  gtk_label_set_text(self->faults, faults->str);
  gtk_menu_button_set_label(self->faults_button, label);
  gtk_widget_set_visible(GTK_WIDGET(self->faults_button), count > 0);
}

static void
show_schema(BwXmlPane *self)
{
  const BwSchema *schema = get_schema(self);
  const guint n_documents = schema != NULL ? schema->n_documents : 0;
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  g_autofree char *heading =
      g_strdup_printf(ngettext("%'u document", "%'u documents", n_documents), n_documents);

  for (guint i = 0; schema != NULL && i < schema->elements->len; i++)
    gtk_string_list_append(names, g_array_index(schema->elements, BwElement, i).name);
  self->is_filling = TRUE;
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(names));
  show_element(self);
  self->is_filling = FALSE;
  gtk_label_set_text(self->heading, schema != NULL ? heading : "");
  gtk_widget_set_visible(self->scroller, schema != NULL);
  gtk_widget_set_visible(self->tools, schema != NULL);
  show_faults(self);
}

static void
show_progress(BwXmlPane *self)
{
  const double progress = bw_session_get_progress(bw_pane_get_session(self));

  gtk_progress_bar_set_fraction(self->progress, MAX(progress, 0));
  gtk_widget_set_visible(self->reading, progress >= 0);
  gtk_widget_set_visible(self->hint, progress < 0 && get_schema(self) == NULL);
}

static void
attach(BwPane *pane, BwSession *session)
{
  bw_connect(session, "notify::schema", G_CALLBACK(show_schema), pane);
  bw_connect(session, "notify::element", G_CALLBACK(show_element), pane);
  bw_connect(session, "notify::progress", G_CALLBACK(show_progress), pane);
  show_schema(BW_XML_PANE(pane));
  show_progress(BW_XML_PANE(pane));
}

static void
bw_xml_pane_class_init(BwXmlPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  BW_PANE_CLASS(klass)->attach = attach;
  bw_pane_class_set_template(klass, "xml-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, selection);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, heading);

  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, hint);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, reading);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, progress);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, faults_button);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, faults);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, scroller);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, list);
  gtk_widget_class_bind_template_child(widget_class, BwXmlPane, tools);
}

static void
bw_xml_pane_init(BwXmlPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  bw_list_view_set_rows(self->list, G_CALLBACK(set_up_row), G_CALLBACK(fill_row), self);
  bw_connect(self->selection, "notify::selected", G_CALLBACK(on_selected), self);
}
