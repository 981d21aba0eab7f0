#pragma once

#include "core/schema/bw-schema.h"

#include <gio/gio.h>

typedef struct {
  guint64 n_bytes_done;
  guint64 n_bytes; /* a stream counts as 0 */
} BwXmlProgress;

/* Called on the reading thread, at each document and at each megabyte. */
typedef void (*BwXmlProgressFunc)(const BwXmlProgress *progress, gpointer user_data);

/* A list of XML documents to learn from. Listing and learning both poll bw_is_interrupted(). */
typedef struct BwXmlReader BwXmlReader;

BwXmlReader *bw_xml_reader_new(void);
void bw_xml_reader_free(BwXmlReader *self);

void bw_xml_reader_set_keep_going(BwXmlReader *self, gboolean keep_going);
void bw_xml_reader_set_progress_func(BwXmlReader *self, BwXmlProgressFunc func, gpointer user_data);

/* @file is a document, or a folder to search for documents. */
gboolean bw_xml_reader_add_file(BwXmlReader *self, GFile *file, GError **error);
void bw_xml_reader_add_stream(BwXmlReader *self, GInputStream *stream, const char *name);

/* Reads all that was added; once only. */
BwSchema *bw_xml_reader_learn(BwXmlReader *self, BwLearner learner, GError **error);
/* For each document that was skipped, a message (char *): "name:line:column: cause". */
GPtrArray *bw_xml_reader_get_skipped(const BwXmlReader *self);
/* Whether learning failed at one document of several, which keeping going would skip. */
gboolean bw_xml_reader_could_keep_going(const BwXmlReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwXmlReader, bw_xml_reader_free)
