/* Finds the settings' schema: beside the program, so that it also runs from the build folder or an
 * unusual prefix, or else among the system's. */
#include "app/bw-preferences.h"

#include "bw-config.h"

static GSettingsSchema *
find_schema(void)
{
  static const char *const places[] = {"../data", "../share/glib-2.0/schemas"};
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname(program) : NULL;
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default();

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS(places); i++) {
    g_autofree char *path = g_build_filename(folder, places[i], NULL);
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory(path, NULL, FALSE, NULL);
    GSettingsSchema *schema =
        source != NULL ? g_settings_schema_source_lookup(source, BW_APP_ID, FALSE) : NULL;

    g_clear_pointer(&source, g_settings_schema_source_unref);
    if (schema != NULL)
      return schema;
  }
  return installed != NULL ? g_settings_schema_source_lookup(installed, BW_APP_ID, TRUE) : NULL;
}

/**
 * bw_open_preferences:
 *
 * Returns: (transfer full) (nullable): the settings; without a compiled schema there are none, and
 *   nothing is remembered
 */
GSettings *
bw_open_preferences(void)
{
  g_autoptr(GSettingsSchema) schema = find_schema();

  return schema != NULL ? g_settings_new_full(schema, NULL, NULL) : NULL;
}
