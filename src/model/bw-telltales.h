#pragma once

#include "core/learn/bw-hypothesis.h"
#include "diagram/scene/bw-label.h"

#include <gio/gio.h>

#define BW_TYPE_TELLTALES (bw_telltales_get_type())
G_DECLARE_FINAL_TYPE(BwTelltales, bw_telltales, BW, TELLTALES, GObject)

void bw_telltales_new_async(BwHypothesis hypothesis, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
BwTelltales *bw_telltales_new_finish(GAsyncResult *result, GError **error);

void bw_telltales_describe(const BwTelltales *self, guint position, BwLabel *word,
                           BwLabel *purpose);
GVariant *bw_telltales_pack(const BwTelltales *self, GError **error);
