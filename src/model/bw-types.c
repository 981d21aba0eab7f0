/* The core's enumerations as GTypes. Their nicks are the names that the command line uses. */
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
  return bw_dialect_get_name((BwDialect)dialect);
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

  return register_enum(&type, "BwDialect", BW_N_DIALECTS, name_dialect);
}
