#pragma once

#include <glib.h>

/* What a program left behind. */
typedef struct {
  int status; /* as a shell tells it: 128 plus the signal, if one ended the program */
  char *out;
  char *err;
} BwTestRun;

BwTestRun *bw_test_run(const char *input, const char *const *command);
BwTestRun *bw_test_run_cli(const char *input, const char *const *arguments);
void bw_test_run_free(BwTestRun *self);
void bw_assert_cli_says(const char *const *arguments, int status, const char *part);

const char *bw_test_get_cli(void);
gboolean bw_test_require_program(const char *name);
const char *bw_test_find_python(const char *module);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwTestRun, bw_test_run_free)
