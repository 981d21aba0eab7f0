/* compare: how a learner fares on the first words of a target. */
#include "cli/bw-cli.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "formats/bw-json.h"
#include "formats/bw-report.h"

#include <glib/gi18n-lib.h>

static gboolean as_json;

static gboolean
parse_format(const char *option, const char *value, gpointer data, GError **error)
{
  as_json = g_str_equal(value, "json");
  return as_json || g_str_equal(value, "text") || bw_cli_refuse_value(option, value, error);
}

/* A learner that does not converge makes the history quadratic in the words. JSON has a hypothesis
 * for each word, the text only for each change of mind. */
static gboolean
check_history(const GArray *history, GError **error)
{
  guint64 n_states = 0;

  for (guint i = 0; i < history->len; i++) {
    const BwHistoryEntry entry = g_array_index(history, BwHistoryEntry, i);

    n_states += as_json || entry.changed_mind ? entry.n_states : 0;
    if (n_states > BW_MAX_HISTORY_STATES) {
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                  _("The hypotheses together would pass the limit of %u million states at word %u"),
                  BW_MAX_HISTORY_STATES / 1000000, i + 1);
      return FALSE;
    }
  }
  return TRUE;
}

static GBytes *
run(const BwCliOptions *options, GError **error)
{
  if (options->arguments == NULL || g_strv_length(options->arguments) != 1) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("Give one target, in quotes, such as 'a^n b^n'"));
    return NULL;
  }

  const char *target = options->arguments[0];
  g_autoptr(BwCourse) course = bw_cli_read_course(options, target, error);

  if (course == NULL)
    return NULL;

  g_autoptr(BwComparison) comparison =
      bw_comparison_new(course, options->learner, bw_words_get_count(course->words), error);

  if (comparison == NULL || !check_history(comparison->history, error))
    return NULL;

  GString *text = as_json ? bw_comparison_to_json(comparison, course, target, error)
                          : bw_comparison_to_report(comparison, course, error);

  return text == NULL ? NULL : g_string_free_to_bytes(text);
}

static const GOptionEntry entries[] = {
    {"format", 'f', 0, G_OPTION_ARG_CALLBACK, parse_format, N_("text (default) or json"),
     N_("NAME")},
    G_OPTION_ENTRY_NULL,
};

const BwCliCommand bw_cli_compare = {
    .name = "compare",
    .arguments = N_("TARGET"),
    .summary = N_("Show how a learner fares on the first words of a language"),
    .traits = BW_CLI_LEARNS | BW_CLI_FEEDS,
    .entries = entries,
    .run = run,
};
