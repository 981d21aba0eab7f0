#pragma once

#include "model/bw-session.h"

#define BW_TYPE_DOCUMENT (bw_document_get_type())
G_DECLARE_FINAL_TYPE(BwDocument, bw_document, BW, DOCUMENT, GObject)

BwDocument *bw_document_new(BwSession *session);

BwSession *bw_document_get_session(const BwDocument *self);
GFile *bw_document_get_file(const BwDocument *self);
const char *bw_document_get_encoding(const BwDocument *self);
gboolean bw_document_is_modified(const BwDocument *self);

void bw_document_reset(BwDocument *self, GBytes *text, GFile *file, gboolean modified);
void bw_document_open_async(BwDocument *self, GFile *file, const char *encoding,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean bw_document_open_finish(BwDocument *self, GAsyncResult *result, GError **error);
void bw_document_save_async(BwDocument *self, GFile *file, GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean bw_document_save_finish(BwDocument *self, GAsyncResult *result, GError **error);
