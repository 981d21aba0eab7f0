/* Keys and clicks that come through the X server, as a user's do. There is no window manager, so
 * the driver itself hands out the focus. */
#include "app/bw-driver.h"

#include <gdk/x11/gdkx.h>

#define XDOTOOL(...) run_xdotool(BW_STRV("xdotool", __VA_ARGS__))

static void
run_xdotool(const char *const *command)
{
  g_autoptr(BwTestRun) run = bw_test_run(NULL, command);

  g_assert_cmpint(run->status, ==, 0);
}

static char *
dup_window_id(GtkWidget *widget)
{
  return g_strdup_printf(
      "%lu", gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget))));
}

static void
focus_window(GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
  g_autofree char *id = dup_window_id(GTK_WIDGET(window));

  if (gtk_window_is_active(window))
    return;
  XDOTOOL("windowraise", id, "windowfocus", id);
  bw_wait_until(gtk_window_is_active(window));
}

/* Such as "win.save" or "win.export::dfa". */
void
bw_activate(const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
  g_assert_true(gtk_widget_activate_action_variant(bw_window(), name, target));
  bw_settle();
}

/* One combination in xdotool's spelling, such as "ctrl+z". */
void
bw_press(const char *keys)
{
  focus_window(bw_window());
  XDOTOOL("key", keys);
  bw_settle();
}

/* ASCII only: for anything else xdotool changes the keymap, sooner than the window can follow. */
void
bw_type(const char *text)
{
  g_autofree char *keys = g_strdelimit(g_strdup(text), "\n", '\r');

  focus_window(bw_window());
  XDOTOOL("type", "--delay", "1", "--", keys);
  bw_settle();
}

/* Types over all that is in the editor. */
void
bw_enter_samples(const char *text)
{
  gtk_widget_grab_focus(bw_find("GtkTextView", "Samples"));
  bw_press("ctrl+a");
  bw_type(text);
}

/* For a NULL @widget, the pointer leaves all windows. */
void
bw_point_at(GtkWidget *widget, BwPoint point)
{
  if (widget == NULL) {
    XDOTOOL("mousemove", "9999", "9999");
    bw_settle();
    return;
  }

  GtkNative *native = gtk_widget_get_native(widget);
  graphene_point_t place = GRAPHENE_POINT_INIT((float)point.x, (float)point.y);
  BwPoint margin = {0};

  g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native), &place, &place));
  gtk_native_get_surface_transform(native, &margin.x, &margin.y);

  g_autofree char *id = dup_window_id(widget);
  g_autofree char *x = g_strdup_printf("%.0f", place.x + margin.x);
  g_autofree char *y = g_strdup_printf("%.0f", place.y + margin.y);

  XDOTOOL("mousemove", "--window", id, x, y);
  bw_settle();
}

void
bw_click_at(GtkWidget *widget, BwPoint point)
{
  focus_window(widget);
  bw_point_at(widget, point);
  XDOTOOL("click", "1");
  bw_settle();
}

static BwPoint
get_centre(GtkWidget *widget)
{
  return (BwPoint){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0};
}

/* Clicks the widget of this name in the dialog, if one is open, or else in the window. */
void
bw_click(const char *name)
{
  GtkWidget *dialog = bw_find_window(ADW_TYPE_MESSAGE_DIALOG);
  GtkWidget *widget = dialog != NULL ? bw_find_in(dialog, NULL, name) : bw_find(NULL, name);

  g_assert_nonnull(widget);
  bw_click_at(widget, get_centre(widget));
}

/* A file manager offers a file as a URI, and its name as text. */
static GdkContentProvider *
offer_file(const char *path)
{
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  char *line = g_strconcat(uri, "\r\n", NULL);
  g_autoptr(GBytes) list = g_bytes_new_take(line, strlen(line));
  GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/uri-list", list),
                                 gdk_content_provider_new_typed(G_TYPE_STRING, path)};

  return gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
}

/* Drags the file from a small window of its own. */
void
bw_drop_file(const char *path, GtkWidget *widget)
{
  g_autoptr(GdkContentProvider) content = offer_file(path);
  GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 100,
                                   "default-height", 100, NULL);
  guint ends = 0;

  gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(source));
  bw_test_count_signal(source, "drag-end", &ends);
  gtk_window_present(GTK_WINDOW(window));
  bw_settle();
  bw_point_at(window, (BwPoint){10, 10});
  XDOTOOL("mousedown", "1");
  for (int i = 0; gtk_drag_source_get_drag(source) == NULL; i++) {
    g_assert_cmpint(i, <, 50);
    bw_point_at(window, (BwPoint){40 + i, 40});
  }
  for (int i = 0; i < 3; i++)
    bw_point_at(widget, (BwPoint){get_centre(widget).x + i, get_centre(widget).y});
  XDOTOOL("mouseup", "1");
  bw_wait_until(ends > 0);
  gtk_window_destroy(GTK_WINDOW(window));
  bw_settle();
}
