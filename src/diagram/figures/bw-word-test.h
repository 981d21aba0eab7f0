#pragma once

#include "core/target/bw-target.h"
#include "diagram/figures/bw-film.h"

/* What a hypothesis says to a word that the user typed. */
typedef struct {
  BwWords *word;  /* just the one */
  char *spelling; /* as it is quoted */
  BwTrace trace;
  GArray *readers; /* in place of the trace, for a guess: the node that reads each character */
  BwFate fate;
  char *message;
  gsize fault_start; /* the bytes of the block where it fails; none if it fails at its end */
  gsize fault_end;
} BwWordTest;

/* What a word is tested against, besides the film. */
typedef struct {
  const BwTarget *target; /* may be NULL */
  gboolean ignores_case;
  double time; /* up to the generalized NFA, there are no loops */
} BwTestSetting;

BwWordTest *bw_word_test_new(const BwFilm *film, const char *text, BwTestSetting setting);
BwWordTest *bw_word_test_ref(BwWordTest *self);
void bw_word_test_unref(BwWordTest *self);
void bw_film_draw_test(const BwFilm *self, BwScene *scene, double time, const BwWordTest *test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwWordTest, bw_word_test_unref)
