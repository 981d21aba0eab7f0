/* A comparison in words. */
#include "core/target/bw-comparison.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  const char *title;
} verdicts[] = {
    [BW_VERDICT_IDENTIFIED] = {"identified", N_("Identified")},
    [BW_VERDICT_OVERGENERALIZED] = {"overgeneralized", N_("Overgeneralized")},
    [BW_VERDICT_INCOMPLETE] = {"incomplete", N_("Incomplete")},
};

/* What JSON calls @verdict. */
const char *
bw_verdict_get_name(BwVerdict verdict)
{
  return verdicts[verdict].name;
}

/* What people call @verdict, translated. */
const char *
bw_verdict_get_title(BwVerdict verdict)
{
  return _(verdicts[verdict].title);
}

static void
append_stability(GString *text, const GArray *history)
{
  guint last_change = history->len;

  while (!g_array_index(history, BwHistoryEntry, last_change - 1).changed_mind)
    last_change--;
  if (last_change < history->len) {
    g_string_append_printf(text, _("Unchanged since word %u."), last_change);
    g_string_append_c(text, ' ');
  }
}

static void
append_reason(GString *text, const BwComparison *self)
{
  const gboolean is_proved = self->checked_up_to == G_MAXUINT64;
  const unsigned long long length = self->checked_up_to;

  if (self->verdict == BW_VERDICT_OVERGENERALIZED)
    g_string_append(text, _("It accepts every word given, and words outside the target."));
  else if (self->verdict == BW_VERDICT_INCOMPLETE && is_proved)
    g_string_append(text, _("It accepts only words of the target, but not all of them."));
  else if (self->verdict == BW_VERDICT_INCOMPLETE)
    g_string_append_printf(
        text, _("It misses words of the target. Surplus words: none up to length %llu."), length);
  else if (is_proved && bw_learner_adds_words(self->learner))
    g_string_append(text, _("It accepts exactly the words of the target, but a later word may "
                            "bring a new wildcard."));
  else if (is_proved)
    g_string_append(
        text, _("It accepts exactly the words of the target, so no later word will change it."));
  else
    g_string_append_printf(
        text, _("Surplus or missing words: none up to length %llu. Longer words are not checked."),
        length);
}

/* No learner takes a word back, so a surplus is for ever. */
static const char *
get_outlook(const BwComparison *self)
{
  const gboolean has_surplus = self->verdict == BW_VERDICT_OVERGENERALIZED;

  if (self->verdict == BW_VERDICT_IDENTIFIED)
    return NULL;
  if (self->converges == BW_ANSWER_NO)
    return _("The learner never converges: words have ever more blocks.");
  if (self->will_overgeneralize)
    return _("The learner will converge, but to a larger language.");
  if (self->converges == BW_ANSWER_YES)
    return has_surplus ? _("The learner converges, but too far.")
                       : _("The learner will converge, not necessarily to the target.");
  return has_surplus ? _("No later word can take them back.") : NULL;
}

/**
 * bw_comparison_explain:
 *
 * Returns: (transfer full): why the verdict is what it is, translated, for two lines of 80
 *   characters
 */
char *
bw_comparison_explain(const BwComparison *self)
{
  const char *outlook = get_outlook(self);
  GString *text = g_string_new(NULL);

  append_stability(text, self->history);
  append_reason(text, self);
  if (outlook != NULL)
    g_string_append_printf(text, " %s", outlook);
  return g_string_free(text, FALSE);
}
