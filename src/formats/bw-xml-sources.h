#pragma once

#include <gio/gio.h>

/* Where one document comes from. */
typedef struct {
  char *name;
  guint64 size; /* 0 if unknown */
  GFile *file;  /* or else */
  GInputStream *stream;
  gboolean is_regular; /* a file that can be read twice, unlike a pipe */
  GFileIOStream *copy; /* of one that cannot, if it had to be kept */
} BwXmlSource;

BwXmlSource *bw_xml_source_new_for_stream(GInputStream *stream, const char *name);
void bw_xml_source_free(BwXmlSource *self);
GInputStream *bw_xml_source_open(BwXmlSource *self, gboolean may_read_again, GError **error);

gboolean bw_find_xml_sources(GFile *file, GPtrArray *sources, GError **error);
