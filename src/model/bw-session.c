/**
 * BwSession:
 *
 * Samples and options go in as properties. Soon afterwards the result comes out, as properties and
 * list models. A view needs nothing else, and no display is needed.
 */
#include "model/bw-session-private.h"

#include "model/bw-types.h"

typedef enum {
  PROP_TEXT = 1,
  PROP_LEARNER,
  PROP_TOKENS,
  PROP_EMPTY_WORD,
  PROP_DIALECT,
  PROP_TEST_WORD,
  PROP_BUSY,
  PROP_STATUS,
  PROP_ERROR,
  PROP_RESULT,
  PROP_EXPRESSION,
  PROP_TEST_MESSAGE,
  PROP_SAMPLES,
  PROP_NEW_WORDS,
  N_PROPS,
} Property;

static GParamSpec *properties[N_PROPS];

G_DEFINE_ENUM_TYPE(BwStatus, bw_status, G_DEFINE_ENUM_VALUE(BW_STATUS_EMPTY, "empty"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_READY, "ready"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_LEARNING, "learning"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_CANCELLED, "cancelled"),
                   G_DEFINE_ENUM_VALUE(BW_STATUS_FAILED, "failed"))

G_DEFINE_FINAL_TYPE(BwSession, bw_session, G_TYPE_OBJECT)

static void
notify(BwSession *self, Property property)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static const char *
get_expression(const BwResult *result, BwDialect dialect)
{
  return result != NULL ? result->excerpts[dialect]->text : "";
}

static const char *
get_message(const BwWordTest *test)
{
  return test != NULL ? test->message : "";
}

static void
notify_if_different(BwSession *self, Property property, const char *before, const char *after)
{
  if (!g_str_equal(before, after))
    notify(self, property);
}

static void
retest_word(BwSession *self)
{
  g_autoptr(BwWordTest) old = g_steal_pointer(&self->word_test);

  if (self->result != NULL && *self->test_word != '\0')
    self->word_test = bw_word_test_new(self->result, self->test_word);
  notify_if_different(self, PROP_TEST_MESSAGE, get_message(old), get_message(self->word_test));
}

static void
show_result(BwSession *self, BwResult *result)
{
  g_autoptr(BwResult) old = self->result;
  BwLegend *legend = result != NULL ? result->film->legend : NULL;

  bw_focus_clear(self->focus);
  self->result = result != NULL ? bw_result_ref(result) : NULL;
  notify(self, PROP_RESULT);
  notify_if_different(self, PROP_EXPRESSION, get_expression(old, self->dialect),
                      get_expression(result, self->dialect));
  retest_word(self);
  bw_player_set_timeline(self->player, result != NULL ? result->film->timeline : NULL);
  bw_word_list_set_words(self->samples, result != NULL ? bw_result_get_samples(result) : NULL,
                         legend);
  bw_word_list_set_words(self->new_words, result != NULL ? result->new_words : NULL, legend);
}

/* Changes all outputs at once. */
void
bw_session_publish(BwSession *self, BwResult *result, BwStatus status, const char *error)
{
  g_object_freeze_notify(G_OBJECT(self));
  if (self->status != status) {
    self->status = status;
    notify(self, PROP_STATUS);
  }
  if (g_strcmp0(self->error, error) != 0) {
    g_free(self->error);
    self->error = g_strdup(error);
    notify(self, PROP_ERROR);
  }
  if (self->result != result)
    show_result(self, result);
  bw_session_set_busy(self, status == BW_STATUS_LEARNING);
  g_object_thaw_notify(G_OBJECT(self));
}

void
bw_session_set_busy(BwSession *self, gboolean busy)
{
  if (self->busy != busy) {
    self->busy = busy;
    notify(self, PROP_BUSY);
  }
}

static void
change_input(BwSession *self, Property property)
{
  bw_session_relearn(self);
  notify(self, property);
}

/**
 * bw_session_set_text:
 * @text: (nullable): the samples, one a line, in UTF-8
 */
void
bw_session_set_text(BwSession *self, GBytes *text)
{
  g_autoptr(GBytes) new_text = text != NULL ? g_bytes_ref(text) : g_bytes_new_static("", 0);

  if (g_bytes_equal(self->inputs.text, new_text))
    return;
  g_bytes_unref(self->inputs.text);
  self->inputs.text = g_steal_pointer(&new_text);
  change_input(self, PROP_TEXT);
}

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

/* No word is tested while @word is empty. */
void
bw_session_set_test_word(BwSession *self, const char *word)
{
  g_autofree char *valid = g_utf8_make_valid(word != NULL ? word : "", -1);

  if (g_str_equal(self->test_word, valid))
    return;
  g_free(self->test_word);
  self->test_word = g_steal_pointer(&valid);
  retest_word(self);
  notify(self, PROP_TEST_WORD);
}

const char *
bw_session_get_test_word(const BwSession *self)
{
  return self->test_word;
}

static void
set_dialect(BwSession *self, BwDialect dialect)
{
  const char *before = get_expression(self->result, self->dialect);

  self->dialect = dialect;
  notify_if_different(self, PROP_EXPRESSION, before, get_expression(self->result, dialect));
  notify(self, PROP_DIALECT);
}

BwDialect
bw_session_get_dialect(const BwSession *self)
{
  return self->dialect;
}

/* Tells what is on the screen, for exporting that frame. */
void
bw_session_set_view(BwSession *self, BwView view)
{
  self->view = view;
}

/* Whether the outputs have yet to catch up with the inputs. */
gboolean
bw_session_is_busy(const BwSession *self)
{
  return self->busy;
}

BwStatus
bw_session_get_status(const BwSession *self)
{
  return self->status;
}

/**
 * bw_session_get_error:
 *
 * Returns: (nullable): why learning failed
 */
const char *
bw_session_get_error(const BwSession *self)
{
  return self->error;
}

/**
 * bw_session_get_result:
 *
 * Returns: (transfer none) (nullable): the result, if the status is %BW_STATUS_READY
 */
BwResult *
bw_session_get_result(const BwSession *self)
{
  return self->result;
}

/**
 * bw_session_get_word_test: (skip)
 *
 * Returns: (nullable): how the test word fares, if there is one
 */
const BwWordTest *
bw_session_get_word_test(const BwSession *self)
{
  return self->word_test;
}

/**
 * bw_session_get_samples:
 *
 * Returns: (transfer none): the samples, as #BwWordItem
 */
GListModel *
bw_session_get_samples(const BwSession *self)
{
  return G_LIST_MODEL(self->samples);
}

/**
 * bw_session_get_new_words:
 *
 * Returns: (transfer none): the shortest accepted words that are not samples, as #BwWordItem
 */
GListModel *
bw_session_get_new_words(const BwSession *self)
{
  return G_LIST_MODEL(self->new_words);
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

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BwSession *self = BW_SESSION(object);

  switch ((Property)id) {
  case PROP_TEXT:
    g_value_set_boxed(value, self->inputs.text);
    break;
  case PROP_LEARNER:
    g_value_set_enum(value, (int)self->inputs.learner);
    break;
  case PROP_TOKENS:
    g_value_set_boolean(value, self->inputs.tokens);
    break;
  case PROP_EMPTY_WORD:
    g_value_set_boolean(value, self->inputs.empty_word);
    break;
  case PROP_DIALECT:
    g_value_set_enum(value, (int)self->dialect);
    break;
  case PROP_TEST_WORD:
    g_value_set_string(value, self->test_word);
    break;
  case PROP_BUSY:
    g_value_set_boolean(value, self->busy);
    break;
  case PROP_STATUS:
    g_value_set_enum(value, (int)self->status);
    break;
  case PROP_ERROR:
    g_value_set_string(value, self->error);
    break;
  case PROP_RESULT:
    g_value_set_boxed(value, self->result);
    break;
  case PROP_EXPRESSION:
    g_value_set_string(value, get_expression(self->result, self->dialect));
    break;
  case PROP_TEST_MESSAGE:
    g_value_set_string(value, get_message(self->word_test));
    break;
  case PROP_SAMPLES:
    g_value_set_object(value, self->samples);
    break;
  case PROP_NEW_WORDS:
    g_value_set_object(value, self->new_words);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static gboolean
has_value(GObject *object, GParamSpec *pspec, const GValue *value)
{
  g_auto(GValue) current = G_VALUE_INIT;

  g_object_get_property(object, pspec->name, &current);
  return g_param_values_cmp(pspec, &current, value) == 0;
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BwSession *self = BW_SESSION(object);

  if (has_value(object, pspec, value))
    return;
  switch ((Property)id) {
  case PROP_TEXT:
    bw_session_set_text(self, g_value_get_boxed(value));
    break;
  case PROP_LEARNER:
    self->inputs.learner = (BwLearner)g_value_get_enum(value);
    change_input(self, id);
    break;
  case PROP_TOKENS:
    self->inputs.tokens = g_value_get_boolean(value);
    change_input(self, id);
    break;
  case PROP_EMPTY_WORD:
    self->inputs.empty_word = g_value_get_boolean(value);
    change_input(self, id);
    break;
  case PROP_DIALECT:
    set_dialect(self, (BwDialect)g_value_get_enum(value));
    break;
  case PROP_TEST_WORD:
    bw_session_set_test_word(self, g_value_get_string(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
finalize(GObject *object)
{
  BwSession *self = BW_SESSION(object);

  bw_session_stop_work(self);
  bw_player_set_timeline(self->player, NULL);
  g_clear_object(&self->running);
  g_bytes_unref(self->inputs.text);
  g_free(self->test_word);
  g_free(self->error);
  g_clear_pointer(&self->result, bw_result_unref);
  g_clear_pointer(&self->word_test, bw_word_test_free);
  g_object_unref(self->samples);
  g_object_unref(self->new_words);
  g_object_unref(self->focus);
  g_object_unref(self->player);
  G_OBJECT_CLASS(bw_session_parent_class)->finalize(object);
}

static void
bw_session_class_init(BwSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;

  properties[PROP_TEXT] = g_param_spec_boxed("text", NULL, NULL, G_TYPE_BYTES, BW_PARAM_READWRITE);
  properties[PROP_LEARNER] =
      g_param_spec_enum("learner", NULL, NULL, BW_TYPE_LEARNER, BW_LEARNER_SL, BW_PARAM_READWRITE);
  properties[PROP_TOKENS] = g_param_spec_boolean("tokens", NULL, NULL, FALSE, BW_PARAM_READWRITE);
  properties[PROP_EMPTY_WORD] =
      g_param_spec_boolean("empty-word", NULL, NULL, FALSE, BW_PARAM_READWRITE);
  properties[PROP_DIALECT] = g_param_spec_enum("dialect", NULL, NULL, BW_TYPE_DIALECT,
                                               BW_DIALECT_CSLE, BW_PARAM_READWRITE);
  properties[PROP_TEST_WORD] = g_param_spec_string("test-word", NULL, NULL, "", BW_PARAM_READWRITE);

  properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, BW_PARAM_READ);
  properties[PROP_STATUS] =
      g_param_spec_enum("status", NULL, NULL, BW_TYPE_STATUS, BW_STATUS_EMPTY, BW_PARAM_READ);
  properties[PROP_ERROR] = g_param_spec_string("error", NULL, NULL, NULL, BW_PARAM_READ);
  properties[PROP_RESULT] = g_param_spec_boxed("result", NULL, NULL, BW_TYPE_RESULT, BW_PARAM_READ);
  /**
   * BwSession:expression:
   *
   * The expression in the chosen dialect; of a long one, the first few thousand bytes.
   * bw_session_print_async() gives all of it.
   */
  properties[PROP_EXPRESSION] = g_param_spec_string("expression", NULL, NULL, "", BW_PARAM_READ);
  properties[PROP_TEST_MESSAGE] =
      g_param_spec_string("test-message", NULL, NULL, "", BW_PARAM_READ);
  properties[PROP_SAMPLES] =
      g_param_spec_object("samples", NULL, NULL, G_TYPE_LIST_MODEL, BW_PARAM_READ);
  properties[PROP_NEW_WORDS] =
      g_param_spec_object("new-words", NULL, NULL, G_TYPE_LIST_MODEL, BW_PARAM_READ);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

/* A selection's glow would compete with the step's. */
static void
on_player_moving(BwSession *self)
{
  if (bw_player_is_moving(self->player))
    bw_focus_clear(self->focus);
}

static void
bw_session_init(BwSession *self)
{
  self->inputs.text = g_bytes_new_static("", 0);
  self->test_word = g_strdup("");
  self->view = BW_FULL_VIEW;
  self->samples = bw_word_list_new();
  self->new_words = bw_word_list_new();
  self->focus = bw_focus_new();
  self->player = bw_player_new();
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
