/* The characteristic sample of the present hypothesis: each word beside what it is there for. */
#include "app/dialogs/bw-characteristic-dialog.h"

#include "app/views/bw-colours.h"
#include "app/views/bw-lists.h"
#include "app/views/bw-widgets.h"

#include <glib/gi18n-lib.h>

struct _BwCharacteristicDialog {
  AdwWindow parent_instance;
  BwTelltales *telltales;
  GCancellable *work;

  AdwWindowTitle *heading;
  GtkListView *list;
  GtkWidget *replace;
};

G_DEFINE_FINAL_TYPE(BwCharacteristicDialog, bw_characteristic_dialog, ADW_TYPE_WINDOW)

static void
set_up_row(BwCharacteristicDialog *self, GtkListItem *item)
{
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18));
  GtkWidget *word = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class(word, "letters");
  gtk_box_append(row, word);
  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_list_item_set_activatable(item, FALSE);
  gtk_widget_set_direction(GTK_WIDGET(row), GTK_TEXT_DIR_LTR);
  gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void
fill_row(BwCharacteristicDialog *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child(item);
  g_autoptr(BwLabel) word = bw_label_new();
  g_autoptr(BwLabel) purpose = bw_label_new();

  bw_telltales_describe(self->telltales, gtk_list_item_get_position(item), word, purpose);
  bw_show_label(GTK_LABEL(gtk_widget_get_first_child(row)), word);
  bw_show_label(GTK_LABEL(gtk_widget_get_last_child(row)), purpose);
}

static void
on_found(GObject *source, GAsyncResult *result, gpointer data)
{
  BwTelltales *telltales = bw_telltales_new_finish(result, NULL);

  if (telltales == NULL)
    return;

  BwCharacteristicDialog *self = data;
  const guint count = g_list_model_get_n_items(G_LIST_MODEL(telltales));
  g_autofree char *size =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u word", "%u words", count), count);
  g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(telltales)));

  self->telltales = telltales;
  adw_window_title_set_subtitle(self->heading, size);
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(rows));
  gtk_widget_set_sensitive(self->replace, TRUE);
}

static void
on_replace(BwCharacteristicDialog *self)
{
  g_signal_emit_by_name(self, "sample-chosen", self->telltales);
}

/**
 * bw_characteristic_dialog_new: (skip)
 *
 * Returns: (transfer none): the dialog, not yet shown
 */
BwCharacteristicDialog *
bw_characteristic_dialog_new(BwHypothesis hypothesis)
{
  BwCharacteristicDialog *self = g_object_new(BW_TYPE_CHARACTERISTIC_DIALOG, NULL);

  bw_telltales_new_async(hypothesis, self->work, on_found, self);
  return self;
}

static void
dispose(GObject *object)
{
  BwCharacteristicDialog *self = BW_CHARACTERISTIC_DIALOG(object);

  g_cancellable_cancel(self->work);
  g_clear_object(&self->work);
  G_OBJECT_CLASS(bw_characteristic_dialog_parent_class)->dispose(object);
  g_clear_object(&self->telltales);
}

static void
bw_characteristic_dialog_class_init(BwCharacteristicDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  g_signal_new("sample-chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, BW_TYPE_TELLTALES);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              BW_RESOURCE("characteristic-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, BwCharacteristicDialog, heading);
  gtk_widget_class_bind_template_child(widget_class, BwCharacteristicDialog, list);
  gtk_widget_class_bind_template_child(widget_class, BwCharacteristicDialog, replace);
}

static void
bw_characteristic_dialog_init(BwCharacteristicDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->work = g_cancellable_new();
  bw_list_view_set_rows(self->list, G_CALLBACK(set_up_row), G_CALLBACK(fill_row), self);
  bw_connect(self->replace, "clicked", G_CALLBACK(on_replace), self);
}
