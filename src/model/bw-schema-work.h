#pragma once

#include "formats/bw-dtd.h"
#include "formats/bw-schema-writer.h"

void bw_schema_print_async(BwSchema *schema, BwSchemaFormat format, const char *name,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
char *bw_schema_print_finish(GAsyncResult *result, GError **error);
void bw_schema_save_async(BwSchema *schema, BwSchemaFormat format, const char *path,
                          GAsyncReadyCallback callback, gpointer user_data);
void bw_schema_check_async(BwSchema *schema, GFile *file, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
GArray *bw_schema_check_finish(GAsyncResult *result, GError **error);
