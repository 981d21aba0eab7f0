/* What the list views share. */
#include "app/views/bw-lists.h"

#include "app/views/bw-widgets.h"

#define WANTED_ROW "bw-wanted-row"

/**
 * bw_list_view_set_rows:
 * @set_up: (scope notified): gives a list item its widgets; takes @receiver first
 * @fill: (scope notified): likewise, and shows the item in them
 */
void
bw_list_view_set_rows(GtkListView *list, GCallback set_up, GCallback fill, gpointer receiver)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  bw_connect(factory, "setup", set_up, receiver);
  bw_connect(factory, "bind", fill, receiver);
  gtk_list_view_set_factory(list, factory);
}

static void await_layout(GtkWidget *list);

static void
scroll(GtkWidget *list, GdkFrameClock *clock)
{
  const guint position = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(list), WANTED_ROW));

  g_signal_handlers_disconnect_by_func(clock, scroll, list);
  if (!gtk_widget_get_mapped(list))
    return;
  g_signal_handlers_disconnect_by_func(list, await_layout, NULL);
  gtk_widget_activate_action(list, "list.scroll-to-item", "u", position);
}

static void
await_layout(GtkWidget *list)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(list);

  g_signal_handlers_disconnect_by_func(clock, scroll, list);
  bw_connect(clock, "after-paint", G_CALLBACK(scroll), list);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

/* A list can only scroll to a row once it has been laid out with it, so this waits for the next
 * frame in which it is shown. */
void
bw_list_view_reveal(GtkListView *list, guint position)
{
  g_object_set_data(G_OBJECT(list), WANTED_ROW, GUINT_TO_POINTER(position));
  g_signal_handlers_disconnect_by_func(list, await_layout, NULL);
  g_signal_connect(list, "map", G_CALLBACK(await_layout), NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(list)))
    await_layout(GTK_WIDGET(list));
}
