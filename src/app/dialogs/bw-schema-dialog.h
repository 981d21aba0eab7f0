#pragma once

#include "app/bw-window.h"

#define BW_TYPE_SCHEMA_DIALOG (bw_schema_dialog_get_type())
G_DECLARE_FINAL_TYPE(BwSchemaDialog, bw_schema_dialog, BW, SCHEMA_DIALOG, AdwWindow)

void bw_window_show_schema(BwWindow *window);
