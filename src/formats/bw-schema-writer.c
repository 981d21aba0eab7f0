/* A schema in one of its three languages, with the further files that XML Schema may need. */
#include "formats/bw-schema-writer.h"

#include "core/bw-error.h"
#include "formats/bw-dtd.h"
#include "formats/bw-output.h"
#include "formats/bw-relax-ng.h"
#include "formats/bw-xsd.h"

#include <glib/gi18n-lib.h>

static const char *const suffixes[BW_N_SCHEMA_FORMATS] = {"dtd", "rng", "xsd"};

const char *
bw_schema_format_get_suffix(BwSchemaFormat format)
{
  return suffixes[format];
}

gboolean
bw_schema_format_from_suffix(const char *suffix, BwSchemaFormat *format)
{
  for (BwSchemaFormat candidate = 0; candidate < BW_N_SCHEMA_FORMATS; candidate++) {
    if (g_str_equal(suffix, suffixes[candidate])) {
      *format = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

/**
 * bw_schema_suggest_name:
 *
 * Returns: (transfer full): a file's name, after the first root
 */
char *
bw_schema_suggest_name(const BwSchema *schema, BwSchemaFormat format)
{
  return g_strjoin(".", g_array_index(schema->elements, BwElement, 0).name, suffixes[format], NULL);
}

static GString *
write_all(const BwSchema *schema, BwSchemaFormat format, const char *path, GPtrArray **companions,
          GError **error)
{
  if (format == BW_SCHEMA_XSD)
    return bw_schema_to_xsd(schema, path, companions, error);
  return format == BW_SCHEMA_RELAX_NG ? bw_schema_to_relax_ng(schema, error)
                                      : bw_schema_to_dtd(schema);
}

/**
 * bw_schema_write:
 * @path: (nullable) (type filename): that the text is meant for. No file is touched
 *
 * Returns: (transfer full) (nullable): the text of the main file
 */
GString *
bw_schema_write(const BwSchema *schema, BwSchemaFormat format, const char *path, GError **error)
{
  g_autoptr(GPtrArray) companions = NULL;

  return write_all(schema, format, path, &companions, error);
}

/* Nobody was asked about a companion's name, so it only replaces an earlier companion. */
static gboolean
check_replaceable(const char *path, GError **error)
{
  g_autofree char *old = NULL;

  if (!g_file_get_contents(path, &old, NULL, NULL) || g_str_has_suffix(old, BW_COMPANION_MARK))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);

  g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT,
              _("The schema needs the file “%s”, and another is in its place. Move that, or choose "
                "another name"),
              name);
  return FALSE;
}

/**
 * bw_schema_prepare_saving:
 * @path: (nullable) (type filename): where the caller will save the result
 *
 * Saves the files that must lie beside @path, unless one of them would replace a stranger.
 *
 * Returns: (transfer full) (nullable): the contents of the main file
 */
GBytes *
bw_schema_prepare_saving(const BwSchema *schema, BwSchemaFormat format, const char *path,
                         GError **error)
{
  g_autoptr(GPtrArray) companions = NULL;
  g_autoptr(GString) text = write_all(schema, format, path, &companions, error);
  const guint n_companions = companions != NULL ? companions->len : 0;

  for (guint i = 0; i < n_companions; i++) {
    if (!check_replaceable(((const BwCompanion *)companions->pdata[i])->path, error))
      return NULL;
  }
  for (guint i = 0; i < n_companions; i++) {
    const BwCompanion *companion = companions->pdata[i];

    if (!bw_write_file(companion->path, companion->contents, error))
      return NULL;
  }
  return text != NULL ? g_string_free_to_bytes(g_steal_pointer(&text)) : NULL;
}
