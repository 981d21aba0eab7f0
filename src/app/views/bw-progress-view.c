/* How far learning has come. It asks the session a few times a second, while it can be seen. */
#include "app/views/bw-progress-view.h"

#include <glib/gi18n-lib.h>

#define POLLING_MILLISECONDS 100

struct _BwProgressView {
  BwPane parent_instance;
  GtkProgressBar *bar;
  guint timer;
};

G_DEFINE_FINAL_TYPE(BwProgressView, bw_progress_view, BW_TYPE_PANE)

static gboolean
update(gpointer data)
{
  static const char *const titles[BW_N_PHASES] = {
      [BW_PHASE_READING] = N_("Reading the samples"),
      [BW_PHASE_GROWING] = N_("Growing the tree"),
      [BW_PHASE_LAYING_OUT] = N_("Laying out the tree"),
      [BW_PHASE_DESCRIBING] = N_("Finding the expression"),
  };
  const BwProgressView *self = data;
  const BwProgress progress = bw_session_read_gauge(bw_pane_get_session(data));

  gtk_progress_bar_set_text(self->bar, _(titles[progress.phase]));
  gtk_progress_bar_set_fraction(self->bar, bw_progress_get_fraction(progress));
  return G_SOURCE_CONTINUE;
}

static void
map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(bw_progress_view_parent_class)->map(widget);
  BW_PROGRESS_VIEW(widget)->timer = g_timeout_add(POLLING_MILLISECONDS, update, widget);
  update(widget);
}

static void
unmap(GtkWidget *widget)
{
  g_clear_handle_id(&BW_PROGRESS_VIEW(widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS(bw_progress_view_parent_class)->unmap(widget);
}

static void
bw_progress_view_class_init(BwProgressViewClass *klass)
{
  GTK_WIDGET_CLASS(klass)->map = map;
  GTK_WIDGET_CLASS(klass)->unmap = unmap;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static void
bw_progress_view_init(BwProgressView *self)
{
  self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Progress of learning"), -1);
  gtk_widget_set_parent(GTK_WIDGET(self->bar), GTK_WIDGET(self));
}
