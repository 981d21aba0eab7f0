#pragma once

#include "core/schema/bw-schema.h"

GString *bw_schema_to_relax_ng(const BwSchema *schema, GError **error);
