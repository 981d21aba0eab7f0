/**
 * BwQueries:
 *
 * The model of the Queries page. The teacher and the options go in as properties; soon afterwards
 * “changed” tells of a film of the dialogue, or of why there is none. It does no work while the
 * other page is shown.
 */
#include "model/bw-queries-private.h"

#include "model/bw-replies.h"
#include "model/bw-types.h"

#define FIRST_TARGET "(a|b)*ab"
#define FIRST_LETTERS "ab"

typedef enum {
  PROP_PAGE = 1,
  PROP_TEACHER,
  PROP_STRATEGY,
  PROP_TARGET,
  PROP_LETTERS,
  PROP_COMMUTE,
  PROP_REPLIES,
  N_PROPS,
} Property;

static const glong fields[N_PROPS] = {
    [PROP_PAGE] = G_STRUCT_OFFSET(BwQueryInputs, page),
    [PROP_TEACHER] = G_STRUCT_OFFSET(BwQueryInputs, teacher),
    [PROP_STRATEGY] = G_STRUCT_OFFSET(BwQueryInputs, strategy),
    [PROP_TARGET] = G_STRUCT_OFFSET(BwQueryInputs, target),
    [PROP_LETTERS] = G_STRUCT_OFFSET(BwQueryInputs, letters),
    [PROP_COMMUTE] = G_STRUCT_OFFSET(BwQueryInputs, commute),
    [PROP_REPLIES] = G_STRUCT_OFFSET(BwQueryInputs, replies),
};

static GType bw_page_get_type(void);
static GType bw_teacher_get_type(void);
static GType bw_strategy_get_type(void);

G_DEFINE_ENUM_TYPE(BwPage, bw_page, G_DEFINE_ENUM_VALUE(BW_PAGE_SAMPLES, "samples"),
                   G_DEFINE_ENUM_VALUE(BW_PAGE_QUERIES, "queries"))

G_DEFINE_ENUM_TYPE(BwTeacher, bw_teacher, G_DEFINE_ENUM_VALUE(BW_TEACHER_EXACT, "exact"),
                   G_DEFINE_ENUM_VALUE(BW_TEACHER_ME, "me"))

G_DEFINE_ENUM_TYPE(BwStrategy, bw_strategy,
                   G_DEFINE_ENUM_VALUE(BW_STRATEGY_RIVEST_SCHAPIRE, "rivest-schapire"),
                   G_DEFINE_ENUM_VALUE(BW_STRATEGY_ANGLUIN, "angluin"))

G_DEFINE_FINAL_TYPE(BwQueries, bw_queries, G_TYPE_OBJECT)

const BwQueryInputs *
bw_queries_get_inputs(const BwQueries *self)
{
  return &self->inputs;
}

/**
 * bw_queries_get_film: (skip)
 *
 * Returns: (transfer none) (nullable): the dialogue, if the status is ready
 */
BwQueryFilm *
bw_queries_get_film(const BwQueries *self)
{
  return self->film;
}

/**
 * bw_queries_get_player:
 *
 * Returns: (transfer none): a player whose time counts the film's turns
 */
BwPlayer *
bw_queries_get_player(const BwQueries *self)
{
  return self->player;
}

BwStatus
bw_queries_get_status(const BwQueries *self)
{
  return self->status;
}

/* Why the status is failed, with a place if that is in the target; otherwise NULL. */
const BwMistake *
bw_queries_get_mistake(const BwQueries *self)
{
  return self->mistake.message != NULL ? &self->mistake : NULL;
}

/* Why the last reply was not taken, or NULL. */
const char *
bw_queries_get_objection(const BwQueries *self)
{
  return self->objection;
}

/* At which the player stands. */
guint
bw_queries_get_turn(const BwQueries *self)
{
  return self->film != NULL ? bw_query_film_get_turn(self->film, bw_player_get_time(self->player))
                            : 0;
}

/* The turn that waits for a reply, if the player stands at it; otherwise NULL. */
const BwTurn *
bw_queries_get_open_question(const BwQueries *self)
{
  if (self->film == NULL || self->film->dialogue->is_finished ||
      bw_queries_get_turn(self) + 1 != self->film->dialogue->turns->len)
    return NULL;
  return &g_array_index(self->film->dialogue->turns, BwTurn, bw_queries_get_turn(self));
}

gboolean
bw_queries_is_busy(const BwQueries *self)
{
  return self->patience_source != 0 || self->status == BW_STATUS_LEARNING;
}

/**
 * bw_queries_reply:
 * @word: the counterexample, or ""
 *
 * Answers the open question. The reply is kept unless there is an objection to it. One that comes
 * before the last has been dealt with is ignored, as its question has not been seen.
 */
void
bw_queries_reply(BwQueries *self, BwReplyKind kind, const char *word)
{
  const BwTurn *question = bw_queries_get_open_question(self);

  if (question == NULL || bw_queries_is_busy(self) ||
      (kind != BW_REPLY_YES && (kind == BW_REPLY_NO) != (question->kind == BW_TURN_QUESTION)))
    return;
  bw_queries_relearn(self);
  self->proposed = bw_replies_add(&self->inputs, kind, word);
}

void
bw_queries_take_back(BwQueries *self)
{
  if (!bw_replies_exist(&self->inputs))
    return;

  g_autofree char *replies = bw_replies_drop_last(&self->inputs);

  g_object_set(self, "replies", replies, NULL);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  bw_read_field(G_STRUCT_MEMBER_P(&BW_QUERIES(object)->inputs, fields[id]), value);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BwQueries *self = BW_QUERIES(object);

  if (bw_has_property_value(object, pspec, value))
    return;
  bw_write_field(G_STRUCT_MEMBER_P(&self->inputs, fields[id]), value);
  if (id != PROP_PAGE || self->is_out_of_date)
    bw_queries_relearn(self);
  g_object_notify_by_pspec(object, pspec);
}

static void
finalize(GObject *object)
{
  BwQueries *self = BW_QUERIES(object);

  bw_queries_stop_work(self);
  bw_player_set_timeline(self->player, NULL);
  g_object_unref(self->player);
  g_clear_pointer(&self->timeline, bw_timeline_free);
  g_clear_pointer(&self->film, bw_query_film_unref);
  for (Property id = PROP_TARGET; id < N_PROPS; id++)
    g_free(G_STRUCT_MEMBER(char *, &self->inputs, fields[id]));
  g_free(self->mistake.message);
  g_free(self->objection);
  G_OBJECT_CLASS(bw_queries_parent_class)->finalize(object);
}

static void
bw_queries_class_init(BwQueriesClass *klass)
{
  static GParamSpec *properties[N_PROPS];

  G_OBJECT_CLASS(klass)->finalize = finalize;
  G_OBJECT_CLASS(klass)->get_property = get_property;
  G_OBJECT_CLASS(klass)->set_property = set_property;
  properties[PROP_PAGE] = g_param_spec_enum("page", NULL, NULL, bw_page_get_type(), BW_PAGE_SAMPLES,
                                            BW_PARAM_READWRITE);
  properties[PROP_TEACHER] = g_param_spec_enum("teacher", NULL, NULL, bw_teacher_get_type(),
                                               BW_TEACHER_EXACT, BW_PARAM_READWRITE);
  properties[PROP_STRATEGY] = g_param_spec_enum("strategy", NULL, NULL, bw_strategy_get_type(),
                                                BW_STRATEGY_RIVEST_SCHAPIRE, BW_PARAM_READWRITE);
  properties[PROP_TARGET] =
      g_param_spec_string("query-target", NULL, NULL, FIRST_TARGET, BW_PARAM_READWRITE);
  properties[PROP_LETTERS] =
      g_param_spec_string("letters", NULL, NULL, FIRST_LETTERS, BW_PARAM_READWRITE);
  properties[PROP_COMMUTE] = g_param_spec_string("commute", NULL, NULL, "", BW_PARAM_READWRITE);
  properties[PROP_REPLIES] = g_param_spec_string("replies", NULL, NULL, "", BW_PARAM_READWRITE);
  g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
  g_signal_new("changed", BW_TYPE_QUERIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bw_queries_init(BwQueries *self)
{
  self->inputs = (BwQueryInputs){.target = g_strdup(FIRST_TARGET),
                                 .letters = g_strdup(FIRST_LETTERS),
                                 .commute = g_strdup(""),
                                 .replies = g_strdup("")};
  self->is_out_of_date = TRUE;
  self->player = bw_player_new();
}
