/* A comparison as plain text for a terminal: the target, the history, the verdict with its
 * witnesses, and all learners side by side. What would fill the screen is cut short. */
#include "formats/bw-report.h"

#include "core/automata/bw-scanner.h"
#include "formats/bw-describe.h"
#include "formats/bw-locale.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 4U

/* A table is its cells, row by row. */
static GPtrArray *
new_table(const char *const headings[N_COLUMNS])
{
  GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);

  for (guint column = 0; column < N_COLUMNS; column++)
    g_ptr_array_add(cells, g_strdup(headings[column]));
  return cells;
}

static void
append_table(GString *out, const GPtrArray *cells)
{
  guint widths[N_COLUMNS] = {0};
  guint blanks = 0; /* owed to the next cell that is not empty */

  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX(widths[i % N_COLUMNS], bw_count_columns(cells->pdata[i]));
  g_string_append_c(out, '\n');
  for (guint i = 0; i < cells->len; i++) {
    const char *cell = cells->pdata[i];

    if (*cell != '\0') {
      g_string_append_printf(out, "%*s%s", (int)blanks, "", cell);
      blanks = 0;
    }
    blanks += widths[i % N_COLUMNS] - bw_count_columns(cell) + 2;
    if ((i + 1) % N_COLUMNS == 0) {
      g_string_append_c(out, '\n');
      blanks = 0;
    }
  }
}

static gboolean
note_change(guint word, BwHypothesis hypothesis, gpointer changes, GError **error)
{
  ((char **)changes)[word] = bw_describe_hypothesis(hypothesis);
  return TRUE;
}

static gboolean
append_history(GString *out, const BwComparison *comparison, const BwCourse *course, GError **error)
{
  g_autoptr(GPtrArray) cells =
      new_table((const char *[]){"", _("Word"), "", _("Hypothesis (* is new)")});
  g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
  const char *current = NULL;

  g_ptr_array_set_size(changes, (gint)comparison->n_given);

  g_autoptr(GArray) history = bw_course_follow(course, comparison->learner, comparison->n_given,
                                               note_change, changes->pdata, error);

  if (history == NULL)
    return FALSE;
  for (guint i = 0; i < history->len; i++) {
    const char *change = changes->pdata[i];

    current = change != NULL ? change : current;
    g_ptr_array_add(cells, g_strdup_printf("%u", i + 1));
    g_ptr_array_add(cells,
                    bw_describe_word(bw_words_get(course->words, i), comparison->tree->alphabet));
    g_ptr_array_add(cells, g_strdup(change != NULL ? "*" : ""));
    g_ptr_array_add(cells, g_strdup(current));
  }
  append_table(out, cells);
  return TRUE;
}

static void
append_witnesses(GString *out, const char *heading, const BwWords *words,
                 const BwComparison *comparison)
{
  const guint count = bw_words_get_count(words);
  const gboolean is_proved = comparison->checked_up_to == G_MAXUINT64;

  g_string_append_printf(out, "%s ", heading);
  for (guint i = 0; i < count; i++) {
    g_autofree char *text = bw_describe_word(bw_words_get(words, i), comparison->tree->alphabet);

    g_string_append_printf(out, "%s%s", i > 0 ? ", " : "", text);
  }
  if (count == 0 && is_proved)
    g_string_append(out, _("none"));
  else if (count == 0)
    g_string_append_printf(out, _("none up to length %llu"),
                           (unsigned long long)comparison->checked_up_to);
  else if (count == BW_MOST_WITNESSES || !is_proved)
    g_string_append(out, ", …");
  g_string_append_c(out, '\n');
}

static void
add_learner_row(GPtrArray *cells, const BwComparison *comparison)
{
  g_ptr_array_add(cells, g_strdup(bw_learner_get_name(comparison->learner)));
  g_ptr_array_add(cells, g_strdup(bw_verdict_get_title(comparison->verdict)));
  g_ptr_array_add(cells, g_strdup_printf("%u", bw_comparison_count_mind_changes(comparison)));
  g_ptr_array_add(cells,
                  bw_describe_hypothesis((BwHypothesis){comparison->tree, comparison->learner}));
}

static void
add_costly_row(GPtrArray *cells, BwLearner learner)
{
  g_ptr_array_add(cells, g_strdup(bw_learner_get_name(learner)));
  g_ptr_array_add(cells, g_strdup(_("Not run")));
  g_ptr_array_add(cells, g_strdup(""));
  g_ptr_array_add(
      cells, g_strdup_printf(_("Takes longer: use --learner %s"), bw_learner_get_name(learner)));
}

static gboolean
append_learners(GString *out, const BwComparison *comparison, const BwCourse *course,
                GError **error)
{
  g_autoptr(GPtrArray) cells =
      new_table((const char *[]){_("Learner"), _("Verdict"), _("Changes"), _("Hypothesis")});

  for (BwLearner learner = 0; learner < BW_N_LETTER_LEARNERS; learner++) {
    const gboolean is_known = learner == comparison->learner;
    g_autoptr(BwComparison) other = NULL;

    if (!is_known && !bw_comparison_try_rival(course, learner, comparison->n_given, &other, error))
      return FALSE;
    if (is_known || other != NULL)
      add_learner_row(cells, is_known ? comparison : other);
    else
      add_costly_row(cells, learner);
  }
  append_table(out, cells);
  return TRUE;
}

/**
 * bw_comparison_to_report:
 * @course: the one that @comparison was made from
 *
 * Returns: (transfer full): translated lines, or %NULL if the work is interrupted
 */
GString *
bw_comparison_to_report(const BwComparison *comparison, const BwCourse *course, GError **error)
{
  g_autoptr(GString) out = g_string_new(NULL);
  g_autofree char *explanation = bw_comparison_explain(comparison);

  g_string_append_printf(out, _("Target: %s\n"), bw_target_get_reading(course->target));
  if (!append_history(out, comparison, course, error))
    return NULL;
  g_string_append_printf(out, "\n%s\n%s\n", bw_verdict_get_title(comparison->verdict), explanation);
  append_witnesses(out, _("Surplus:"), comparison->surplus, comparison);
  append_witnesses(out, _("Missing:"), comparison->missing, comparison);
  return append_learners(out, comparison, course, error) ? g_steal_pointer(&out) : NULL;
}
