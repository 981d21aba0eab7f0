#pragma once

#include "model/bw-session.h"
#include "model/bw-word-list.h"

typedef struct BwReading BwReading;

struct _BwSession {
  GObject parent_instance;

  BwInputs inputs;
  BwDialect dialect;
  guint depth;
  char *test_word;
  BwView view;

  char *documents; /* URIs, one a line */
  BwReading *reading;
  GPtrArray *skipped;
  BwLearner learner_before_xml;
  BwDialect dialect_before_xml;

  gboolean busy;
  BwStatus status;
  char *error;
  BwResult *result;
  BwExcerpt *excerpt;
  const char *caveat;
  BwWordTest *word_test;
  gboolean has_loops; /* at the player's time */
  BwWordList *lists[BW_N_WORDS_KINDS];
  BwTrial *last_trial; /* stands in for a target with a mistake */
  BwFeeder *feeder;
  BwExplorer *explorer;
  BwFocus *focus;
  BwPlayer *player;
  BwQueries *queries;

  GCancellable *running; /* of the one job that is on a thread */
  GCancellable *previewing;
  GCancellable *preparing; /* of the job that makes the result's last stage, once it has begun */
  const BwGauge *gauge;    /* in the running job */
  guint start_source;
  guint patience_source;
};

void bw_session_publish(BwSession *self, BwResult *result, BwStatus status, const char *error);
void bw_session_reprint(BwSession *self);
void bw_session_set_busy(BwSession *self, gboolean busy);
void bw_session_stop_work(BwSession *self);
gboolean bw_session_await_documents(BwSession *self);
void bw_session_stop_reading(BwSession *self);
void bw_session_forget_documents(BwSession *self);
gboolean bw_session_needs_finale(const BwSession *self);
void bw_session_prepare_finale(BwSession *self);
void bw_session_follow_loops(BwSession *self);
void bw_session_install_properties(GObjectClass *object_class);
