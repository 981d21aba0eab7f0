/* The whole schema as a DTD, in RELAX NG or in XML Schema: to read, copy and save. */
#include "app/dialogs/bw-schema-dialog.h"

#include "app/views/bw-direction.h"
#include "app/views/bw-widgets.h"
#include "model/bw-schema-work.h"

#include <glib/gi18n-lib.h>

struct _BwSchemaDialog {
  AdwWindow parent_instance;
  BwSchema *schema;
  GCancellable *work;
  char *text; /* NULL until it has been written */

  GtkDropDown *format;
  GtkTextBuffer *buffer;
  GtkWidget *buttons;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE(BwSchemaDialog, bw_schema_dialog, ADW_TYPE_WINDOW)

static BwSchemaFormat
get_format(const BwSchemaDialog *self)
{
  return gtk_drop_down_get_selected(self->format);
}

static void
on_printed(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  char *text = bw_schema_print_finish(result, &error);
  BwSchemaDialog *self = data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  self->text = text;
  gtk_text_buffer_set_text(self->buffer, text != NULL ? text : error->message, -1);
  gtk_widget_set_sensitive(self->buttons, text != NULL);
}

static void
stop_printing(BwSchemaDialog *self)
{
  g_cancellable_cancel(self->work);
  g_clear_object(&self->work);
  g_clear_pointer(&self->text, g_free);
}

static void
print(BwSchemaDialog *self)
{
  g_autofree char *name = bw_schema_suggest_name(self->schema, get_format(self));

  stop_printing(self);
  self->work = g_cancellable_new();
  gtk_widget_set_sensitive(self->buttons, FALSE);
  bw_schema_print_async(self->schema, get_format(self), name, self->work, on_printed, self);
}

static void
copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
  const BwSchemaDialog *self = BW_SCHEMA_DIALOG(widget);

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), self->text);
  adw_toast_overlay_add_toast(self->toasts, adw_toast_new(_("Schema copied")));
}

static void
save(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name(widget, "save", get_format(BW_SCHEMA_DIALOG(widget)));
}

/**
 * bw_schema_dialog_new: (skip)
 *
 * Returns: (transfer none): the dialog, not yet shown
 */
BwSchemaDialog *
bw_schema_dialog_new(BwSchema *schema)
{
  BwSchemaDialog *self = g_object_new(BW_TYPE_SCHEMA_DIALOG, NULL);

  self->schema = bw_schema_ref(schema);
  bw_connect(self->format, "notify::selected", G_CALLBACK(print), self);
  print(self);
  return self;
}

static void
dispose(GObject *object)
{
  BwSchemaDialog *self = BW_SCHEMA_DIALOG(object);

  stop_printing(self);
  g_clear_pointer(&self->schema, bw_schema_unref);
  G_OBJECT_CLASS(bw_schema_dialog_parent_class)->dispose(object);
}

static void
bw_schema_dialog_class_init(BwSchemaDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  g_signal_new("save", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_install_action(widget_class, "schema.copy", NULL, copy);
  gtk_widget_class_install_action(widget_class, "schema.save", NULL, save);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, BW_RESOURCE("schema-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, BwSchemaDialog, format);
  gtk_widget_class_bind_template_child(widget_class, BwSchemaDialog, buffer);
  gtk_widget_class_bind_template_child(widget_class, BwSchemaDialog, buttons);
  gtk_widget_class_bind_template_child(widget_class, BwSchemaDialog, toasts);
}

static void
bw_schema_dialog_init(BwSchemaDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  bw_set_directions(GTK_WIDGET(self));
}
