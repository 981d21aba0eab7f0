/* Writing a schema out, and checking a document against it, off the main thread. */
#include "model/bw-schema-work.h"

#include "formats/bw-output.h"
#include "model/bw-work.h"

typedef struct {
  BwSchema *schema;
  BwSchemaFormat format;
  char *path;
} Work;

static void
free_work(gpointer data)
{
  Work *work = data;

  bw_schema_unref(work->schema);
  g_free(work->path);
  g_free(work);
}

static void
start(GTask *task, BwSchema *schema, BwSchemaFormat format, const char *path, GTaskThreadFunc func)
{
  Work *work = g_new(Work, 1);

  *work = (Work){bw_schema_ref(schema), format, g_strdup(path)};
  g_task_set_task_data(task, work, free_work);
  g_task_run_in_thread(task, func);
  g_object_unref(task);
}

static void
print_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  GError *error = NULL;
  GString *text = bw_schema_write(work->schema, work->format, work->path, &error);

  bw_end_work(task, text != NULL ? g_string_free(text, FALSE) : NULL, g_free, error);
}

/**
 * bw_schema_print_async: (skip)
 * @name: of the file that the text is meant for
 */
void
bw_schema_print_async(BwSchema *schema, BwSchemaFormat format, const char *name,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  start(g_task_new(NULL, cancellable, callback, user_data), schema, format, name, print_in_thread);
}

char *
bw_schema_print_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

static void
save_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  GError *error = NULL;
  g_autoptr(GBytes) contents =
      bw_schema_prepare_saving(work->schema, work->format, work->path, &error);

  if (contents != NULL)
    bw_write_file(work->path, contents, &error);
  bw_end_export(task, error);
}

/**
 * bw_schema_save_async: (skip)
 *
 * Also writes the files that an XML Schema imports. It ends with bw_export_finish().
 */
void
bw_schema_save_async(BwSchema *schema, BwSchemaFormat format, const char *path,
                     GAsyncReadyCallback callback, gpointer user_data)
{
  start(g_task_new(NULL, NULL, callback, user_data), schema, format, path, save_in_thread);
}

static void
check_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  GError *error = NULL;
  g_autofree char *name = g_file_get_parse_name(file);
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &error);

  bw_interrupt_by(cancellable);

  GArray *violations =
      stream != NULL ? bw_schema_check(work->schema, G_INPUT_STREAM(stream), name, &error) : NULL;

  bw_end_work(task, violations, (GDestroyNotify)g_array_unref, error);
}

/**
 * bw_schema_check_async: (skip)
 *
 * The source object of @callback is @file.
 */
void
bw_schema_check_async(BwSchema *schema, GFile *file, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  start(g_task_new(file, cancellable, callback, user_data), schema, BW_SCHEMA_DTD, NULL,
        check_in_thread);
}

/**
 * bw_schema_check_finish: (skip)
 *
 * Returns: (transfer full) (nullable): as bw_schema_check()
 */
GArray *
bw_schema_check_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
