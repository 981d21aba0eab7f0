/* All that the user has chosen in a session, apart from its text, as a dictionary: what a draft
 * keeps and a lesson sets. The keys are properties, and enumerations go by their nicks. */
#include "model/bw-settings.h"

static const char *const names[] = {
    "source",      "learner",    "tokens",       "empty-word",  "dialect", "depth",      "trap",
    "node-labels", "generality", "rejects",      "ignore-case", "capture", "no-anchors", "verbose",
    "target",      "words",      "shuffled",     "seed",        "groups",  "documents",  "element",
    "teacher",     "strategy",   "query-target", "letters",     "commute", "replies",    "page"};

static GParamSpec *
find_setting(BwSession *self, const char *name, GObject **owner)
{
  GObject *const owners[] = {G_OBJECT(self), G_OBJECT(bw_session_get_feeder(self)),
                             G_OBJECT(bw_session_get_queries(self))};
  GParamSpec *pspec = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(owners) && pspec == NULL; i++) {
    *owner = owners[i];
    pspec = g_object_class_find_property(G_OBJECT_GET_CLASS(*owner), name);
  }
  return pspec;
}

/* An action on the property converts its values to and from variants. */
static GAction *
wrap_setting(BwSession *self, const char *name)
{
  GObject *owner = NULL;

  find_setting(self, name, &owner);
  return G_ACTION(g_property_action_new(name, owner, name));
}

void
bw_session_save_settings(BwSession *self, GVariantDict *settings)
{
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GAction) setting = wrap_setting(self, names[i]);
    g_autoptr(GVariant) value = g_action_get_state(setting);

    g_variant_dict_insert_value(settings, names[i], value);
  }
}

static gboolean
is_allowed(const GParamSpec *pspec, GVariant *value)
{
  if (G_IS_PARAM_SPEC_ENUM(pspec))
    return g_enum_get_value_by_nick(G_PARAM_SPEC_ENUM(pspec)->enum_class,
                                    g_variant_get_string(value, NULL)) != NULL;
  return !G_IS_PARAM_SPEC_UINT(pspec) ||
         (g_variant_get_uint32(value) >= G_PARAM_SPEC_UINT(pspec)->minimum &&
          g_variant_get_uint32(value) <= G_PARAM_SPEC_UINT(pspec)->maximum);
}

/* Passes over keys and values that it does not know. */
void
bw_session_load_settings(BwSession *self, GVariant *settings)
{
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GAction) setting = wrap_setting(self, names[i]);
    g_autoptr(GVariant) value =
        g_variant_lookup_value(settings, names[i], g_action_get_state_type(setting));
    GObject *owner = NULL;

    if (value != NULL && is_allowed(find_setting(self, names[i], &owner), value))
      g_action_change_state(setting, value);
  }
}

/* Strings such as the target stay, as the user may have typed them. */
void
bw_session_reset_settings(BwSession *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    GObject *owner = NULL;
    GParamSpec *pspec = find_setting(self, names[i], &owner);

    if (!G_IS_PARAM_SPEC_STRING(pspec))
      g_object_set_property(owner, names[i], g_param_spec_get_default_value(pspec));
  }
}

/**
 * bw_session_watch_settings:
 * @handler: (scope notified): called with @receiver at each change, for as long as that lives
 */
void
bw_session_watch_settings(BwSession *self, GCallback handler, gpointer receiver)
{
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *signal = g_strconcat("notify::", names[i], NULL);
    GObject *owner = NULL;

    find_setting(self, names[i], &owner);
    g_signal_connect_object(owner, signal, handler, receiver, G_CONNECT_SWAPPED);
  }
}
