/* What goes into a session and comes out of it, and what each change sets off. */
#include "model/bw-session-private.h"

#include "model/bw-types.h"

typedef enum {
  PROP_SOURCE = 1,
  PROP_LEARNER,
  PROP_TOKENS,
  PROP_EMPTY_WORD,
  PROP_TRAP,
  PROP_NODE_LABELS,
  PROP_GENERALITY,
  PROP_REJECTS,
  PROP_GROUPS,
  PROP_IGNORE_CASE,
  PROP_CAPTURE,
  PROP_NO_ANCHORS,
  PROP_VERBOSE,
  PROP_ELEMENT,
  PROP_DOCUMENTS,
  PROP_SCHEMA,
  PROP_PROGRESS,
  PROP_TEXT,
  PROP_DIALECT,
  PROP_DEPTH,
  PROP_TEST_WORD,
  PROP_BUSY,
  PROP_STATUS,
  PROP_ERROR,
  PROP_RESULT,
  PROP_EXPRESSION,
  PROP_TEST_MESSAGE,
  N_PROPS,
} Property;

static GParamSpec *properties[N_PROPS];

/* The properties that are plain fields of the inputs. */
static const glong input_fields[] = {
    [PROP_SOURCE] = G_STRUCT_OFFSET(BwInputs, source),
    [PROP_LEARNER] = G_STRUCT_OFFSET(BwInputs, learner),
    [PROP_TOKENS] = G_STRUCT_OFFSET(BwInputs, tokens),
    [PROP_EMPTY_WORD] = G_STRUCT_OFFSET(BwInputs, empty_word),
    [PROP_TRAP] = G_STRUCT_OFFSET(BwInputs, details.trap),
    [PROP_NODE_LABELS] = G_STRUCT_OFFSET(BwInputs, details.node_labels),
    [PROP_GENERALITY] = G_STRUCT_OFFSET(BwInputs, generality),
    [PROP_REJECTS] = G_STRUCT_OFFSET(BwInputs, rejects),
    [PROP_GROUPS] = G_STRUCT_OFFSET(BwInputs, groups),
    [PROP_IGNORE_CASE] = G_STRUCT_OFFSET(BwInputs, style.ignores_case),
    [PROP_CAPTURE] = G_STRUCT_OFFSET(BwInputs, style.captures),
    [PROP_NO_ANCHORS] = G_STRUCT_OFFSET(BwInputs, style.searches),
    [PROP_VERBOSE] = G_STRUCT_OFFSET(BwInputs, style.is_verbose),
    [PROP_ELEMENT] = G_STRUCT_OFFSET(BwInputs, element),
};

static const char *const switch_names[] = {
    [PROP_TOKENS] = "tokens",
    [PROP_EMPTY_WORD] = "empty-word",
    [PROP_TRAP] = "trap",
    [PROP_NODE_LABELS] = "node-labels",
    [PROP_IGNORE_CASE] = "ignore-case",
    [PROP_CAPTURE] = "capture",
    [PROP_NO_ANCHORS] = "no-anchors",
    [PROP_VERBOSE] = "verbose",
};

static void
notify(BwSession *self, Property property)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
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

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BwSession *self = BW_SESSION(object);

  switch ((Property)id) {
  case PROP_TEXT:
    g_value_set_boxed(value, self->inputs.text);
    break;
  case PROP_DIALECT:
    g_value_set_enum(value, (int)self->dialect);
    break;
  case PROP_DEPTH:
    g_value_set_uint(value, self->depth);
    break;
  case PROP_TEST_WORD:
    g_value_set_string(value, self->test_word);
    break;
  case PROP_DOCUMENTS:
    g_value_set_string(value, self->documents);
    break;
  case PROP_SCHEMA:
    g_value_set_pointer(value, self->inputs.schema);
    break;
  case PROP_PROGRESS:
    g_value_set_double(value, bw_session_get_progress(self));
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
    g_value_set_string(value, self->excerpt != NULL ? self->excerpt->text : "");
    break;
  case PROP_TEST_MESSAGE:
    g_value_set_string(value, self->word_test != NULL ? self->word_test->message : "");
    break;
  default:
    bw_read_field(G_STRUCT_MEMBER_P(&self->inputs, input_fields[id]), value);
  }
}

/* XML starts with `auto` and the content model. What was chosen before comes back afterwards. */
static void
switch_defaults(BwSession *self)
{
  if (self->inputs.source == BW_SOURCE_XML) {
    self->learner_before_xml = self->inputs.learner;
    self->dialect_before_xml = bw_session_get_dialect(self);
    self->inputs.learner = BW_LEARNER_AUTO;
    self->dialect = BW_DIALECT_CONTENT_MODEL;
  } else {
    self->inputs.learner = self->learner_before_xml;
    self->dialect = self->dialect_before_xml;
  }
  notify(self, PROP_LEARNER);
  notify(self, PROP_DIALECT);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BwSession *self = BW_SESSION(object);
  const gboolean was_xml = self->inputs.source == BW_SOURCE_XML;

  if (bw_has_property_value(object, pspec, value))
    return;
  switch ((Property)id) {
  case PROP_TEXT:
    bw_session_set_text(self, g_value_get_boxed(value));
    break;
  case PROP_DIALECT:
  case PROP_DEPTH:
    bw_write_field(id == PROP_DEPTH ? (gpointer)&self->depth : &self->dialect, value);
    bw_session_reprint(self);
    notify(self, id);
    break;
  case PROP_CAPTURE:
  case PROP_NO_ANCHORS:
  case PROP_VERBOSE:
    bw_write_field(G_STRUCT_MEMBER_P(&self->inputs, input_fields[id]), value);
    bw_session_reprint(self);
    notify(self, id);
    break;
  case PROP_DOCUMENTS:
    bw_write_field((gpointer)&self->documents, value);
    bw_session_forget_documents(self);
    notify(self, id);
    break;
  case PROP_TEST_WORD:
    bw_session_set_test_word(self, g_value_get_string(value));
    break;
  default:
    bw_write_field(G_STRUCT_MEMBER_P(&self->inputs, input_fields[id]), value);
    if (id == PROP_SOURCE)
      bw_feeder_set_feeding(self->feeder, FALSE);
    if (was_xml != (self->inputs.source == BW_SOURCE_XML))
      switch_defaults(self);
    if (!bw_session_offers(self, self->inputs.learner)) {
      self->inputs.learner = BW_LEARNER_SL;
      notify(self, PROP_LEARNER);
    }
    change_input(self, id);
  }
}

void
bw_session_install_properties(GObjectClass *object_class)
{
  object_class->get_property = get_property;
  object_class->set_property = set_property;

  properties[PROP_SOURCE] =
      g_param_spec_enum("source", NULL, NULL, BW_TYPE_SOURCE, BW_SOURCE_TEXT, BW_PARAM_READWRITE);
  properties[PROP_TEXT] = g_param_spec_boxed("text", NULL, NULL, G_TYPE_BYTES, BW_PARAM_READWRITE);
  properties[PROP_LEARNER] =
      g_param_spec_enum("learner", NULL, NULL, BW_TYPE_LEARNER, BW_LEARNER_SL, BW_PARAM_READWRITE);
  properties[PROP_GROUPS] = g_param_spec_string("groups", NULL, NULL, "", BW_PARAM_READWRITE);
  for (Property id = 0; id < G_N_ELEMENTS(switch_names); id++) {
    if (switch_names[id] != NULL)
      properties[id] =
          g_param_spec_boolean(switch_names[id], NULL, NULL, FALSE, BW_PARAM_READWRITE);
  }
  properties[PROP_GENERALITY] = g_param_spec_uint(
      "generality", NULL, NULL, 0, BW_N_GENERALITIES - 1, BW_USUAL_GENERALITY, BW_PARAM_READWRITE);
  properties[PROP_REJECTS] = g_param_spec_string("rejects", NULL, NULL, "", BW_PARAM_READWRITE);
  properties[PROP_DIALECT] = g_param_spec_enum("dialect", NULL, NULL, BW_TYPE_DIALECT,
                                               BW_DIALECT_CSLE, BW_PARAM_READWRITE);
  properties[PROP_DEPTH] =
      g_param_spec_uint("depth", NULL, NULL, 0, BW_ANY_DEPTH, BW_ANY_DEPTH, BW_PARAM_READWRITE);
  properties[PROP_TEST_WORD] = g_param_spec_string("test-word", NULL, NULL, "", BW_PARAM_READWRITE);

  properties[PROP_DOCUMENTS] = g_param_spec_string("documents", NULL, NULL, "", BW_PARAM_READWRITE);
  properties[PROP_ELEMENT] = g_param_spec_string("element", NULL, NULL, "", BW_PARAM_READWRITE);

  /* Notifies when other documents have been read, not when they are learned from again. */
  properties[PROP_SCHEMA] = g_param_spec_pointer("schema", NULL, NULL, BW_PARAM_READ);
  properties[PROP_PROGRESS] = g_param_spec_double("progress", NULL, NULL, -1, 1, -1, BW_PARAM_READ);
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
  g_object_class_install_properties(object_class, N_PROPS, properties);
}
