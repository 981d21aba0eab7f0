#pragma once

#include "core/learn/bw-growth.h"

gboolean bw_add_wildcard_words(const BwGrowth *growth, GError **error);
