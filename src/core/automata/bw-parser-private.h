#pragma once

#include "core/automata/bw-scanner.h"

gboolean bw_begins_quantifier(gunichar character);
gboolean bw_read_quantifier(BwScanner *scanner, BwRepeat *repeat);
GArray *bw_read_class(BwScanner *scanner, guint *n_letters_so_far);
