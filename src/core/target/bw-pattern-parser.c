/* Reads a pattern's letters, groups and operators from left to right. The parts come in prefix
 * order, so the way back out of a group is by their parents. */
#include "core/target/bw-pattern-parser.h"

#include "core/automata/bw-parser-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
  BwPatternParser shared;
  guint alternative; /* the innermost that is open */
  guint factor;      /* the last, while it may get an exponent; else 0 */
  GPtrArray *starts; /* of each part, in the text */
  const char *last_operator;
  const char *inner_operator;
} Parser;

static BwPatternPart *
get_part(const Parser *self, guint index)
{
  return bw_pattern_get_part(self->shared.pattern, index);
}

static const char *
get_start(const Parser *self, guint part)
{
  return self->starts->pdata[part];
}

static gboolean
fail(const Parser *self, const char *at, const char *message)
{
  return bw_scanner_fail(&self->shared.scanner, at, BW_ERROR_INPUT, "%s", message);
}

static guint
add_part(Parser *self, BwPartKind kind, guint parent, BwSymbol symbol)
{
  GArray *parts = self->shared.pattern->parts;
  const BwPatternPart part = {kind, symbol, parent, parts->len + 1, BW_TERM_ONE, FALSE};

  g_array_append_val(parts, part);
  g_ptr_array_add(self->starts, (gpointer)self->shared.scanner.at);
  return parts->len - 1;
}

static void
open_group(Parser *self)
{
  const guint group = add_part(self, BW_PART_GROUP, self->alternative, 0);

  self->alternative = add_part(self, BW_PART_ALTERNATIVE, group, 0);
  self->factor = 0;
}

static gboolean
end_alternative(Parser *self)
{
  const guint end = self->shared.pattern->parts->len;

  get_part(self, self->alternative)->end = end;
  return end > self->alternative + 1 ||
         fail(self, self->shared.scanner.at,
              _("Expected an expression; the empty word is written λ"));
}

/* Several alternatives get a counter that chooses among them. */
static gboolean
close_group(Parser *self)
{
  BwPattern *pattern = self->shared.pattern;
  const guint group = get_part(self, self->alternative)->parent;
  const guint counter = pattern->n_counters;
  guint choice = 0;

  if (!end_alternative(self))
    return FALSE;
  if (self->alternative > group + 1) {
    if (!bw_add_counter(&self->shared, 0, (BwInterval){0, -1}, &choice))
      return FALSE;
    for (guint i = group + 1; i < pattern->parts->len; i = get_part(self, i)->end) {
      const guint number =
          bw_pattern_add_number(pattern, (guint32)++pattern->counters[counter].high);

      get_part(self, i)->exponent =
          bw_pattern_add_operation(pattern, BW_TERM_EQUAL, choice, number);
    }
  }
  get_part(self, group)->end = pattern->parts->len;
  self->alternative = get_part(self, group)->parent;
  self->factor = group;
  return TRUE;
}

static gboolean
read_operator(Parser *self, BwPatternPart *part, gboolean *repeats)
{
  BwScanner *scanner = &self->shared.scanner;
  const char *start = scanner->at;
  BwRepeat repeat;

  if (!bw_read_quantifier(scanner, &repeat))
    return FALSE;
  g_string_append_len(self->shared.reading, start, scanner->at - start);
  *repeats = repeat.max > 1;
  part->is_operator = TRUE;
  if (repeat.min < repeat.max)
    self->last_operator = start;
  return bw_add_counter(
      &self->shared, 0,
      (BwInterval){repeat.min, repeat.max == BW_UNBOUNDED ? INFINITY : (double)repeat.max},
      &part->exponent);
}

static gboolean
repeat_factor(Parser *self, gunichar first)
{
  const char *operator_before = self->last_operator;
  const gboolean is_exponent = first == '^' || (first != U'⁺' && bw_lower_superscript(first) != 0);
  BwPatternPart *part = get_part(self, self->factor);
  gboolean repeats = TRUE;

  if (self->factor == 0)
    return fail(self, self->shared.scanner.at, _("There is nothing before this to repeat"));
  if (part->exponent != BW_TERM_ONE)
    return fail(self, self->shared.scanner.at,
                _("A second exponent needs parentheses, as in a^(n+1), a^(2^n) or (a^n)*"));
  if (!(is_exponent ? bw_read_exponent(&self->shared, &part->exponent)
                    : read_operator(self, part, &repeats)))
    return FALSE;
  if (repeats && operator_before != NULL && operator_before > get_start(self, self->factor))
    self->inner_operator = operator_before;
  return TRUE;
}

/* The empty word is a group with an empty alternative. */
static gboolean
read_letter(Parser *self)
{
  BwScanner *scanner = &self->shared.scanner;
  const char *start = scanner->at;

  if (g_utf8_strchr("<=>≤≠≥", -1, bw_scanner_peek(scanner)) != NULL)
    return fail(self, start,
                _("Conditions follow a colon, as in a^n : n >= 0; to use this as a letter, put a "
                  "backslash before it"));
  self->factor = add_part(self, BW_PART_LETTER, self->alternative, 0);
  if (!bw_scanner_read_symbol(scanner, ":", &get_part(self, self->factor)->symbol))
    return FALSE;
  g_string_append_len(self->shared.reading, start, scanner->at - start);
  if (get_part(self, self->factor)->symbol == BW_NO_SYMBOL) {
    add_part(self, BW_PART_ALTERNATIVE, self->factor, 0);
    get_part(self, self->factor)->kind = BW_PART_GROUP;
    get_part(self, self->factor)->end++;
  }
  return TRUE;
}

static gboolean
read_part(Parser *self, gunichar next)
{
  BwScanner *scanner = &self->shared.scanner;
  const guint group = get_part(self, self->alternative)->parent;

  if (bw_begins_quantifier(next))
    return repeat_factor(self, next);
  if (next == ')') {
    if (group == 0)
      return fail(self, scanner->at, _("This “)” was never opened"));
    if (!close_group(self))
      return FALSE;
  } else if (next == '|' || next == U'∪') {
    if (!end_alternative(self))
      return FALSE;
    self->alternative = add_part(self, BW_PART_ALTERNATIVE, group, 0);
    self->factor = 0;
    self->last_operator = scanner->at;
  } else {
    if (self->factor != 0 && bw_alphabet_has_tokens(scanner->alphabet))
      g_string_append_c(self->shared.reading, ' ');
    if (next != '(')
      return read_letter(self);
    open_group(self);
  }
  g_string_append_unichar(self->shared.reading, next);
  bw_scanner_advance(scanner);
  return TRUE;
}

/* Inside parentheses, a bar is a choice even in a set. */
static gboolean
is_at_end_of_parts(Parser *self)
{
  const gunichar next = bw_scanner_skip_space(&self->shared.scanner);

  if (next == '|' && get_part(self, self->alternative)->parent != 0)
    return FALSE;
  return next == 0 || (next == '}' && self->shared.brace != NULL) ||
         bw_begins_conditions(&self->shared);
}

static gboolean
has_named_counter(const BwPatternParser *self)
{
  for (guint i = 0; i < self->pattern->n_counters; i++) {
    if (self->names[i] != 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_pattern(Parser *self)
{
  BwScanner *scanner = &self->shared.scanner;

  if (strlen(scanner->text) > BW_MAX_PATTERN_BYTES)
    return bw_scanner_fail(scanner, scanner->text, BW_ERROR_LIMIT,
                           _("The pattern is longer than the limit of %u bytes"),
                           BW_MAX_PATTERN_BYTES);
  if (bw_scanner_skip_space(scanner) == '{') {
    self->shared.brace = scanner->at;
    bw_scanner_advance(scanner);
  }
  open_group(self);
  while (!is_at_end_of_parts(self)) {
    if (!read_part(self, bw_scanner_peek(scanner)))
      return FALSE;
  }

  const guint group = get_part(self, self->alternative)->parent;

  if (group != 0)
    return fail(self, get_start(self, group), _("This “(” is never closed"));
  /* Or {a,b} would be one word with a comma in it. */
  if (self->shared.brace != NULL && !has_named_counter(&self->shared))
    return fail(
        self, self->shared.brace,
        _("A set in braces needs a counter, as in {a^n | n >= 0}; a list of words is written a|b"));
  if (!close_group(self) || !bw_read_conditions(&self->shared))
    return FALSE;
  if (self->inner_operator == NULL)
    return TRUE;

  g_autoptr(BwExpression) expression = bw_pattern_to_expression(self->shared.pattern);

  self->shared.pattern->has_inner_operator = TRUE;
  return expression != NULL ||
         fail(self, self->inner_operator,
              _("Inside a repeated group, this needs counters that are independent of each other; "
                "write a grammar instead"));
}

/**
 * bw_pattern_parse:
 * @reading: gains the pattern in a uniform notation, with the conditions that are implied
 * @place: (out) (optional): where the mistake is
 *
 * Returns: (transfer full) (nullable): the pattern that @text spells
 */
BwPattern *
bw_pattern_parse(const char *text, BwAlphabet *alphabet, GString *reading, BwTextPlace *place,
                 GError **error)
{
  g_autoptr(BwPattern) pattern = g_new0(BwPattern, 1);
  g_autoptr(GPtrArray) starts = g_ptr_array_new();
  Parser parser = {{.pattern = pattern, .reading = reading}, .starts = starts};

  pattern->alphabet = bw_alphabet_ref(alphabet);
  pattern->parts = g_array_new(FALSE, FALSE, sizeof(BwPatternPart));
  pattern->terms = g_array_new(FALSE, FALSE, sizeof(BwTerm));
  pattern->conditions = g_array_new(FALSE, FALSE, sizeof(guint));
  bw_pattern_add_number(pattern, 1); /* BW_TERM_ONE */
  if (!bw_scanner_init(&parser.shared.scanner, text, alphabet, place, error) ||
      !read_pattern(&parser))
    return NULL;
  return g_steal_pointer(&pattern);
}

void
bw_pattern_free(BwPattern *self)
{
  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->parts);
  g_array_unref(self->terms);
  g_array_unref(self->conditions);
  g_free(self);
}
