#pragma once

#include "model/bw-queries.h"

struct _BwQueries {
  GObject parent_instance;

  BwQueryInputs inputs;
  char *proposed; /* the replies with one more, until that has been checked */
  gboolean is_out_of_date;

  BwStatus status;
  BwQueryFilm *film;
  BwTimeline *timeline;
  BwMistake mistake;
  char *objection;
  BwPlayer *player;

  GCancellable *running;
  guint start_source;
  guint patience_source;
};

void bw_queries_stop_work(BwQueries *self);
