/* The command that learns a schema from XML documents. */
#include "cli/bw-cli.h"

#include "formats/bw-dtd.h"
#include "formats/bw-output.h"
#include "formats/bw-relax-ng.h"
#include "formats/bw-xml-reader.h"
#include "formats/bw-xsd.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

static BwLearner learner = BW_LEARNER_AUTO;
static gboolean keep_going;
static enum {
  FORMAT_DTD,
  FORMAT_RELAX_NG,
  FORMAT_XSD
} format;

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
  if (g_str_equal(value, "dtd"))
    format = FORMAT_DTD;
  else if (g_str_equal(value, "rng"))
    format = FORMAT_RELAX_NG;
  else if (g_str_equal(value, "xsd"))
    format = FORMAT_XSD;
  else
    return bw_cli_refuse_value(option, value, error);
  return TRUE;
}

static gboolean
parse_learner(const char *option, const char *value, gpointer data, GError **error)
{
  return (bw_learner_from_name(value, &learner) &&
          (learner <= BW_LEARNER_PLUS || learner == BW_LEARNER_AUTO)) ||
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

/* Saves the companions, and returns the main file. */
static GString *
write_xsd(const BwSchema *schema, const char *output, GError **error)
{
  g_autoptr(GPtrArray) companions = NULL;
  g_autoptr(GString) text =
      bw_schema_to_xsd(schema, g_strcmp0(output, "-") == 0 ? NULL : output, &companions, error);

  for (guint i = 0; text != NULL && i < companions->len; i++) {
    const BwCompanion *companion = companions->pdata[i];

    if (!bw_write_file(companion->path, companion->contents, error))
      return NULL;
  }
  return g_steal_pointer(&text);
}

static GBytes *
write_schema(const BwSchema *schema, const char *output, GError **error)
{
  GString *text = format == FORMAT_XSD        ? write_xsd(schema, output, error)
                  : format == FORMAT_RELAX_NG ? bw_schema_to_relax_ng(schema, error)
                                              : bw_schema_to_dtd(schema);

  return text != NULL ? g_string_free_to_bytes(text) : NULL;
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  g_autoptr(BwXmlReader) reader = bw_xml_reader_new();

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
  return schema != NULL ? write_schema(schema, options->output, error) : NULL;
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
