#pragma once

#include "core/schema/bw-census.h"

#include <gio/gio.h>

/* Who hears of a document's parts, in their order. Lines count from 1. */
typedef struct {
  gboolean (*open)(gpointer data, const BwTag *tag, guint line, GError **error);
  void (*fill)(gpointer data, BwFilling filling, guint line);
  void (*close)(gpointer data, guint line);
  /* At the first use of an entity that the document leaves to its external DTD. */
  void (*use_entity)(gpointer data, BwEntity entity, guint line);
  void (*advance)(gpointer data, gsize n_bytes); /* may be NULL */
} BwXmlListener;

gboolean bw_parse_xml(GInputStream *stream, const char *name, const BwXmlListener *listener,
                      gpointer data, GError **error);
