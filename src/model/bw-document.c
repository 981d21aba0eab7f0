/**
 * BwDocument:
 *
 * Ties a session's text to a file, and knows whether it holds anything that is not saved.
 */
#include "model/bw-document.h"

#include "core/bw-error.h"
#include "formats/bw-output.h"
#include "formats/bw-sample-reader.h"
#include "model/bw-types.h"

#include <glib/gi18n-lib.h>

struct _BwDocument {
  GObject parent_instance;
  BwSession *session;
  GFile *file;
  char *encoding;     /* that the user named for the file */
  GBytes *saved_text; /* NULL if it is not known */
  gboolean modified;
  guint generation; /* counts replacements, which a transfer under way must not undo */
  GQueue saves;     /* tasks; only the first is running, so that the newest text is written last */
};

typedef enum {
  PROP_FILE = 1,
  PROP_MODIFIED,
  N_PROPS,
} Property;

static GParamSpec *properties[N_PROPS];
static guint replaced_signal;

G_DEFINE_FINAL_TYPE(BwDocument, bw_document, G_TYPE_OBJECT)

static void
check_modified(BwDocument *self)
{
  const gboolean modified = self->saved_text == NULL ||
                            !g_bytes_equal(self->saved_text, bw_session_get_text(self->session));

  if (self->modified != modified) {
    self->modified = modified;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
  }
}

static void
set_origin(BwDocument *self, GBytes *saved_text, GFile *file, const char *encoding)
{
  g_autoptr(GBytes) old_text = self->saved_text;

  self->saved_text = saved_text != NULL ? g_bytes_ref(saved_text) : NULL;
  g_free(self->encoding);
  self->encoding = g_strdup(encoding);
  if (g_set_object(&self->file, file))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FILE]);
}

static void
replace_text(BwDocument *self, GBytes *text)
{
  self->generation++;
  bw_session_set_text(self->session, text);
  check_modified(self);
  g_signal_emit(self, replaced_signal, 0);
}

/**
 * bw_document_reset:
 * @file: (nullable): where @text belongs
 *
 * Becomes another document. The caller has made sure that the old text may go.
 */
void
bw_document_reset(BwDocument *self, GBytes *text, GFile *file, gboolean modified)
{
  set_origin(self, modified ? NULL : text, file, NULL);
  replace_text(self, text);
}

/**
 * bw_document_get_session:
 *
 * Returns: (transfer none): the session that holds the text
 */
BwSession *
bw_document_get_session(const BwDocument *self)
{
  return self->session;
}

/**
 * bw_document_get_file:
 *
 * Returns: (transfer none) (nullable): the file that was last opened or saved
 */
GFile *
bw_document_get_file(const BwDocument *self)
{
  return self->file;
}

/**
 * bw_document_get_encoding:
 *
 * Returns: (nullable): what the file was opened with, until it is saved as UTF-8
 */
const char *
bw_document_get_encoding(const BwDocument *self)
{
  return self->encoding;
}

gboolean
bw_document_is_modified(const BwDocument *self)
{
  return self->modified;
}

typedef struct {
  GFile *file;
  char *encoding;
  GBytes *text; /* of the session when the transfer began */
  guint generation;
} Transfer;

static void
free_transfer(gpointer data)
{
  Transfer *transfer = data;

  g_object_unref(transfer->file);
  g_free(transfer->encoding);
  g_bytes_unref(transfer->text);
  g_free(transfer);
}

static void
prepare_transfer(GTask *task, GFile *file, const char *encoding)
{
  const BwDocument *self = g_task_get_source_object(task);
  Transfer *transfer = g_new0(Transfer, 1);

  *transfer = (Transfer){g_object_ref(file), g_strdup(encoding),
                         g_bytes_ref(bw_session_get_text(self->session)), self->generation};
  g_task_set_task_data(task, transfer, free_transfer);
}

static void
open_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  GError *error = NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(transfer->file, cancellable, &error);
  GBytes *text = stream == NULL ? NULL
                                : bw_read_sample_text(G_INPUT_STREAM(stream), transfer->encoding,
                                                      cancellable, &error);

  if (text != NULL)
    g_task_return_pointer(task, text, (GDestroyNotify)g_bytes_unref);
  else
    g_task_return_error(task, error);
}

/**
 * bw_document_open_async:
 * @encoding: (nullable): of a file without a byte-order mark; %NULL for UTF-8
 * @callback: (scope async): calls bw_document_open_finish()
 *
 * The caller has made sure that the present text may go.
 */
void
bw_document_open_async(BwDocument *self, GFile *file, const char *encoding,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  prepare_transfer(task, file, encoding);
  g_task_run_in_thread(task, open_in_thread);
}

/* Takes the file's text, unless the present one was edited or replaced in the meantime. */
gboolean
bw_document_open_finish(BwDocument *self, GAsyncResult *result, GError **error)
{
  const Transfer *transfer = g_task_get_task_data(G_TASK(result));
  g_autoptr(GBytes) text = g_task_propagate_pointer(G_TASK(result), error);

  if (text == NULL)
    return FALSE;
  if (transfer->generation != self->generation) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Other samples were opened"));
    return FALSE;
  }
  if (self->modified && transfer->text != bw_session_get_text(self->session)) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                        _("The samples were edited while the file was being read"));
    return FALSE;
  }
  set_origin(self, text, transfer->file, transfer->encoding);
  replace_text(self, text);
  return TRUE;
}

static void
save_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  const char *path = g_file_peek_path(transfer->file);
  GError *error = NULL;

  if (path == NULL)
    g_task_return_new_error(task, BW_ERROR, BW_ERROR_OUTPUT, "%s",
                            _("Choose a place on this computer"));
  else if (bw_write_file(path, transfer->text, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
start_next_save(BwDocument *self)
{
  g_object_unref(g_queue_pop_head(&self->saves));
  if (!g_queue_is_empty(&self->saves))
    g_task_run_in_thread(g_queue_peek_head(&self->saves), save_in_thread);
}

/**
 * bw_document_save_async:
 * @callback: (scope async): calls bw_document_save_finish()
 *
 * Writes the text as UTF-8, with the line ends that it has.
 */
void
bw_document_save_async(BwDocument *self, GFile *file, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task = g_task_new(self, NULL, callback, user_data);

  prepare_transfer(task, file, NULL);
  g_signal_connect_swapped(task, "notify::completed", G_CALLBACK(start_next_save), self);
  g_queue_push_tail(&self->saves, task);
  if (g_queue_get_length(&self->saves) == 1)
    g_task_run_in_thread(task, save_in_thread);
}

gboolean
bw_document_save_finish(BwDocument *self, GAsyncResult *result, GError **error)
{
  const Transfer *transfer = g_task_get_task_data(G_TASK(result));

  if (!g_task_propagate_boolean(G_TASK(result), error))
    return FALSE;
  if (transfer->generation == self->generation) {
    set_origin(self, transfer->text, transfer->file, NULL);
    check_modified(self);
  }
  return TRUE;
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BwDocument *self = BW_DOCUMENT(object);

  if (id == PROP_FILE)
    g_value_set_object(value, self->file);
  else
    g_value_set_boolean(value, self->modified);
}

static void
finalize(GObject *object)
{
  BwDocument *self = BW_DOCUMENT(object);

  g_object_unref(self->session);
  g_clear_object(&self->file);
  g_free(self->encoding);
  g_clear_pointer(&self->saved_text, g_bytes_unref);
  G_OBJECT_CLASS(bw_document_parent_class)->finalize(object);
}

static void
bw_document_class_init(BwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_property;
  object_class->finalize = finalize;
  properties[PROP_FILE] = g_param_spec_object("file", NULL, NULL, G_TYPE_FILE, BW_PARAM_READ);
  properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, BW_PARAM_READ);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  /**
   * BwDocument::replaced:
   *
   * The text is that of another document now, so earlier edits should not be undone into it.
   */
  replaced_signal = g_signal_new("replaced", BW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bw_document_init(BwDocument *self)
{
}

/**
 * bw_document_new:
 *
 * Returns: (transfer full): a document without a file, in which the present text counts as saved
 */
BwDocument *
bw_document_new(BwSession *session)
{
  BwDocument *self = g_object_new(BW_TYPE_DOCUMENT, NULL);

  self->session = g_object_ref(session);
  self->saved_text = g_bytes_ref(bw_session_get_text(session));
  g_signal_connect_object(session, "notify::text", G_CALLBACK(check_modified), self,
                          G_CONNECT_SWAPPED);
  return self;
}
