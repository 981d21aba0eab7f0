/* Reads the conditions after a pattern's colon or bar. One that compares a counter with a constant
 * also narrows the counter's range, and a counter that gets no least value that way starts at 1. */
#include "core/target/bw-pattern-parser.h"

#include <glib/gi18n-lib.h>

#define CHECKING_STEPS 1000000

typedef struct {
  const char *typed;
  const char *reading;
  BwTermKind kind;
  gboolean is_swapped;
} Relation;

static const Relation relations[] = {
    {"<=", "≤", BW_TERM_AT_MOST, FALSE}, {"≤", "≤", BW_TERM_AT_MOST, FALSE},
    {">=", "≥", BW_TERM_AT_MOST, TRUE},  {"≥", "≥", BW_TERM_AT_MOST, TRUE},
    {"!=", "≠", BW_TERM_UNEQUAL, FALSE}, {"≠", "≠", BW_TERM_UNEQUAL, FALSE},
    {"==", "=", BW_TERM_EQUAL, FALSE},   {"=", "=", BW_TERM_EQUAL, FALSE},
    {"<", "<", BW_TERM_LESS, FALSE},     {">", ">", BW_TERM_LESS, TRUE},
};

static const Relation *
read_relation(BwPatternParser *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(relations); i++) {
    if (bw_scanner_accept(&self->scanner, relations[i].typed)) {
      g_string_append_printf(self->reading, " %s ", relations[i].reading);
      return &relations[i];
    }
  }
  return NULL;
}

static void
narrow(BwPatternParser *self, BwTermKind kind, guint left, guint right)
{
  BwPattern *pattern = self->pattern;
  const BwTerm *lesser = bw_pattern_get_term(pattern, left);
  const BwTerm *greater = bw_pattern_get_term(pattern, right);
  const double gap = kind == BW_TERM_LESS;
  g_autofree BwInterval *values = g_new(BwInterval, pattern->terms->len);

  bw_terms_evaluate(pattern->terms, pattern->counters, values);
  if (lesser->kind == BW_TERM_COUNTER && greater->counters == 0)
    pattern->counters[lesser->value].high = MIN(values[left].high, values[right].high - gap);
  if (greater->kind == BW_TERM_COUNTER && lesser->counters == 0) {
    pattern->counters[greater->value].low = MAX(values[right].low, values[left].low + gap);
    self->with_start |= greater->counters;
  }
}

static void
add_comparison(BwPatternParser *self, const Relation *relation, guint first, guint second)
{
  const guint left = relation->is_swapped ? second : first;
  const guint right = relation->is_swapped ? first : second;

  bw_pattern_add_condition(self->pattern, relation->kind, left, right);
  if (relation->kind != BW_TERM_UNEQUAL)
    narrow(self, relation->kind, left, right);
  if (relation->kind == BW_TERM_EQUAL)
    narrow(self, relation->kind, second, first);
}

static gboolean
read_comma(BwPatternParser *self)
{
  if (!bw_scanner_accept(&self->scanner, ","))
    return FALSE;
  g_string_append(self->reading, ", ");
  return TRUE;
}

/* A chain such as 0 ≤ n < m, whose first member may be a list, as in n, m ≥ 0. */
static gboolean
read_chain(BwPatternParser *self)
{
  g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(guint));
  guint term = 0;

  do {
    if (!bw_read_calculation(self, &term))
      return FALSE;
    g_array_append_val(firsts, term);
  } while (read_comma(self));

  const Relation *relation = read_relation(self);

  if (relation == NULL)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT,
                           _("Expected a comparison, as in n >= 0"));
  for (; relation != NULL; relation = read_relation(self)) {
    if (!bw_read_calculation(self, &term))
      return FALSE;
    for (guint i = 0; i < firsts->len; i++)
      add_comparison(self, relation, g_array_index(firsts, guint, i), term);
    g_array_append_val(g_array_set_size(firsts, 0), term);
  }
  return TRUE;
}

static void
start_at_one(BwPatternParser *self, const char *separator)
{
  for (guint i = 0; i < self->pattern->n_counters; i++) {
    if (self->names[i] != 0 && (self->with_start >> i & 1) == 0) {
      self->pattern->counters[i].low = 1;
      g_string_append_unichar(g_string_append(self->reading, separator), self->names[i]);
      g_string_append(self->reading, " ≥ 1");
      separator = ", ";
    }
  }
}

static gboolean
is_contradictory(const BwPattern *pattern)
{
  BwBudget budget = {.steps = CHECKING_STEPS};

  for (guint i = 0; i < pattern->n_counters; i++) {
    if (pattern->counters[i].low > pattern->counters[i].high)
      return TRUE;
  }
  return bw_pattern_has_values(pattern, pattern->counters, &budget) == BW_ANSWER_NO;
}

/* Whether the sign for “such that” comes next. Outside braces, a bar is a choice. */
gboolean
bw_begins_conditions(const BwPatternParser *self)
{
  const gunichar next = bw_scanner_peek(&self->scanner);

  return next == ':' || (self->brace != NULL && (next == '|' || next == U'∣'));
}

static gboolean
read_end(BwPatternParser *self)
{
  BwScanner *scanner = &self->scanner;

  if (self->brace != NULL && bw_scanner_accept(scanner, "}"))
    return bw_scanner_skip_space(scanner) == 0 ||
           bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT,
                           _("Nothing may follow the set’s “}”"));
  if (bw_scanner_peek(scanner) != 0)
    return bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT,
                           _("Expected a comma before the next condition"));
  return self->brace == NULL ||
         bw_scanner_fail(scanner, self->brace, BW_ERROR_INPUT, _("This “{” is never closed"));
}

/* Reads the rest of the text: the conditions if there are any, and the end of a set. */
gboolean
bw_read_conditions(BwPatternParser *self)
{
  BwScanner *scanner = &self->scanner;
  const char *start = scanner->text;

  self->in_conditions = bw_begins_conditions(self);
  if (self->in_conditions) {
    bw_scanner_advance(scanner);
    bw_scanner_skip_space(scanner);
    start = scanner->at;
    g_string_append(self->reading, " : ");
    do {
      if (!read_chain(self))
        return FALSE;
    } while (read_comma(self));
  }
  if (!read_end(self))
    return FALSE;
  start_at_one(self, self->in_conditions ? ", " : " : ");
  return !is_contradictory(self->pattern) ||
         bw_scanner_fail(scanner, start, BW_ERROR_INPUT,
                         _("No values of the counters meet the conditions. Counters start at 1, "
                           "and no exponent may be negative"));
}
