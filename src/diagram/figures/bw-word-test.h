#pragma once

#include "model/bw-result.h"

/* What a hypothesis says to a word that the user typed. */
typedef struct {
  BwWords *word; /* just the one */
  BwTrace trace;
  GArray *readers; /* in place of the trace, for a guess: the node that reads each character */
  BwFate fate;
  char *message;
  gsize fault_start; /* the bytes of the block where it fails; none if it fails at its end */
  gsize fault_end;
} BwWordTest;

BwWordTest *bw_word_test_new(const BwResult *result, const char *text);
void bw_word_test_free(BwWordTest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwWordTest, bw_word_test_free)
