/* The command that learns a schema from XML documents, and writes it or checks others against it.
 */
#include "cli/bw-cli.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "formats/bw-dtd.h"
#include "formats/bw-schema-writer.h"
#include "formats/bw-xml-reader.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

static BwLearner learner = BW_LEARNER_AUTO;
static gboolean keep_going;
static BwSchemaFormat format;
static gboolean has_format;
static char **suspects;

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
  has_format = TRUE;
  return bw_schema_format_from_suffix(value, &format) || bw_cli_refuse_value(option, value, error);
}

static gboolean
parse_learner(const char *option, const char *value, gpointer data, GError **error)
{
  return (bw_learner_from_name(value, &learner) && bw_learner_reads_xml(learner)) ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
add_argument(BwXmlReader *reader, const char *path, GError **error)
{
  if (g_str_equal(path, "-")) {
    g_autoptr(GInputStream) stream = g_unix_input_stream_new(STDIN_FILENO, FALSE);

    bw_xml_reader_add_stream(reader, stream, _("standard input"));
    return TRUE;
  }

  g_autoptr(GFile) file = g_file_new_for_path(path);

  return bw_xml_reader_add_file(reader, file, error);
}

static BwSchema *
learn(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwXmlReader) reader = bw_xml_reader_new();
  g_autoptr(GError) failure = NULL;

  bw_xml_reader_set_keep_going(reader, keep_going);
  for (const char *const *path = bw_cli_get_paths(options); *path != NULL; path++) {
    if (!add_argument(reader, *path, error))
      return NULL;
  }

  BwSchema *schema = bw_xml_reader_learn(reader, learner, &failure);
  const GPtrArray *skipped = bw_xml_reader_get_skipped(reader);

  for (guint i = 0; i < skipped->len; i++)
    g_printerr(_("Skipped %s\n"), (const char *)g_ptr_array_index(skipped, i));
  if (schema != NULL)
    return schema;
  if (bw_xml_reader_could_keep_going(reader))
    g_set_error(error, failure->domain, failure->code,
                _("%s\nTo skip the documents that cannot be read, use --keep-going."),
                failure->message);
  else
    g_propagate_error(error, g_steal_pointer(&failure));
  return NULL;
}

/* Says on standard error what is wrong with the document, if anything is. */
static gboolean
is_valid(const BwSchema *schema, const char *path)
{
  g_autofree char *name = bw_cli_name_input(path);
  g_autoptr(GError) failure = NULL;
  g_autoptr(GInputStream) stream = bw_cli_open_input(path, &failure);

  if (stream == NULL) {
    g_printerr("%s: %s\n", name, failure->message);
    return FALSE;
  }

  g_autoptr(GArray) violations = bw_schema_check(schema, stream, name, &failure);

  if (violations == NULL) {
    g_printerr("%s\n", failure->message);
    return FALSE;
  }
  for (guint i = 0; i < violations->len; i++) {
    const BwViolation *violation = &g_array_index(violations, BwViolation, i);

    g_printerr("%s:%u: %s\n", name, violation->line, violation->message);
  }
  if (violations->len == BW_MAX_VIOLATIONS) {
    g_autofree char *note =
        g_strdup_printf(_("These are the first %u violations."), violations->len);

    g_printerr("%s: %s\n", name, note);
  }
  return violations->len == 0;
}

/* Like a validator, it has nothing to write if all is well. */
static GBytes *
check(const BwSchema *schema, GError **error)
{
  guint n_invalid = 0;

  for (char **path = suspects; *path != NULL; path++)
    n_invalid += !is_valid(schema, *path);
  if (n_invalid == 0)
    return g_bytes_new(NULL, 0);
  g_set_error(error, BW_ERROR, BW_ERROR_INPUT,
              ngettext("%u document is not valid", "%u documents are not valid", n_invalid),
              n_invalid);
  return NULL;
}

static GBytes *
write_schema(const BwSchema *schema, const char *output, GError **error)
{
  const char *path = g_strcmp0(output, "-") == 0 ? NULL : output;
  const char *dot = path != NULL ? strrchr(path, '.') : NULL;

  if (!has_format && dot != NULL) {
    g_autofree char *suffix = g_ascii_strdown(dot + 1, -1);

    bw_schema_format_from_suffix(suffix, &format);
  }
  return bw_schema_prepare_saving(schema, format, path, error);
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  if (suspects != NULL && (has_format || options->output != NULL)) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--check writes no schema; leave out --format and --output"));
    return NULL;
  }

  g_autoptr(BwSchema) schema = learn(options, error);

  if (schema == NULL)
    return NULL;
  return suspects != NULL ? check(schema, error) : write_schema(schema, options->output, error);
}

static const GOptionEntry entries[] = {
    {"learner", 'l', 0, G_OPTION_ARG_CALLBACK, parse_learner,
     N_("auto (default), sl, periodic or plus"), N_("NAME")},
    {"format", 'f', 0, G_OPTION_ARG_CALLBACK, parse_format,
     N_("dtd, rng for RELAX NG, or xsd for XML Schema (default: the suffix of -o, or dtd)"),
     N_("NAME")},
    {"keep-going", 'k', 0, G_OPTION_ARG_NONE, &keep_going,
     N_("Skip and list the documents that cannot be read")},
    {"check", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &suspects,
     N_("Check FILE against the DTD instead of writing that; may be repeated"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_dtd = {
    .name = "dtd",
    .arguments = N_("[FILE|FOLDER…]"),
    .summary = N_("Learn a DTD, or another schema, from XML documents"),
    .traits = BW_CLI_READS_XML,
    .entries = entries,
    .run = run,
};
