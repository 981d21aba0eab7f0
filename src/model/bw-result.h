#pragma once

#include "diagram/figures/bw-film-element.h"
#include "diagram/figures/bw-film.h"
#include "diagram/figures/bw-grid.h"
#include "formats/bw-printer.h"
#include "model/bw-branches.h"
#include "model/bw-trial.h"

#include <gio/gio.h>

#define BW_TYPE_RESULT (bw_result_get_type())

#define BW_TYPE_SOURCE (bw_source_get_type())

/* Where the samples come from. */
typedef enum {
  BW_SOURCE_TEXT,
  BW_SOURCE_TARGET,
  BW_SOURCE_XML,
} BwSource;

/* All that a result depends on. */
typedef struct {
  BwSource source;
  GBytes *text;
  BwLearner learner;
  char *groups; /* the user's own */
  guint generality;
  char *rejects;      /* words that must not match, one a line */
  BwRegexStyle style; /* of which only the case bears on learning */
  gboolean tokens;
  gboolean empty_word;
  BwFilmDetails details;
  gboolean needs_finale; /* at once; otherwise it is made when the player gets near */

  BwFeed feed;
  BwTrial *previous; /* may be NULL; see bw_trial_new() */

  BwSchema *schema; /* NULL until documents have been read */
  char *element;
} BwInputs;

/* All that the panes show, computed in one go on a worker thread. It never changes afterwards. */
typedef struct {
  BwFilm *film;
  BwGrid *grid;
  BwTraffic *traffic;
  BwGrid *grouped_grid;
  BwExpression *expression;
  guint32 *heights;                /* of the expression */
  BwExpression *finite_expression; /* NULL for `auto` */
  BwWords *new_words;
  GArray *branches;         /* of BwListedBranch; NULL if they were not counted */
  GString *rare_samples;    /* as lines; NULL unless the learner can leave them out */
  GArray *accepted_rejects; /* see bw_find_accepted_rejects() */
  gboolean is_folded;       /* learned from bw_fold_text() */
  gboolean memorizes;       /* so that `auto` would do better */
  BwTrial *trial;           /* if the source is a target */
  GArray *offsets;  /* in the text, of the samples that come from it; those are the last ones */
  BwSchema *schema; /* if the source is XML */
  const BwElement *element;
} BwResult;

GType bw_result_get_type(void);
GType bw_source_get_type(void);
BwResult *bw_result_new(const BwInputs *inputs, BwMistake *mistake, GCancellable *cancellable,
                        GError **error);
BwResult *bw_result_ref(BwResult *self);
void bw_result_unref(BwResult *self);

BwForm bw_result_get_form(const BwResult *self, BwDialect dialect, guint depth, BwRegexStyle style);
const BwWords *bw_result_get_samples(const BwResult *self);
BwSubject bw_result_get_sample_subject(const BwResult *self, guint sample);
BwSubject bw_result_find_line(const BwResult *self, guint64 offset);
gboolean bw_result_locate_sample(const BwResult *self, guint sample, guint64 *offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwResult, bw_result_unref)
