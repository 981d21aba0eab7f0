/* Writing a schema out, and checking a document against it, off the main thread. */
#include "model/bw-schema-work.h"

#include "formats/bw-output.h"
#include "formats/bw-relax-ng.h"
#include "formats/bw-xsd.h"
#include "model/bw-session-private.h"

typedef struct {
  BwSchema *schema;
  char *suffix;
  char *path;
} Work;

static void
free_work(gpointer data)
{
  Work *work = data;

  bw_schema_unref(work->schema);
  g_free(work->suffix);
  g_free(work->path);
  g_free(work);
}

static void
start(GTask *task, BwSchema *schema, const char *suffix, const char *path, GTaskThreadFunc func)
{
  Work *work = g_new(Work, 1);

  *work = (Work){bw_schema_ref(schema), g_strdup(suffix), g_strdup(path)};
  g_task_set_task_data(task, work, free_work);
  g_task_run_in_thread(task, func);
  g_object_unref(task);
}

static GString *
print(const Work *work, GPtrArray **companions, GError **error)
{
  if (g_str_equal(work->suffix, "xsd"))
    return bw_schema_to_xsd(work->schema, work->path, companions, error);
  return g_str_equal(work->suffix, "rng") ? bw_schema_to_relax_ng(work->schema, error)
                                          : bw_schema_to_dtd(work->schema);
}

static void
print_in_thread(GTask *task, gpointer source, gpointer work, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) companions = NULL;
  GError *error = NULL;
  GString *text = print(work, &companions, &error);

  if (text != NULL)
    g_task_return_pointer(task, g_string_free(text, FALSE), g_free);
  else
    g_task_return_error(task, error);
}

/**
 * bw_schema_print_async: (skip)
 * @suffix: "dtd", "rng" or "xsd"
 * @name: of the file that the text is meant for
 */
void
bw_schema_print_async(BwSchema *schema, const char *suffix, const char *name,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  start(g_task_new(NULL, cancellable, callback, user_data), schema, suffix, name, print_in_thread);
}

char *
bw_schema_print_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

static gboolean
save(const Work *work, GError **error)
{
  g_autoptr(GPtrArray) companions = NULL;
  GString *text = print(work, &companions, error);
  g_autoptr(GBytes) contents = text != NULL ? g_string_free_to_bytes(text) : NULL;

  for (guint i = 0; companions != NULL && i < companions->len; i++) {
    const BwCompanion *companion = companions->pdata[i];

    if (!bw_write_file(companion->path, companion->contents, error))
      return FALSE;
  }
  return contents != NULL && bw_write_file(work->path, contents, error);
}

static void
save_in_thread(GTask *task, gpointer source, gpointer work, GCancellable *cancellable)
{
  GError *error = NULL;

  if (save(work, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

/**
 * bw_schema_save_async: (skip)
 *
 * Also writes the files that an XML Schema imports. The result is a #GTask of a boolean.
 */
void
bw_schema_save_async(BwSchema *schema, const char *suffix, const char *path,
                     GAsyncReadyCallback callback, gpointer user_data)
{
  start(g_task_new(NULL, NULL, callback, user_data), schema, suffix, path, save_in_thread);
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
  start(g_task_new(file, cancellable, callback, user_data), schema, NULL, NULL, check_in_thread);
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
