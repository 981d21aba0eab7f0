/* The figure on the screen as the content of a drag: PNG, SVG, or an SVG file in the cache for
 * programs that take only files. It is drawn when the receiver asks, so the drag starts at once. */
#include "app/bw-dragged-figure.h"

#include "formats/bw-output.h"

#define URI_LIST "text/uri-list"

struct _BwDraggedFigure {
  GdkContentProvider parent_instance;
  BwSession *session; /* weak, as GDK may keep a finished drag */
};

G_DEFINE_FINAL_TYPE(BwDraggedFigure, bw_dragged_figure, GDK_TYPE_CONTENT_PROVIDER)

static char *
dup_folder(void)
{
  return g_build_filename(g_get_user_cache_dir(), "blockwise", NULL);
}

static char *
dup_path(void)
{
  g_autofree char *folder = dup_folder();

  return g_build_filename(folder, "figure.svg", NULL);
}

/* Whether a dropped @file is only our own figure, let go too early. */
gboolean
bw_is_dragged_figure(GFile *file)
{
  g_autofree char *path = dup_path();

  return g_strcmp0(g_file_peek_path(file), path) == 0;
}

static GBytes *
choose_form(const BwStill *still, const char *mime_type, GError **error)
{
  if (!g_str_equal(mime_type, URI_LIST))
    return g_bytes_ref(g_str_equal(mime_type, "image/png") ? still->png : still->svg);

  g_autofree char *folder = dup_folder();
  g_autofree char *path = dup_path();
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

  g_mkdir_with_parents(folder, 0700);
  if (!bw_write_file(path, still->svg, error))
    return NULL;
  return g_string_free_to_bytes(g_string_append(g_string_new(uri), "\r\n"));
}

static void
on_written(GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  GError *error = NULL;

  if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) >= 0)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
on_drawn(GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  GError *error = NULL;
  g_autoptr(BwStill) still = bw_session_take_still_finish(BW_SESSION(session), result, &error);
  g_autoptr(GBytes) form = still != NULL ? choose_form(still, g_task_get_name(task), &error) : NULL;

  if (form == NULL) {
    g_task_return_error(task, error);
    return;
  }

  g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(form);

  g_output_stream_splice_async(g_task_get_task_data(task), source, G_OUTPUT_STREAM_SPLICE_NONE,
                               G_PRIORITY_DEFAULT, g_task_get_cancellable(task), on_written,
                               g_object_ref(task));
}

static void
write_async(GdkContentProvider *provider, const char *mime_type, GOutputStream *stream,
            int priority, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  BwSession *session = BW_DRAGGED_FIGURE(provider)->session;
  g_autoptr(GTask) task = g_task_new(provider, cancellable, callback, data);

  g_task_set_name(task, mime_type);
  g_task_set_task_data(task, g_object_ref(stream), g_object_unref);
  if (session != NULL)
    bw_session_take_still_async(session, on_drawn, g_object_ref(task));
  else
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_CLOSED, "The window is closed");
}

static gboolean
write_finish(GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

static GdkContentFormats *
ref_formats(GdkContentProvider *provider)
{
  const char *mime_types[] = {"image/png", "image/svg+xml", URI_LIST};

  return gdk_content_formats_new(mime_types, G_N_ELEMENTS(mime_types));
}

static void
finalize(GObject *object)
{
  g_clear_weak_pointer(&BW_DRAGGED_FIGURE(object)->session);
  G_OBJECT_CLASS(bw_dragged_figure_parent_class)->finalize(object);
}

static void
bw_dragged_figure_class_init(BwDraggedFigureClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GDK_CONTENT_PROVIDER_CLASS(klass)->ref_formats = ref_formats;
  GDK_CONTENT_PROVIDER_CLASS(klass)->write_mime_type_async = write_async;
  GDK_CONTENT_PROVIDER_CLASS(klass)->write_mime_type_finish = write_finish;
}

static void
bw_dragged_figure_init(BwDraggedFigure *self)
{
}

GdkContentProvider *
bw_dragged_figure_new(BwSession *session)
{
  BwDraggedFigure *self = g_object_new(BW_TYPE_DRAGGED_FIGURE, NULL);

  g_set_weak_pointer(&self->session, session);
  return GDK_CONTENT_PROVIDER(self);
}
