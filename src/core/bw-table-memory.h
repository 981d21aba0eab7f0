#pragma once

#include <glib.h>

gpointer bw_table_alloc0(gsize n_items, gsize item_size);

/* Like g_new0(), for an array that may be large and is used in no order. */
#define BW_TABLE_NEW0(type, n_items) ((type *)bw_table_alloc0((n_items), sizeof(type)))
