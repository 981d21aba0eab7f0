#pragma once

#include "diagram/query/bw-query-film.h"
#include "model/bw-player.h"
#include "model/bw-result.h"
#include "model/bw-work.h"

typedef enum {
  BW_PAGE_SAMPLES,
  BW_PAGE_QUERIES,
} BwPage;

typedef enum {
  BW_TEACHER_EXACT,
  BW_TEACHER_ME,
} BwTeacher;

/* What the user has chosen, for a job to take along. */
typedef struct {
  BwPage page;
  BwTeacher teacher;
  BwStrategy strategy;
  char *target;
  char *letters;
  char *commute;
  char *replies; /* see bw-replies.c */
} BwQueryInputs;

#define BW_TYPE_QUERIES (bw_queries_get_type())
G_DECLARE_FINAL_TYPE(BwQueries, bw_queries, BW, QUERIES, GObject)

const BwQueryInputs *bw_queries_get_inputs(const BwQueries *self);
BwQueryFilm *bw_queries_get_film(const BwQueries *self);
BwPlayer *bw_queries_get_player(const BwQueries *self);
BwStatus bw_queries_get_status(const BwQueries *self);
const BwMistake *bw_queries_get_mistake(const BwQueries *self);
const char *bw_queries_get_objection(const BwQueries *self);
guint bw_queries_get_turn(const BwQueries *self);
const BwTurn *bw_queries_get_open_question(const BwQueries *self);
gboolean bw_queries_is_busy(const BwQueries *self);

void bw_queries_relearn(BwQueries *self);
void bw_queries_cancel(BwQueries *self);
void bw_queries_reply(BwQueries *self, BwReplyKind kind, const char *word);
void bw_queries_take_back(BwQueries *self);
