/* XML Schema 1.0. A file declares the names of one namespace, so documents with several get a main
 * file for that of the first root and a companion for each other one, which import each other. */
#include "formats/bw-xsd.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "formats/bw-xsd-private.h"

#include <glib/gi18n-lib.h>

static void
add_namespace(GPtrArray *uris, const char *uri)
{
  if (uris->len <= BW_MAX_XSD_FILES &&
      !g_ptr_array_find_with_equal_func(uris, uri, g_str_equal, NULL))
    g_ptr_array_add(uris, (gpointer)uri);
}

/* Those that need a file, the main one first. The list ends once it is past the limit. */
static GPtrArray *
list_namespaces(const BwResolved *resolved)
{
  GPtrArray *uris = g_ptr_array_new();

  add_namespace(uris, resolved->main_uri);
  for (guint i = 0; i < resolved->types->len; i++) {
    const BwElementType *type = resolved->types->pdata[i];

    for (guint j = 0; j < type->names->len; j++)
      add_namespace(uris, g_array_index(type->names, BwExpandedName, j).uri);
    for (guint j = 0; j < type->attributes->len; j++) {
      const BwResolvedAttribute *attribute =
          &g_array_index(type->attributes, BwResolvedAttribute, j);

      if (*attribute->name.uri != '\0' && bw_xsd_can_declare(attribute))
        add_namespace(uris, attribute->name.uri);
    }
  }
  return uris;
}

static gboolean
check_writable(const BwResolved *resolved, guint n_files, const char *path, GError **error)
{
  for (guint i = 0; i < resolved->types->len; i++) {
    const BwElementType *type = resolved->types->pdata[i];

    if (type->is_root && bw_xsd_type_has(type, BW_XSI_NAMESPACE, "type")) {
      g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT,
                  _("The root “%s” names a type of another XML Schema with xsi:type. "
                    "Write RELAX NG or a DTD instead"),
                  g_array_index(type->names, BwExpandedName, 0).local);
      return FALSE;
    }
  }
  if (n_files > BW_MAX_XSD_FILES) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("XML Schema needs a file for each namespace, and there are more than %u"),
                BW_MAX_XSD_FILES);
    return FALSE;
  }
  if (n_files > 1 && (path == NULL || (g_file_test(path, G_FILE_TEST_EXISTS) &&
                                       !g_file_test(path, G_FILE_TEST_IS_REGULAR)))) {
    g_set_error(error, BW_ERROR, BW_ERROR_OUTPUT,
                _("XML Schema needs a file for each of the %u namespaces. "
                  "Name the main file with -o, and the others are written beside it"),
                n_files);
    return FALSE;
  }
  return TRUE;
}

/* The documents' own where they can be had. No namespace gets one too, to name its file. */
static GHashTable *
choose_prefixes(const BwResolved *resolved, const GPtrArray *uris)
{
  GHashTable *prefixes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add(taken, g_strdup("xs"));
  for (guint i = 0; i < uris->len; i++) {
    char *uri = uris->pdata[i];
    const char *wish = g_hash_table_lookup(resolved->prefixes, uri);

    if (wish == NULL)
      wish = *uri != '\0' ? "ns" : "local";
    g_hash_table_insert(prefixes, uri, bw_claim_name(taken, wish));
  }
  return prefixes;
}

typedef struct {
  const BwResolved *resolved;
  const GPtrArray *uris;
  GHashTable *prefixes;
  const char *path;
} Files;

static char *
get_companion_path(const Files *files, guint index)
{
  const gsize ending = g_str_has_suffix(files->path, ".xsd") ? strlen(".xsd") : 0;
  const char *prefix = g_hash_table_lookup(files->prefixes, files->uris->pdata[index]);

  return g_strdup_printf("%.*s-%s.xsd", (int)(strlen(files->path) - ending), files->path, prefix);
}

static void
add_import(BwXmlWriter *xml, const Files *files, guint index)
{
  const char *uri = files->uris->pdata[index];

  bw_xml_open(xml, "xs:import");
  if (*uri != '\0')
    bw_xml_set(xml, "namespace", uri);
  /* The main file is loaded already, and xmllint warns if its path is spelled another way. */
  if (index > 0) {
    g_autofree char *path = get_companion_path(files, index);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *location = g_uri_escape_string(name, NULL, FALSE);

    bw_xml_set(xml, "schemaLocation", location);
  }
  bw_xml_close(xml);
}

static GString *
write_file(const Files *files, guint index)
{
  BwXsdFile file = {files->resolved, files->prefixes, files->uris->pdata[index],
                    bw_xml_writer_new(), FALSE};

  bw_xml_open_with(file.xml, "xs:schema", "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
  for (guint i = 0; i < files->uris->len; i++) {
    const char *uri = files->uris->pdata[i];
    g_autofree char *declaration =
        g_strconcat("xmlns:", g_hash_table_lookup(files->prefixes, uri), NULL);

    if (*uri != '\0')
      bw_xml_set(file.xml, declaration, uri);
  }
  if (*file.uri != '\0')
    bw_xml_set(file.xml, "targetNamespace", file.uri);
  for (guint i = 0; i < files->uris->len; i++)
    if (i != index)
      add_import(file.xml, files, i);
  bw_xsd_file_add_declarations(&file);
  return bw_xml_writer_finish(file.xml);
}

static void
free_companion(gpointer data)
{
  BwCompanion *companion = data;

  g_free(companion->path);
  g_bytes_unref(companion->contents);
  g_free(companion);
}

/**
 * bw_schema_to_xsd:
 * @path: (nullable) (type filename): where the result will be saved; needed for several namespaces
 * @companions: (out) (element-type BwCompanion): the other files, for the caller to save
 *
 * Returns: (transfer full) (nullable): the text of the main file
 */
GString *
bw_schema_to_xsd(const BwSchema *schema, const char *path, GPtrArray **companions, GError **error)
{
  g_autoptr(BwResolved) resolved = bw_resolved_new(schema, error);

  if (resolved == NULL)
    return NULL;

  g_autoptr(GPtrArray) uris = list_namespaces(resolved);

  if (!check_writable(resolved, uris->len, path, error))
    return NULL;

  g_autoptr(GHashTable) prefixes = choose_prefixes(resolved, uris);
  const Files files = {resolved, uris, prefixes, path};

  *companions = g_ptr_array_new_with_free_func(free_companion);
  for (guint i = 1; i < uris->len; i++) {
    BwCompanion *companion = g_new(BwCompanion, 1);

    *companion = (BwCompanion){
        get_companion_path(&files, i),
        g_string_free_to_bytes(g_string_append(write_file(&files, i), BW_COMPANION_MARK))};
    g_ptr_array_add(*companions, companion);
  }
  return write_file(&files, 0);
}
