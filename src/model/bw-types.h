#pragma once

#include "core/learn/bw-learner.h"
#include "formats/bw-dialect.h"

#include <glib-object.h>

#define BW_TYPE_LEARNER (bw_learner_get_type())
#define BW_TYPE_DIALECT (bw_dialect_get_type())

/* One more value of BW_TYPE_DIALECT, only for XML: what the DTD says of the chosen element. */
#define BW_DIALECT_CONTENT_MODEL ((BwDialect)BW_N_DIALECTS)

/* Properties change only through their setters, and notify only of a real change. */
#define BW_PARAM_READ (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define BW_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

GType bw_learner_get_type(void);
GType bw_dialect_get_type(void);

gboolean bw_has_property_value(GObject *object, GParamSpec *pspec, const GValue *value);
void bw_read_field(gconstpointer field, GValue *value);
void bw_write_field(gpointer field, const GValue *value);
