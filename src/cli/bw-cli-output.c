/* A hypothesis in the form that --format asks for, whichever command made it. */
#include "cli/bw-cli.h"

#include "core/learn/bw-csle.h"

#include <glib/gi18n-lib.h>

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;

  options->has_format = TRUE;
  options->writes_automaton = bw_exchange_format_from_suffix(value, &options->exchange.format);
  return options->writes_automaton || bw_dialect_from_name(value, &options->dialect) ||
         bw_cli_refuse_value(option, value, error);
}

static gboolean
parse_depth(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;
  guint64 depth = 0;

  options->has_depth = g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT64, &depth, NULL);
  options->depth = (guint)MIN(depth, BW_ANY_DEPTH);
  return options->has_depth || bw_cli_refuse_value(option, value, error);
}

static gboolean
parse_snippet(const char *option, const char *value, gpointer data, GError **error)
{
  BwCliOptions *options = data;

  if (!bw_snippet_from_name(value, &options->snippet))
    return bw_cli_refuse_value(option, value, error);
  if (!options->has_format)
    options->dialect = bw_snippet_get_dialect(options->snippet);
  return TRUE;
}

/* The options of BW_CLI_WRITES_HYPOTHESIS. @options is the user data of @group. */
void
bw_cli_add_output_options(GOptionGroup *group, BwCliOptions *options)
{
  const GOptionEntry entries[] = {
      {"format", 'f', 0, G_OPTION_ARG_CALLBACK, parse_format,
       N_("csle (default), sle, finite, latex, pcre, python, javascript, ere, dot, jff or json"),
       N_("NAME")},
      {"depth", 0, 0, G_OPTION_ARG_CALLBACK, parse_depth, N_("Nest choices at most N deep"),
       N_("N")},
      {"minimal", 0, 0, G_OPTION_ARG_NONE, &options->exchange.minimal,
       N_("Write the minimal DFA, in dot, jff or json")},
      {"trap", 0, 0, G_OPTION_ARG_NONE, &options->exchange.trap,
       N_("Complete the DFA with its trap state")},
      {"ignore-case", 'i', 0, G_OPTION_ARG_NONE, &options->style.ignores_case,
       N_("Let a regex match upper and lower case alike")},
      {"capture", 0, 0, G_OPTION_ARG_NONE, &options->style.captures,
       N_("Let a regex capture its groups and fields")},
      {"no-anchors", 0, 0, G_OPTION_ARG_NONE, &options->style.searches,
       N_("Write a regex for searching within a text")},
      {"verbose", 0, 0, G_OPTION_ARG_NONE, &options->style.is_verbose,
       N_("Lay a regex out with comments, in pcre or python")},
      {"snippet", 0, 0, G_OPTION_ARG_CALLBACK, parse_snippet,
       N_("Write a line of code for grep, python, javascript or c"), N_("NAME")},
      G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries(group, entries);
}

/* Refuses what would have no effect, before any input is read. */
gboolean
bw_cli_check_output_options(const BwCliOptions *options, GError **error)
{
  const char *problem = bw_regex_style_check(
      options->style, options->writes_automaton ? BW_DIALECT_CSLE : options->dialect);

  if (options->snippet != BW_SNIPPET_NONE &&
      (options->writes_automaton || options->dialect != bw_snippet_get_dialect(options->snippet)))
    problem = _("--snippet chooses the format itself; leave out --format");
  if (problem != NULL) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, problem);
    return FALSE;
  }
  if (options->has_depth &&
      (options->writes_automaton || !bw_dialect_takes_depth(options->dialect))) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--depth needs --format csle, latex or that of a regex"));
    return FALSE;
  }
  if (options->writes_automaton || !(options->exchange.minimal || options->exchange.trap))
    return TRUE;
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                      _("--minimal and --trap need --format dot, jff or json"));
  return FALSE;
}

/**
 * bw_cli_write_expression:
 * @evidence: (nullable): as in a BwForm
 *
 * Returns: (transfer full) (nullable): @expression in the dialect and depth of @options
 */
GBytes *
bw_cli_write_expression(const BwCliOptions *options, const BwExpression *expression,
                        const GPtrArray *evidence, GError **error)
{
  const BwForm form = {
      expression, options->dialect, options->has_depth ? options->depth : BW_ANY_DEPTH,
      NULL,       options->style,   evidence};
  GString *text = bw_print_form(&form, error);

  if (text == NULL)
    return NULL;

  const char *caveat = bw_form_get_caveat(&form);

  if (caveat != NULL)
    g_printerr("blockwise-cli: %s\n", caveat);
  if (options->snippet == BW_SNIPPET_GREP && !options->style.searches && options->intake != NULL &&
      options->intake->has_crlf)
    g_printerr("blockwise-cli: %s\n",
               _("The samples’ lines end in CRLF, and grep’s $ does not match before the CR. Pass "
                 "such a file through tr -d '\\r' first"));
  if (options->snippet != BW_SNIPPET_NONE) {
    g_autoptr(GString) regex = text;

    text = bw_snippet_write(options->snippet, regex->str);
  }
  return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

/**
 * bw_cli_write_hypothesis:
 *
 * Returns: (transfer full) (nullable): the result of a command with BW_CLI_WRITES_HYPOTHESIS
 */
GBytes *
bw_cli_write_hypothesis(const BwCliOptions *options, BwHypothesis hypothesis, GError **error)
{
  if (options->writes_automaton) {
    GString *text = bw_exchange_write(options->exchange, hypothesis, error);

    return text == NULL ? NULL : g_string_free_to_bytes(text);
  }
  if (options->dialect == BW_DIALECT_FINITE) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--format finite needs samples, so only “learn” has it"));
    return NULL;
  }

  g_autoptr(BwExpression) expression = bw_csle_new(hypothesis);

  return bw_cli_write_expression(options, expression, NULL, error);
}
