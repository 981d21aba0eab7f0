/* The command that learns a schema from XML documents. */
#include "cli/bw-cli.h"

#include "formats/bw-schema-writer.h"
#include "formats/bw-xml-reader.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

static BwLearner learner = BW_LEARNER_AUTO;
static gboolean keep_going;
static BwSchemaFormat format;

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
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

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwXmlReader) reader = bw_xml_reader_new();
  const char *output = g_strcmp0(options->output, "-") == 0 ? NULL : options->output;

  if (options->tokens) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("The symbols are the names of elements; leave out --tokens"));
    return NULL;
  }
  bw_xml_reader_set_keep_going(reader, keep_going);
  for (const char *const *path = bw_cli_get_paths(options); *path != NULL; path++) {
    if (!add_argument(reader, *path, error))
      return NULL;
  }

  g_autoptr(BwSchema) schema = bw_xml_reader_learn(reader, learner, error);
  const GPtrArray *skipped = bw_xml_reader_get_skipped(reader);

  for (guint i = 0; i < skipped->len; i++)
    g_printerr(_("Skipped %s\n"), (const char *)g_ptr_array_index(skipped, i));
  return schema != NULL ? bw_schema_prepare_saving(schema, format, output, error) : NULL;
}

static const GOptionEntry entries[] = {
    {"learner", 'l', 0, G_OPTION_ARG_CALLBACK, parse_learner,
     N_("auto (default), sl, periodic or plus"), N_("NAME")},
    {"format", 'f', 0, G_OPTION_ARG_CALLBACK, parse_format,
     N_("dtd (default), rng for RELAX NG, or xsd for XML Schema"), N_("NAME")},
    {"keep-going", 'k', 0, G_OPTION_ARG_NONE, &keep_going,
     N_("Skip and list the documents that cannot be read")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_dtd = {
    .name = "dtd",
    .arguments = N_("[FILE|FOLDER…]"),
    .summary = N_("Learn a DTD, or another schema, from XML documents"),
    .entries = entries,
    .run = run,
};
