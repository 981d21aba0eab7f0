/* Documents from files, folders and streams go into one census. A census cannot forget, so if a
 * document is skipped halfway, the good ones are read once more into a new census. */
#include "formats/bw-xml-reader.h"

#include "core/bw-error.h"
#include "formats/bw-xml-parser.h"
#include "formats/bw-xml-sources.h"

#include <glib/gi18n-lib.h>

#define PROGRESS_STEP (1 << 20)

struct BwXmlReader {
  GPtrArray *sources;
  GPtrArray *skipped;
  gboolean keeps_going;
  gboolean could_keep_going;
  BwXmlProgressFunc progress_func;
  gpointer progress_data;
  BwXmlProgress progress;
  BwCensus *census;
};

BwXmlReader *
bw_xml_reader_new(void)
{
  BwXmlReader *self = g_new0(BwXmlReader, 1);

  self->sources = g_ptr_array_new_with_free_func((GDestroyNotify)bw_xml_source_free);
  self->skipped = g_ptr_array_new_with_free_func(g_free);
  return self;
}

void
bw_xml_reader_free(BwXmlReader *self)
{
  g_ptr_array_unref(self->sources);
  g_ptr_array_unref(self->skipped);
  g_clear_pointer(&self->census, bw_census_unref);
  g_free(self);
}

void
bw_xml_reader_set_keep_going(BwXmlReader *self, gboolean keep_going)
{
  self->keeps_going = keep_going;
}

void
bw_xml_reader_set_progress_func(BwXmlReader *self, BwXmlProgressFunc func, gpointer user_data)
{
  self->progress_func = func;
  self->progress_data = user_data;
}

/* A document that cannot be opened is reported when it is read, like a malformed one. */
gboolean
bw_xml_reader_add_file(BwXmlReader *self, GFile *file, GError **error)
{
  return bw_find_xml_sources(file, self->sources, error);
}

void
bw_xml_reader_add_stream(BwXmlReader *self, GInputStream *stream, const char *name)
{
  g_ptr_array_add(self->sources, bw_xml_source_new_for_stream(stream, name));
}

GPtrArray *
bw_xml_reader_get_skipped(const BwXmlReader *self)
{
  return self->skipped;
}

gboolean
bw_xml_reader_could_keep_going(const BwXmlReader *self)
{
  return self->could_keep_going;
}

static gboolean
on_open(gpointer data, const BwTag *tag, guint line, GError **error)
{
  return bw_census_open(((BwXmlReader *)data)->census, tag, error);
}

static void
on_fill(gpointer data, BwFilling filling, guint line)
{
  bw_census_fill(((BwXmlReader *)data)->census, filling);
}

static void
on_close(gpointer data, guint line)
{
  bw_census_close(((BwXmlReader *)data)->census);
}

static void
on_entity(gpointer data, BwEntity entity, guint line)
{
  bw_census_add_entity(((BwXmlReader *)data)->census, entity.name, entity.character);
}

static void
report_progress(const BwXmlReader *self)
{
  if (self->progress_func != NULL)
    self->progress_func(&self->progress, self->progress_data);
}

static void
on_advance(gpointer data, gsize n_bytes)
{
  BwXmlReader *self = data;

  self->progress.n_bytes_done += n_bytes;
  if (self->progress.n_bytes_done % PROGRESS_STEP < n_bytes)
    report_progress(self);
}

static gboolean
read_source(BwXmlReader *self, BwXmlSource *source, GError **error)
{
  static const BwXmlListener listener = {on_open, on_fill, on_close, on_entity, on_advance};
  const gboolean may_read_again = self->keeps_going && self->sources->len > 1;
  g_autoptr(GInputStream) stream = bw_xml_source_open(source, may_read_again, error);

  report_progress(self);
  bw_census_begin_document(self->census);
  return stream != NULL && bw_parse_xml(stream, source->name, &listener, self, error);
}

static void
begin_census(BwXmlReader *self)
{
  g_clear_pointer(&self->census, bw_census_unref);
  self->census = bw_census_new();
}

/* Drops the sources that it skips. */
static gboolean
read_sources(BwXmlReader *self, GError **error)
{
  begin_census(self);
  for (guint i = 0; i < self->sources->len; i++)
    self->progress.n_bytes += ((const BwXmlSource *)g_ptr_array_index(self->sources, i))->size;
  for (guint i = 0; i < self->sources->len;) {
    g_autoptr(GError) failure = NULL;

    if (read_source(self, g_ptr_array_index(self->sources, i), &failure)) {
      i++;
    } else if (self->keeps_going && !g_error_matches(failure, BW_ERROR, BW_ERROR_INTERRUPTED)) {
      g_ptr_array_add(self->skipped, g_strdup(failure->message));
      g_ptr_array_remove_index(self->sources, i);
      /* The names of a skipped document must not count towards the limit of the next. */
      begin_census(self);
    } else {
      self->could_keep_going = !self->keeps_going && self->sources->len > 1;
      g_propagate_error(error, g_steal_pointer(&failure));
      return FALSE;
    }
  }
  return TRUE;
}

/**
 * bw_xml_reader_learn:
 *
 * Returns: (transfer full) (nullable): the schema of all documents that were not skipped
 */
BwSchema *
bw_xml_reader_learn(BwXmlReader *self, BwLearner learner, GError **error)
{
  guint n_sources = 0;

  while (self->sources->len != n_sources) {
    n_sources = self->sources->len;
    if (!read_sources(self, error))
      return NULL;
  }
  if (n_sources > 0)
    return bw_schema_new(self->census, learner, error);
  g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT,
                      self->skipped->len > 0 ? _("None of the documents could be read")
                                             : _("No XML documents were found"));
  return NULL;
}
