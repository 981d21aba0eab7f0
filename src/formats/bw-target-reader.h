#pragma once

#include "core/target/bw-target.h"

gboolean bw_is_automaton_path(const char *text);
BwTarget *bw_read_target(const char *text, BwSymbolKind symbols, BwTextPlace *place,
                         GError **error);
