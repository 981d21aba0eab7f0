/* What properties need: the core's enumerations as GTypes, whose nicks are the names that the
 * command line uses, and plain fields as values. */
#include "model/bw-types.h"

static GType
register_enum(gsize *once, const char *type_name, int n_values, const char *(*get_name)(int))
{
  if (g_once_init_enter(once)) {
    GEnumValue *values = g_new0(GEnumValue, n_values + 1);

    for (int i = 0; i < n_values; i++)
      values[i] = (GEnumValue){i, get_name(i), get_name(i)};
    g_once_init_leave(once, g_enum_register_static(type_name, values));
  }
  return *once;
}

static const char *
name_learner(int learner)
{
  return bw_learner_get_name((BwLearner)learner);
}

static const char *
name_dialect(int dialect)
{
  return dialect == (int)BW_DIALECT_CONTENT_MODEL ? "content-model"
                                                  : bw_dialect_get_name((BwDialect)dialect);
}

GType
bw_learner_get_type(void)
{
  static gsize type;

  return register_enum(&type, "BwLearner", BW_N_LEARNERS, name_learner);
}

GType
bw_dialect_get_type(void)
{
  static gsize type;

  return register_enum(&type, "BwDialect", BW_N_DIALECTS + 1, name_dialect);
}

gboolean
bw_has_property_value(GObject *object, GParamSpec *pspec, const GValue *value)
{
  g_auto(GValue) current = G_VALUE_INIT;

  g_object_get_property(object, pspec->name, &current);
  return g_param_values_cmp(pspec, &current, value) == 0;
}

/* @field is a boolean, an enumeration, an unsigned number or a string, as @value says. */
void
bw_read_field(gconstpointer field, GValue *value)
{
  if (G_VALUE_HOLDS_BOOLEAN(value))
    g_value_set_boolean(value, *(const gboolean *)field);
  else if (G_VALUE_HOLDS_ENUM(value))
    g_value_set_enum(value, *(const int *)field);
  else if (G_VALUE_HOLDS_UINT(value))
    g_value_set_uint(value, *(const guint *)field);
  else
    g_value_set_string(value, *(char *const *)field);
}

/* A string is made valid UTF-8, and never %NULL. */
void
bw_write_field(gpointer field, const GValue *value)
{
  if (G_VALUE_HOLDS_BOOLEAN(value)) {
    *(gboolean *)field = g_value_get_boolean(value);
  } else if (G_VALUE_HOLDS_ENUM(value)) {
    *(int *)field = g_value_get_enum(value);
  } else if (G_VALUE_HOLDS_UINT(value)) {
    *(guint *)field = g_value_get_uint(value);
  } else {
    g_free(*(char **)field);
    *(char **)field =
        g_utf8_make_valid(g_value_get_string(value) != NULL ? g_value_get_string(value) : "", -1);
  }
}
