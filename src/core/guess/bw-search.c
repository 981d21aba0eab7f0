/* There are far too many ways to cut lines to try them all. So the search works in rounds: it finds
 * the best description by the cuts known so far, and then explores the fields that lie in the best
 * descriptions or would, if they turned out cheaper. It ends when its work is spent. */
#include "core/guess/bw-field.h"

#include "core/bw-interrupt.h"
#include "core/bw-progress.h"

#include <math.h>

#define MOST_ROUNDS 40U
#define HOPED_FOR_SHARE 0.3 /* of its cost that a field might be left with, once it is explored */

static int
compare_numbers(double a, double b)
{
  return (a > b) - (a < b);
}

/* A part is shorter than its whole, or has fewer glyphs, or fewer empty values. */
static int
compare_sizes(gconstpointer a, gconstpointer b)
{
  const BwField *first = *(BwField *const *)a;
  const BwField *second = *(BwField *const *)b;

  if (first->lengths.most != second->lengths.most)
    return compare_numbers(first->lengths.most, second->lengths.most);
  if (first->n_glyphs != second->n_glyphs)
    return compare_numbers(first->n_glyphs, second->n_glyphs);
  return compare_numbers(first->lengths.n_all, second->lengths.n_all);
}

static void
choose_readings(const BwSurvey *self, gboolean is_final)
{
  g_ptr_array_sort(self->fields, compare_sizes);
  for (guint i = 0; i < self->fields->len; i++) {
    BwField *field = g_ptr_array_index(self->fields, i);

    field->best = field->whole;
    field->detour = field == self->root ? 0 : INFINITY;
    for (guint k = 0; k < field->cuts->len; k++) {
      const BwCut *cut = &g_array_index(field->cuts, BwCut, k);
      const BwReading reading = bw_field_read_cut(field, self, cut, is_final);

      if (reading.cost < field->best.cost)
        field->best = reading;
    }
  }
}

static void
measure_detours(const BwSurvey *self)
{
  for (guint i = self->fields->len; i-- > 0;) {
    const BwField *field = g_ptr_array_index(self->fields, i);

    for (guint k = 0; k < field->cuts->len; k++) {
      const BwCut *cut = &g_array_index(field->cuts, BwCut, k);
      const double cost = field->detour + bw_field_read_cut(field, self, cut, FALSE).cost;

      cut->first->detour = MIN(cut->first->detour, cost - cut->first->best.cost);
      if (cut->second != NULL)
        cut->second->detour = MIN(cut->second->detour, cost - cut->second->best.cost);
    }
  }
}

static double
get_hope(const BwField *field)
{
  return field->detour + HOPED_FOR_SHARE * field->best.cost;
}

static int
compare_hopes(gconstpointer a, gconstpointer b)
{
  return compare_numbers(get_hope(*(BwField *const *)a), get_hope(*(BwField *const *)b));
}

/* Trimming a field adds further ones, which the same loop comes to. */
static void
trim_from(BwSurvey *self, guint first)
{
  for (guint i = first; i < self->fields->len; i++)
    bw_field_trim(g_ptr_array_index(self->fields, i), self);
}

/* Returns FALSE if no field is worth it. */
static gboolean
explore_best(BwSurvey *self, guint wanted)
{
  g_autoptr(GPtrArray) open = g_ptr_array_new();

  for (guint i = 0; i < self->fields->len; i++) {
    BwField *field = g_ptr_array_index(self->fields, i);

    if (!field->is_explored && get_hope(field) < self->root->best.cost)
      g_ptr_array_add(open, field);
  }
  g_ptr_array_sort(open, compare_hopes);
  for (guint i = 0; i < MIN(open->len, wanted) && self->work_left > 0; i++) {
    const guint n_known = self->fields->len;

    bw_field_explore(g_ptr_array_index(open, i), self);
    trim_from(self, n_known);
  }
  return open->len > 0;
}

/* Leaves each field with its best description. */
gboolean
bw_survey_search(BwSurvey *self, GError **error)
{
  trim_from(self, 0);
  for (guint round = 0; round < MOST_ROUNDS && self->work_left > 0; round++) {
    if (bw_is_interrupted(error))
      return FALSE;
    bw_report_progress(BW_PHASE_DESCRIBING, round, MOST_ROUNDS);
    choose_readings(self, FALSE);
    measure_detours(self);
    if (!explore_best(self, 2 + round))
      break;
  }
  choose_readings(self, TRUE);
  return TRUE;
}

/**
 * bw_survey_list_chosen: (skip)
 *
 * Returns: (transfer container): the fields of the lines' best description, each after its parts
 */
GPtrArray *
bw_survey_list_chosen(const BwSurvey *self)
{
  g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
  GPtrArray *chosen = g_ptr_array_new();

  g_hash_table_add(needed, self->root);
  for (guint i = self->fields->len; i-- > 0;) {
    BwField *field = g_ptr_array_index(self->fields, i);

    if (!g_hash_table_contains(needed, field))
      continue;
    g_ptr_array_insert(chosen, 0, field);
    if (field->best.cut != NULL && field->narrowing != BW_ONLY_THE_VALUES) {
      g_hash_table_add(needed, field->best.cut->first);
      g_hash_table_add(needed, field->best.cut->second);
    }
  }
  return chosen;
}
