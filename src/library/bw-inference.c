/* The library's one type, and its options. What it does is in bw-inference-work.c. */
#include "library/bw-inference-private.h"

#include "formats/bw-locale.h"

/**
 * BwInference:
 *
 * A learner with its options, and what it last learned. All calls block until they are done.
 */
G_DEFINE_FINAL_TYPE(BwInference, bw_inference, G_TYPE_OBJECT)

enum {
  PROP_LEARNER = 1,
  PROP_TOKENS,
  PROP_GROUPS,
  PROP_GENERALITY,
  PROP_ENCODING,
  N_PROPS
};

void
bw_forget_inference(BwInference *self)
{
  bw_sample_source_clear(&self->source);
  g_clear_pointer(&self->tree, bw_start_tree_unref);
  g_clear_pointer(&self->matcher, bw_matcher_free);
  g_clear_pointer(&self->guess, bw_guess_free);
}

static void
bw_inference_finalize(GObject *object)
{
  BwInference *self = BW_INFERENCE(object);

  bw_forget_inference(self);
  g_free(self->learner_name);
  g_free(self->groups);
  g_free(self->encoding);
  G_OBJECT_CLASS(bw_inference_parent_class)->finalize(object);
}

static void
bw_inference_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const BwInference *self = BW_INFERENCE(object);

  switch (id) {
  case PROP_LEARNER:
    g_value_set_string(value, self->learner_name);
    break;
  case PROP_TOKENS:
    g_value_set_boolean(value, self->tokens);
    break;
  case PROP_GROUPS:
    g_value_set_string(value, self->groups);
    break;
  case PROP_GENERALITY:
    g_value_set_uint(value, self->generality);
    break;
  case PROP_ENCODING:
    g_value_set_string(value, self->encoding);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
bw_inference_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  BwInference *self = BW_INFERENCE(object);

  switch (id) {
  case PROP_LEARNER:
    self->learner_name = g_value_dup_string(value);
    break;
  case PROP_TOKENS:
    self->tokens = g_value_get_boolean(value);
    break;
  case PROP_GROUPS:
    self->groups = g_value_dup_string(value);
    break;
  case PROP_GENERALITY:
    self->generality = g_value_get_uint(value);
    break;
  case PROP_ENCODING:
    self->encoding = g_value_dup_string(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
bw_inference_class_init(BwInferenceClass *class)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GParamSpec *specs[N_PROPS] = {
      [PROP_LEARNER] = g_param_spec_string("learner", NULL, NULL, "sl", flags),
      [PROP_TOKENS] = g_param_spec_boolean("tokens", NULL, NULL, FALSE, flags),
      [PROP_GROUPS] = g_param_spec_string("groups", NULL, NULL, NULL, flags),
      [PROP_GENERALITY] = g_param_spec_uint("generality", NULL, NULL, 1, BW_N_GENERALITIES,
                                            BW_USUAL_GENERALITY + 1, flags),
      [PROP_ENCODING] = g_param_spec_string("encoding", NULL, NULL, NULL, flags),
  };

  object_class->finalize = bw_inference_finalize;
  object_class->get_property = bw_inference_get_property;
  object_class->set_property = bw_inference_set_property;
  /* GObject would keep the array if it were given all at once. */
  for (guint id = PROP_LEARNER; id < N_PROPS; id++)
    g_object_class_install_property(object_class, id, specs[id]);
  bw_bind_translations();
}

static void
bw_inference_init(BwInference *self)
{
}

/**
 * bw_inference_new:
 * @learner: `sl`, `periodic`, `plus`, `wildcard`, `groups` or `auto`; learning refuses any other
 *
 * Returns: (transfer full): an inference that has learned nothing yet
 */
BwInference *
bw_inference_new(const char *learner)
{
  return g_object_new(BW_TYPE_INFERENCE, "learner", learner, NULL);
}
