#pragma once

#include <glib.h>

#define BW_ERROR (bw_error_quark())

typedef enum {
  BW_ERROR_INPUT,       /* the input breaks a rule */
  BW_ERROR_ENCODING,    /* bytes that do not decode; naming an encoding may help */
  BW_ERROR_LIMIT,       /* the job is past one of bw-limits.h */
  BW_ERROR_OUTPUT,      /* the result cannot be written as asked */
  BW_ERROR_INTERRUPTED, /* see bw-interrupt.h */
} BwError;

GQuark bw_error_quark(void);
