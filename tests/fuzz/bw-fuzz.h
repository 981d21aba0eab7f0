/* A harness gives any bytes to one reader, and asserts what must hold of the result. */
#pragma once

#include "core/target/bw-target.h"

typedef void BwFuzzFunc(const GString *input, BwAlphabet *alphabet);

/* Its seeds are in seeds/NAME, and its dictionary is dictionaries/NAME. */
typedef struct {
  const char *name;
  BwFuzzFunc *func;
} BwHarness;

/* Ends with one that has no name. */
extern const BwHarness bw_harnesses[];

void bw_harness_run(const BwHarness *self, const void *data, gsize size);

BwFuzzFunc bw_fuzz_expression, bw_fuzz_pattern, bw_fuzz_grammar, bw_fuzz_samples, bw_fuzz_dot,
    bw_fuzz_jflap;

gboolean bw_fuzz_succeeded(gboolean result, GError **error);
gboolean bw_fuzz_finished(gboolean result, GError **error);
void bw_fuzz_assert_same_words(const BwAutomaton *first, const BwAutomaton *second);
