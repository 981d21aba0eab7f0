#pragma once

#include "model/bw-document.h"

#define BW_TYPE_DRAFT (bw_draft_get_type())
G_DECLARE_FINAL_TYPE(BwDraft, bw_draft, BW, DRAFT, GObject)

GStrv bw_draft_list_unsaved(void);
char *bw_draft_dup_last_path(void);

BwDraft *bw_draft_new(BwDocument *document);
gboolean bw_draft_restore(BwDraft *self, const char *path, GFile **reopen, char **encoding);
gboolean bw_draft_flush(BwDraft *self, GError **error);
