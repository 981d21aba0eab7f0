/**
 * BwSession:
 *
 * Samples and options go in as properties. Soon afterwards the result comes out, as properties and
 * list models. A view needs nothing else, and no display is needed.
 */
#include "model/bw-session-private.h"

#include "model/bw-types.h"

G_DEFINE_FINAL_TYPE(BwSession, bw_session, G_TYPE_OBJECT)

/**
 * bw_session_get_text:
 *
 * Returns: (transfer none): the samples, one a line
 */
GBytes *
bw_session_get_text(const BwSession *self)
{
  return self->inputs.text;
}

BwSource
bw_session_get_source(const BwSession *self)
{
  return self->inputs.source;
}

BwLearner
bw_session_get_learner(const BwSession *self)
{
  return self->inputs.learner;
}

BwSymbolKind
bw_session_get_symbols(const BwSession *self)
{
  return self->inputs.tokens ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS;
}

/* `groups` and `auto` read lines of characters. A learner that is not offered gives way to `sl`. */
gboolean
bw_session_offers(const BwSession *self, BwLearner learner)
{
  if (self->inputs.source == BW_SOURCE_XML)
    return bw_learner_reads_xml(learner);
  return learner < BW_N_LETTER_LEARNERS ||
         (self->inputs.source == BW_SOURCE_TEXT && !self->inputs.tokens);
}

/* Where the content model cannot be used, as in a figure, the CSLE stands in for it. */
BwDialect
bw_session_get_dialect(const BwSession *self)
{
  return self->dialect == BW_DIALECT_CONTENT_MODEL ? BW_DIALECT_CSLE : self->dialect;
}

gboolean
bw_session_shows_content_model(const BwSession *self)
{
  return self->dialect == BW_DIALECT_CONTENT_MODEL && self->inputs.source == BW_SOURCE_XML;
}

/* Tells what is on the screen, for exporting that frame. */
void
bw_session_set_view(BwSession *self, BwView view)
{
  self->view = view;
}

/**
 * bw_session_get_feeder:
 *
 * Returns: (transfer none): what gives the samples while the source is a target
 */
BwFeeder *
bw_session_get_feeder(const BwSession *self)
{
  return self->feeder;
}

/**
 * bw_session_get_explorer:
 *
 * Returns: (transfer none): what folds and groups the result
 */
BwExplorer *
bw_session_get_explorer(const BwSession *self)
{
  return self->explorer;
}

/**
 * bw_session_get_focus:
 *
 * Returns: (transfer none): what is lit up; cleared by each new result
 */
BwFocus *
bw_session_get_focus(const BwSession *self)
{
  return self->focus;
}

/**
 * bw_session_get_player:
 *
 * Returns: (transfer none): the player of the result's film
 */
BwPlayer *
bw_session_get_player(const BwSession *self)
{
  return self->player;
}

/**
 * bw_session_get_queries:
 *
 * Returns: (transfer none): the model of the Queries page
 */
BwQueries *
bw_session_get_queries(const BwSession *self)
{
  return self->queries;
}

BwPage
bw_session_get_page(const BwSession *self)
{
  return bw_queries_get_inputs(self->queries)->page;
}

static void
finalize(GObject *object)
{
  BwSession *self = BW_SESSION(object);

  bw_session_stop_work(self);
  bw_player_set_timeline(self->player, NULL);
  g_clear_object(&self->running);
  g_cancellable_cancel(self->preparing);
  g_clear_object(&self->preparing);
  g_bytes_unref(self->inputs.text);
  g_free(self->inputs.groups);
  g_free(self->inputs.rejects);
  bw_session_stop_reading(self);
  g_free(self->inputs.element);
  g_free(self->documents);
  g_clear_pointer(&self->inputs.schema, bw_schema_unref);
  g_clear_pointer(&self->skipped, g_ptr_array_unref);
  g_free(self->test_word);
  g_free(self->error);
  g_clear_pointer(&self->result, bw_result_unref);
  g_clear_pointer(&self->excerpt, bw_excerpt_free);
  g_clear_pointer(&self->word_test, bw_word_test_unref);
  for (BwWordsKind kind = 0; kind < BW_N_WORDS_KINDS; kind++)
    g_object_unref(self->lists[kind]);
  g_clear_pointer(&self->last_trial, bw_trial_unref);
  bw_feeder_set_feeding(self->feeder, FALSE);
  g_object_unref(self->feeder);
  g_object_unref(self->explorer);
  g_object_unref(self->focus);
  g_object_unref(self->player);
  g_object_unref(self->queries);
  G_OBJECT_CLASS(bw_session_parent_class)->finalize(object);
}

static void
bw_session_class_init(BwSessionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  bw_session_install_properties(G_OBJECT_CLASS(klass));
}

/* A selection's glow would compete with the step's. */
static void
on_player_moving(BwSession *self)
{
  if (bw_player_is_moving(self->player))
    bw_focus_clear(self->focus);
}

static void
on_feed_changed(BwSession *self)
{
  if (self->inputs.source == BW_SOURCE_TARGET)
    bw_session_relearn(self);
}

static void
bw_session_init(BwSession *self)
{
  self->inputs.text = g_bytes_new_static("", 0);
  self->inputs.groups = g_strdup("");
  self->inputs.generality = BW_USUAL_GENERALITY;
  self->inputs.rejects = g_strdup("");
  self->inputs.element = g_strdup("");
  self->documents = g_strdup("");
  self->test_word = g_strdup("");
  self->depth = BW_ANY_DEPTH;
  self->view = BW_FULL_VIEW;
  for (BwWordsKind kind = 0; kind < BW_N_WORDS_KINDS; kind++)
    self->lists[kind] = bw_word_list_new();
  self->feeder = bw_feeder_new();
  self->explorer = bw_explorer_new();
  self->focus = bw_focus_new();
  self->player = bw_player_new();
  self->queries = g_object_new(BW_TYPE_QUERIES, NULL);
  g_object_bind_property(self->player, "speed", self->feeder, "speed", G_BINDING_DEFAULT);
  g_signal_connect_object(self->feeder, "changed", G_CALLBACK(on_feed_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::time", G_CALLBACK(bw_session_prepare_finale), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::time", G_CALLBACK(bw_session_follow_loops), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::moving", G_CALLBACK(on_player_moving), self,
                          G_CONNECT_SWAPPED);
}

/**
 * bw_session_new:
 *
 * Returns: (transfer full): a session without samples
 */
BwSession *
bw_session_new(void)
{
  return g_object_new(BW_TYPE_SESSION, NULL);
}
