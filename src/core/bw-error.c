#include "core/bw-error.h"

G_DEFINE_QUARK(bw - error - quark, bw_error)
