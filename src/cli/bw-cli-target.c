/* A target from the command line, and the words of it that are given. */
#include "cli/bw-cli.h"

#include "core/bw-error.h"
#include "formats/bw-locale.h"
#include "formats/bw-target-reader.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_WORDS 10U

/* Adds to @error, which is set, the line of @text with a mark at @place, if that is known. */
void
bw_cli_point_at_mistake(const char *text, BwTextPlace place, GError **error)
{
  if (place.line == 0)
    return;

  g_autoptr(GError) mistake = g_steal_pointer(error);
  g_autofree char *summary = bw_describe_mistake(text, place, mistake->message);
  const char *spot = text + place.offset;
  const char *line = spot;

  while (line > text && line[-1] != '\n')
    line--;

  g_autofree char *shown = g_strdelimit(g_strndup(line, strcspn(line, "\r\n")), "\t", ' ');
  g_autofree char *before = g_strndup(line, (gsize)(spot - line));

  g_set_error(error, mistake->domain, mistake->code, "%s\n  %s\n  %*s^", summary, shown,
              (int)bw_count_columns(before), "");
}

/**
 * bw_cli_read_target:
 * @text: an EXPR or TARGET: as it was typed, or the path of a .dot or .jff file
 *
 * Returns: (transfer full) (nullable): the language. An error points at a typed mistake.
 */
BwTarget *
bw_cli_read_target(const BwCliOptions *options, const char *text, GError **error)
{
  if (!bw_is_automaton_path(text) && !g_utf8_validate(text, -1, NULL)) {
    g_set_error_literal(error, BW_ERROR, BW_ERROR_INPUT, _("The target is not UTF-8"));
    return NULL;
  }

  BwTextPlace place = {0};
  BwTarget *target = bw_read_target(
      text, options->tokens ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS, &place, error);

  if (target == NULL)
    bw_cli_point_at_mistake(text, place, error);
  return target;
}

/**
 * bw_cli_read_course:
 * @target: as it was typed
 *
 * If the language has fewer words than --words asks for, that is noted on standard error.
 *
 * Returns: (transfer full): the words to give, all of them; %NULL for a mistake in @target, or if a
 *   limit keeps them fewer than asked for
 */
BwCourse *
bw_cli_read_course(const BwCliOptions *options, const char *target, GError **error)
{
  const guint wanted = options->words > 0 ? options->words : DEFAULT_WORDS;
  g_autoptr(BwTarget) language = bw_cli_read_target(options, target, error);
  g_autoptr(BwCourse) course =
      language == NULL ? NULL : bw_course_new(language, options->order, wanted, error);

  if (course == NULL)
    return NULL;

  const guint count = bw_words_get_count(course->words);

  if (course->shortfall != NULL) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT, _("Only %u of %u words can be given. %s"), count,
                wanted, course->shortfall);
    return NULL;
  }
  if (count < wanted) {
    g_printerr(g_dngettext(GETTEXT_PACKAGE, "blockwise-cli: The target has only %u word\n",
                           "blockwise-cli: The target has only %u words\n", count),
               count);
  }
  return g_steal_pointer(&course);
}
