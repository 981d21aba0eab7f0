#pragma once

#include "core/bw-progress.h"
#include "diagram/export/bw-exchange.h"
#include "diagram/export/bw-figure.h"
#include "diagram/figures/bw-word-test.h"
#include "model/bw-explorer.h"
#include "model/bw-focus.h"
#include "model/bw-player.h"
#include "model/bw-queries.h"
#include "model/bw-result.h"

/* The lists of words that a session shows. */
typedef enum {
  BW_WORDS_SAMPLES,
  BW_WORDS_NEW, /* the shortest accepted words that are not samples */
  BW_WORDS_FED, /* of a target: the samples, and those that were given before going back */
  BW_WORDS_SURPLUS,
  BW_WORDS_MISSING,
} BwWordsKind;

#define BW_N_WORDS_KINDS (BW_WORDS_MISSING + 1)

#define BW_LONGEST_TESTED_WORD 2000U

#define BW_TYPE_SESSION (bw_session_get_type())
G_DECLARE_FINAL_TYPE(BwSession, bw_session, BW, SESSION, GObject)

BwSession *bw_session_new(void);

void bw_session_set_text(BwSession *self, GBytes *text);
GBytes *bw_session_get_text(const BwSession *self);
void bw_session_open_target(BwSession *self, const char *path);
void bw_session_set_test_word(BwSession *self, const char *word);
void bw_session_test_word(BwSession *self, BwWord word);
const char *bw_session_get_test_word(const BwSession *self);
BwSource bw_session_get_source(const BwSession *self);
BwLearner bw_session_get_learner(const BwSession *self);
BwSymbolKind bw_session_get_symbols(const BwSession *self);
gboolean bw_session_offers(const BwSession *self, BwLearner learner);
BwDialect bw_session_get_dialect(const BwSession *self);
gboolean bw_session_shows_content_model(const BwSession *self);
const BwExcerpt *bw_session_get_excerpt(const BwSession *self);
const char *bw_session_get_caveat(const BwSession *self);
void bw_session_set_view(BwSession *self, BwView view);

void bw_session_open_documents(BwSession *self, const GPtrArray *files);
void bw_session_add_document(BwSession *self, GFile *file);
double bw_session_get_progress(const BwSession *self);
BwSchema *bw_session_get_schema(const BwSession *self);
const BwElement *bw_session_get_element(const BwSession *self);
const GPtrArray *bw_session_get_skipped(const BwSession *self);

void bw_session_relearn(BwSession *self);
void bw_session_cancel(BwSession *self);

gboolean bw_session_is_busy(const BwSession *self);
BwProgress bw_session_read_gauge(const BwSession *self);
BwStatus bw_session_get_status(const BwSession *self);
const char *bw_session_get_error(const BwSession *self);
BwResult *bw_session_get_result(const BwSession *self);
const BwWordTest *bw_session_get_word_test(const BwSession *self);
GListModel *bw_session_get_words(const BwSession *self, BwWordsKind kind);
BwFeeder *bw_session_get_feeder(const BwSession *self);
BwExplorer *bw_session_get_explorer(const BwSession *self);
BwFocus *bw_session_get_focus(const BwSession *self);
BwPlayer *bw_session_get_player(const BwSession *self);
BwQueries *bw_session_get_queries(const BwSession *self);
BwPage bw_session_get_page(const BwSession *self);

void bw_session_export_async(BwSession *self, BwFigure figure, BwTheme theme, const char *path,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
void bw_session_export_query_async(BwSession *self, BwQueryFigure figure, BwTheme theme,
                                   const char *path, GAsyncReadyCallback callback,
                                   gpointer user_data);
void bw_session_export_automaton_async(BwSession *self, BwExchangeFormat format, const char *path,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer user_data);
void bw_session_print_async(BwSession *self, BwSnippet snippet, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
char *bw_session_print_finish(BwSession *self, GAsyncResult *result, GError **error);

/* The figure on the screen, for other programs. */
typedef struct {
  GBytes *png;
  GBytes *svg;
} BwStill;

void bw_still_free(BwStill *still);
void bw_session_take_still_async(BwSession *self, GAsyncReadyCallback callback, gpointer user_data);
BwStill *bw_session_take_still_finish(BwSession *self, GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BwStill, bw_still_free)
