/**
 * BwDraft:
 *
 * Keeps a copy of a document and its options on disk, shortly after each change, so that closing or
 * a crash loses nothing. A modified document has a file of its own, until it is saved or given up.
 * So has one with words that must not match. The others share one file, which only says what to
 * show at the next start.
 *
 * The format is in docs/window.md.
 */
#include "model/bw-draft.h"

#include "formats/bw-output.h"
#include "model/bw-rejects.h"
#include "model/bw-settings.h"

#include <glib/gstdio.h>

#define FORMAT_VERSION 1U
#define DELAY_MILLISECONDS 300
#define UNSAVED_SUFFIX ".unsaved"
#define LAST_NAME "last"

struct _BwDraft {
  GObject parent_instance;
  BwDocument *document;
  char *path;
  guint delay_source;
  GThreadPool *writer; /* of one thread, so that writes keep their order */
};

G_DEFINE_FINAL_TYPE(BwDraft, bw_draft, G_TYPE_OBJECT)

static char *
get_path(const char *name)
{
  return g_build_filename(g_get_user_data_dir(), "blockwise", "drafts", name, NULL);
}

/**
 * bw_draft_dup_last_path:
 *
 * Returns: (transfer full): where the unmodified document that was last shown is noted, if any was
 */
char *
bw_draft_dup_last_path(void)
{
  return get_path(LAST_NAME);
}

/**
 * bw_draft_list_unsaved:
 *
 * Returns: (transfer full): the paths of all drafts with unsaved text
 */
GStrv
bw_draft_list_unsaved(void)
{
  g_autofree char *folder = get_path(NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new();

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    if (g_str_has_suffix(name, UNSAVED_SUFFIX))
      g_ptr_array_add(paths, get_path(name));
  }
  g_ptr_array_add(paths, NULL);
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

static GVariant *
describe(const BwDraft *self)
{
  BwSession *session = bw_document_get_session(self->document);
  GFile *file = bw_document_get_file(self->document);
  const char *encoding = bw_document_get_encoding(self->document);
  /* An emptied, untitled document is given up, or its window would come back at every start. */
  const gboolean modified = bw_document_is_modified(self->document) &&
                            (file != NULL || g_bytes_get_size(bw_session_get_text(session)) > 0);
  g_auto(GVariantDict) draft = G_VARIANT_DICT_INIT(NULL);

  g_variant_dict_insert(&draft, "version", "u", FORMAT_VERSION);
  g_variant_dict_insert(&draft, "modified", "b", modified);
  if (file != NULL)
    g_variant_dict_insert_value(&draft, "uri", g_variant_new_take_string(g_file_get_uri(file)));
  if (encoding != NULL)
    g_variant_dict_insert(&draft, "encoding", "s", encoding);
  if (modified || file == NULL)
    g_variant_dict_insert_value(
        &draft, "text",
        g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bw_session_get_text(session), TRUE));
  bw_session_save_settings(session, &draft);
  return g_variant_ref_sink(g_variant_dict_end(&draft));
}

/* Words that must not match are saved nowhere else. */
static gboolean
has_unsaved_text(GVariant *draft)
{
  gboolean modified = FALSE;
  const char *rejects = "";

  g_variant_lookup(draft, "modified", "b", &modified);
  g_variant_lookup(draft, "rejects", "&s", &rejects);
  return modified || bw_has_rejects(rejects);
}

/* Fails only if unsaved text could not be kept. */
static gboolean
write_draft(GVariant *draft, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *last = g_build_filename(folder, LAST_NAME, NULL);
  g_autoptr(GBytes) contents = g_variant_get_data_as_bytes(draft);

  g_mkdir_with_parents(folder, 0700);
  if (has_unsaved_text(draft))
    return bw_write_file(path, contents, error);
  bw_write_file(last, contents, NULL);
  g_unlink(path);
  return TRUE;
}

/* A failure here is met again, and reported, by bw_draft_flush(). */
static void
write_in_thread(gpointer draft, gpointer path)
{
  write_draft(draft, path, NULL);
  g_variant_unref(draft);
}

static void
on_delay_over(gpointer data)
{
  BwDraft *self = data;

  self->delay_source = 0;
  if (self->writer == NULL)
    self->writer = g_thread_pool_new(write_in_thread, self->path, 1, FALSE, NULL);
  g_thread_pool_push(self->writer, describe(self), NULL);
}

static void
on_change(BwDraft *self)
{
  if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once(DELAY_MILLISECONDS, on_delay_over, self);
}

static void
finish_writing(BwDraft *self)
{
  g_clear_handle_id(&self->delay_source, g_source_remove);
  if (self->writer != NULL)
    g_thread_pool_free(g_steal_pointer(&self->writer), FALSE, TRUE);
}

/* Writes now, and waits for it. Fails only if unsaved text could not be kept. */
gboolean
bw_draft_flush(BwDraft *self, GError **error)
{
  g_autoptr(GVariant) draft = describe(self);

  finish_writing(self);
  return write_draft(draft, self->path, error);
}

/* Only an unmodified file does without its text. */
static gboolean
is_readable(GVariant *draft)
{
  g_autoptr(GVariant) text = g_variant_lookup_value(draft, "text", G_VARIANT_TYPE_BYTESTRING);
  guint32 version = 0;
  gboolean modified = FALSE;

  if (!g_variant_lookup(draft, "version", "u", &version) || version != FORMAT_VERSION ||
      !g_variant_lookup(draft, "modified", "b", &modified))
    return FALSE;
  if (text == NULL)
    return !modified && g_variant_lookup(draft, "uri", "&s", NULL);
  return g_utf8_validate_len(g_variant_get_data(text), g_variant_get_size(text), NULL);
}

/**
 * bw_draft_restore:
 * @path: (type filename): from bw_draft_list_unsaved() or bw_draft_dup_last_path()
 * @reopen: (out) (transfer full) (nullable): a file that was unmodified, for the caller to open
 * @encoding: (out) (transfer full) (nullable): to open it with
 *
 * Returns: %FALSE if @path is no draft that this version reads; it is then left alone
 */
gboolean
bw_draft_restore(BwDraft *self, const char *path, GFile **reopen, char **encoding)
{
  g_autoptr(GFile) source = g_file_new_for_path(path);
  g_autoptr(GBytes) contents = g_file_load_bytes(source, NULL, NULL, NULL);

  if (contents == NULL)
    return FALSE;

  g_autoptr(GVariant) draft =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARDICT, contents, FALSE));
  g_autoptr(GVariant) stored_text =
      g_variant_lookup_value(draft, "text", G_VARIANT_TYPE_BYTESTRING);
  const char *uri = NULL;
  g_autoptr(GFile) file =
      g_variant_lookup(draft, "uri", "&s", &uri) ? g_file_new_for_uri(uri) : NULL;
  gboolean modified = FALSE;

  if (!is_readable(draft))
    return FALSE;
  bw_session_load_settings(bw_document_get_session(self->document), draft);
  /* Under a name of its own, it cannot be overwritten by another process that has it open. */
  if (has_unsaved_text(draft))
    (void)g_rename(path, self->path);
  if (stored_text == NULL) {
    g_variant_lookup(draft, "encoding", "s", encoding);
    *reopen = g_steal_pointer(&file);
    return TRUE;
  }

  g_autoptr(GBytes) text = g_variant_get_data_as_bytes(stored_text);

  g_variant_lookup(draft, "modified", "b", &modified);
  bw_document_reset(self->document, text, file, modified);
  return TRUE;
}

static void
finalize(GObject *object)
{
  BwDraft *self = BW_DRAFT(object);

  finish_writing(self);
  g_object_unref(self->document);
  g_free(self->path);
  G_OBJECT_CLASS(bw_draft_parent_class)->finalize(object);
}

static void
bw_draft_class_init(BwDraftClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void
bw_draft_init(BwDraft *self)
{
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *name = g_strconcat(id, UNSAVED_SUFFIX, NULL);

  self->path = get_path(name);
}

static void
watch(BwDraft *self, gpointer object, const char *property)
{
  g_autofree char *signal = g_strconcat("notify::", property, NULL);

  g_signal_connect_object(object, signal, G_CALLBACK(on_change), self, G_CONNECT_SWAPPED);
}

/**
 * bw_draft_new:
 *
 * Returns: (transfer full): a draft that follows @document
 */
BwDraft *
bw_draft_new(BwDocument *document)
{
  BwDraft *self = g_object_new(BW_TYPE_DRAFT, NULL);

  self->document = g_object_ref(document);
  watch(self, document, "file");
  watch(self, document, "modified");
  watch(self, bw_document_get_session(document), "text");
  bw_session_watch_settings(bw_document_get_session(document), G_CALLBACK(on_change), self);
  return self;
}
