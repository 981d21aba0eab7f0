/* Reading XML off the main thread. Documents are read when they are first needed, and once: another
 * learner or element only learns again from what was found. */
#include "model/bw-session-private.h"

#include "formats/bw-xml-reader.h"

#define PROGRESS_MILLISECONDS 100
#define WHOLE 1000

struct BwReading {
  GStrv uris;
  GCancellable *cancellable;
  int progress; /* out of WHOLE; shared with the thread */
  guint progress_source;
  GPtrArray *skipped;
  BwSession *session; /* NULL once the reading is given up */
};

static void
free_reading(gpointer data)
{
  BwReading *reading = data;

  g_strfreev(reading->uris);
  g_object_unref(reading->cancellable);
  g_clear_pointer(&reading->skipped, g_ptr_array_unref);
  g_free(reading);
}

static void
note_progress(const BwXmlProgress *progress, gpointer data)
{
  BwReading *reading = data;

  g_atomic_int_set(&reading->progress,
                   (int)MIN(WHOLE, WHOLE * progress->n_bytes_done / MAX(progress->n_bytes, 1)));
}

static BwSchema *
read_documents(BwReading *reading, GError **error)
{
  g_autoptr(BwXmlReader) reader = bw_xml_reader_new();

  bw_xml_reader_set_keep_going(reader, TRUE);
  bw_xml_reader_set_progress_func(reader, note_progress, reading);
  for (char **uri = reading->uris; *uri != NULL; uri++) {
    g_autoptr(GFile) file = g_file_new_for_uri(*uri);

    if (!bw_xml_reader_add_file(reader, file, error))
      return NULL;
  }

  BwSchema *schema = bw_xml_reader_learn(reader, BW_LEARNER_AUTO, error);

  reading->skipped = g_ptr_array_ref(bw_xml_reader_get_skipped(reader));
  return schema;
}

static void
read_in_thread(GTask *task, gpointer source, gpointer reading, GCancellable *cancellable)
{
  GError *error = NULL;

  bw_interrupt_by(cancellable);

  BwSchema *schema = read_documents(reading, &error);

  bw_end_work(task, schema, (GDestroyNotify)bw_schema_unref, error);
}

void
bw_session_stop_reading(BwSession *self)
{
  BwReading *reading = g_steal_pointer(&self->reading);

  if (reading == NULL)
    return;
  g_cancellable_cancel(reading->cancellable);
  g_source_remove(reading->progress_source);
  reading->session = NULL;
}

static void
announce_schema(BwSession *self)
{
  g_object_notify(G_OBJECT(self), "schema");
  g_object_notify(G_OBJECT(self), "progress");
}

static void
on_read(GObject *source, GAsyncResult *task, gpointer unused)
{
  BwReading *reading = g_task_get_task_data(G_TASK(task));
  BwSession *self = reading->session;
  g_autoptr(GError) error = NULL;

  if (self == NULL)
    return;
  self->inputs.schema = g_task_propagate_pointer(G_TASK(task), &error);
  g_clear_pointer(&self->skipped, g_ptr_array_unref);
  self->skipped = g_steal_pointer(&reading->skipped);
  bw_session_stop_reading(self);
  announce_schema(self);
  if (self->inputs.source != BW_SOURCE_XML)
    return;
  if (error == NULL) {
    bw_session_relearn(self);
  } else {
    bw_session_stop_work(self);
    bw_session_publish(self, NULL, BW_STATUS_FAILED, error->message);
  }
}

static gboolean
announce_progress(gpointer self)
{
  g_object_notify(self, "progress");
  return G_SOURCE_CONTINUE;
}

/* Whether learning has to wait for the documents. They are then being read. */
gboolean
bw_session_await_documents(BwSession *self)
{
  if (self->inputs.source != BW_SOURCE_XML || self->inputs.schema != NULL ||
      *self->documents == '\0')
    return FALSE;
  if (self->reading != NULL)
    return TRUE;
  self->reading = g_new(BwReading, 1);
  *self->reading =
      (BwReading){g_strsplit(self->documents, "\n", -1), g_cancellable_new(), 0,
                  g_timeout_add(PROGRESS_MILLISECONDS, announce_progress, self), .session = self};

  g_autoptr(GTask) task = g_task_new(NULL, self->reading->cancellable, on_read, NULL);

  g_task_set_task_data(task, self->reading, free_reading);
  g_task_run_in_thread(task, read_in_thread);
  return TRUE;
}

void
bw_session_forget_documents(BwSession *self)
{
  bw_session_stop_reading(self);
  g_clear_pointer(&self->inputs.schema, bw_schema_unref);
  g_clear_pointer(&self->skipped, g_ptr_array_unref);
  announce_schema(self);
  bw_session_relearn(self);
}

/**
 * bw_session_open_documents:
 * @files: (element-type GFile): XML documents, and folders of them
 *
 * They are read anew, even if they were open before.
 */
void
bw_session_open_documents(BwSession *self, const GPtrArray *files)
{
  g_autoptr(GString) uris = g_string_new(NULL);

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *uri = g_file_get_uri(files->pdata[i]);

    g_string_append(g_string_append(uris, i > 0 ? "\n" : ""), uri);
  }
  g_object_set(self, "source", BW_SOURCE_XML, "documents", uris->str, NULL);
  bw_session_forget_documents(self);
}

/* From 0 to 1 while documents are being read, and otherwise -1. */
double
bw_session_get_progress(const BwSession *self)
{
  return self->reading != NULL ? g_atomic_int_get(&self->reading->progress) / (double)WHOLE : -1;
}

/**
 * bw_session_get_schema: (skip)
 *
 * Returns: (nullable): what was last learned from the documents
 */
BwSchema *
bw_session_get_schema(const BwSession *self)
{
  return self->inputs.schema;
}

/**
 * bw_session_get_element: (skip)
 *
 * Returns: (nullable): the chosen element, once documents have been read
 */
const BwElement *
bw_session_get_element(const BwSession *self)
{
  return self->inputs.schema != NULL
             ? bw_schema_choose_element(self->inputs.schema, self->inputs.element)
             : NULL;
}

/**
 * bw_session_get_skipped:
 *
 * Returns: (transfer none) (nullable) (element-type utf8): where and why documents are malformed
 */
const GPtrArray *
bw_session_get_skipped(const BwSession *self)
{
  return self->skipped;
}

/* Learns from the open documents and @file. */
void
bw_session_add_document(BwSession *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *documents = g_strjoin("\n", self->documents, uri, NULL);

  g_object_set(self, "documents", documents, NULL);
}
