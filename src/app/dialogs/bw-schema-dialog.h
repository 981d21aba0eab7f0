#pragma once

#include "formats/bw-schema-writer.h"

#include <adwaita.h>

#define BW_TYPE_SCHEMA_DIALOG (bw_schema_dialog_get_type())
G_DECLARE_FINAL_TYPE(BwSchemaDialog, bw_schema_dialog, BW, SCHEMA_DIALOG, AdwWindow)

BwSchemaDialog *bw_schema_dialog_new(BwSchema *schema);
