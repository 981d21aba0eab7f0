/* Finding the XML documents in a folder, and opening a document more than once. */
#include "formats/bw-xml-sources.h"

#include "core/bw-interrupt.h"

#define WANTED_INFO                                                                                \
  "standard::name,standard::type,standard::size,standard::is-symlink,standard::is-hidden,"         \
  "standard::is-backup"

BwXmlSource *
bw_xml_source_new_for_stream(GInputStream *stream, const char *name)
{
  BwXmlSource *self = g_new0(BwXmlSource, 1);

  self->name = g_strdup(name);
  self->stream = g_object_ref(stream);
  return self;
}

/* @info is NULL for a file that is not there. */
static BwXmlSource *
new_for_file(GFile *file, GFileInfo *info)
{
  BwXmlSource *self = g_new0(BwXmlSource, 1);
  g_autoptr(GFile) here = g_file_new_for_path(".");
  g_autofree char *path = g_file_get_relative_path(here, file);

  self->name = path != NULL ? g_filename_display_name(path) : g_file_get_parse_name(file);
  self->file = g_object_ref(file);
  self->is_regular = info != NULL && g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR;
  self->size = self->is_regular ? (guint64)g_file_info_get_size(info) : 0;
  return self;
}

void
bw_xml_source_free(BwXmlSource *self)
{
  g_free(self->name);
  g_clear_object(&self->file);
  g_clear_object(&self->stream);
  g_clear_object(&self->copy);
  g_free(self);
}

static gboolean
keep_copy(BwXmlSource *self, GInputStream *stream, GError **error)
{
  g_autoptr(GFile) file = g_file_new_tmp("blockwise-XXXXXX", &self->copy, error);

  return file != NULL && g_file_delete(file, NULL, error) &&
         g_output_stream_splice(g_io_stream_get_output_stream(G_IO_STREAM(self->copy)), stream,
                                G_OUTPUT_STREAM_SPLICE_NONE, NULL, error) >= 0;
}

/**
 * bw_xml_source_open:
 * @may_read_again: whether a pipe must be copied to a temporary file
 *
 * Returns: (transfer full) (nullable): the document from its first byte
 */
GInputStream *
bw_xml_source_open(BwXmlSource *self, gboolean may_read_again, GError **error)
{
  if (self->copy == NULL) {
    g_autoptr(GInputStream) stream = self->file != NULL
                                         ? G_INPUT_STREAM(g_file_read(self->file, NULL, error))
                                         : g_object_ref(self->stream);

    if (stream == NULL || self->is_regular || !may_read_again)
      return g_steal_pointer(&stream);
    if (!keep_copy(self, stream, error))
      return NULL;
  }
  return g_seekable_seek(G_SEEKABLE(self->copy), 0, G_SEEK_SET, NULL, error)
             ? g_object_ref(g_io_stream_get_input_stream(G_IO_STREAM(self->copy)))
             : NULL;
}

static gboolean
is_xml(GFile *file, const char *name)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  if (g_str_has_suffix(lower, ".xml"))
    return TRUE;

  g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
                                                G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *type = info != NULL ? g_file_info_get_content_type(info) : NULL;

  return type != NULL && g_content_type_is_mime_type(type, "application/xml");
}

/* Links to folders are not followed, since they may lead in a circle. */
static gboolean
search_folder(GFile *folder, GPtrArray *folders, GPtrArray *sources, GError **error)
{
  g_autoptr(GFileEnumerator) entries =
      g_file_enumerate_children(folder, WANTED_INFO, G_FILE_QUERY_INFO_NONE, NULL, error);
  GFileInfo *info = NULL;
  GFile *file = NULL;

  while (entries != NULL && !bw_is_interrupted(error) &&
         g_file_enumerator_iterate(entries, &info, &file, NULL, error)) {
    if (info == NULL)
      return TRUE;
    if (g_file_info_get_is_hidden(info) || g_file_info_get_is_backup(info))
      continue;

    const GFileType type = g_file_info_get_file_type(info);

    if (type == G_FILE_TYPE_DIRECTORY && !g_file_info_get_is_symlink(info))
      g_ptr_array_add(folders, g_object_ref(file));
    else if (type == G_FILE_TYPE_REGULAR && is_xml(file, g_file_info_get_name(info)))
      g_ptr_array_add(sources, new_for_file(file, info));
  }
  return FALSE;
}

static int
compare_sources(gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp((*(BwXmlSource *const *)a)->name, (*(BwXmlSource *const *)b)->name);
}

/* Adds @file to @sources or, if it is a folder, the documents at any depth in it, by name. */
gboolean
bw_find_xml_sources(GFile *file, GPtrArray *sources, GError **error)
{
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, WANTED_INFO, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_object_unref);
  const guint first = sources->len;

  if (info != NULL && g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
    g_ptr_array_add(folders, g_object_ref(file));
  else
    g_ptr_array_add(sources, new_for_file(file, info));
  for (guint i = 0; i < folders->len; i++) {
    if (!search_folder(g_ptr_array_index(folders, i), folders, sources, error))
      return FALSE;
  }
  if (sources->len > first)
    g_qsort_with_data(sources->pdata + first, (int)(sources->len - first), sizeof(gpointer),
                      compare_sources, NULL);
  return TRUE;
}
