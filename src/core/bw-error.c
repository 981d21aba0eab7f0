#include "core/bw-error.h"

GQuark
bw_error_quark(void)
{
  return g_quark_from_static_string("bw-error-quark");
}
