/* Reads the arithmetic of exponents and conditions, plain or in superscripts, by Dijkstra's
 * shunting yard: an operator waits on a stack until one that binds less tightly follows. */
#include "core/target/bw-pattern-parser.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const char *opening; /* of a parenthesis; NULL for an operator */
  BwTermKind kind;
  guint left;
} Waiting;

typedef struct {
  BwPatternParser *parser;
  gboolean is_raised;
  GArray *stack;
  guint depth; /* of parentheses */
  guint term;  /* the last operand */
} Yard;

/* Adds a counter, and a term for it. */
gboolean
bw_add_counter(BwPatternParser *self, gunichar name, BwInterval range, guint *term)
{
  BwPattern *pattern = self->pattern;

  if (pattern->n_counters == BW_MAX_COUNTERS)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_LIMIT,
                           _("The pattern has more than the limit of %u counters and operators"),
                           BW_MAX_COUNTERS);
  self->names[pattern->n_counters] = name;
  pattern->counters[pattern->n_counters] = range;
  *term = bw_terms_add(pattern->terms,
                       (BwTerm){.kind = BW_TERM_COUNTER, .value = pattern->n_counters++});
  return TRUE;
}

/* The number of counters, if none has the name. */
static guint
find_counter(const BwPatternParser *self, gunichar name)
{
  guint counter = 0;

  while (counter < self->pattern->n_counters && (name == 0 || self->names[counter] != name))
    counter++;
  return counter;
}

static gboolean
is_name(gunichar character)
{
  return g_unichar_isalpha(character) && bw_lower_superscript(character) == 0;
}

/* A number or a counter, which begins with @first once that is lowered. */
static gboolean
read_value(BwPatternParser *self, gunichar first, guint *term)
{
  const guint counter = find_counter(self, first);
  guint32 number = 0;

  if (first >= '0' && first <= '9') {
    if (!bw_scanner_read_number(&self->scanner, &number))
      return FALSE;
    g_string_append_printf(self->reading, "%u", number);
    *term = bw_pattern_add_number(self->pattern, number);
    return TRUE;
  }
  if (!is_name(first))
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT,
                           _("Expected a number or a counter"));
  if (counter < self->pattern->n_counters)
    *term = bw_terms_add(self->pattern->terms, (BwTerm){.kind = BW_TERM_COUNTER, .value = counter});
  else if (self->in_conditions)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT,
                           _("No exponent has this counter"));
  else if (!bw_add_counter(self, first, (BwInterval){0, INFINITY}, term))
    return FALSE;
  g_string_append_unichar(self->reading, first);
  bw_scanner_advance(&self->scanner);
  return TRUE;
}

static void
rule_out_negative(BwPatternParser *self, guint exponent)
{
  if (self->has_difference)
    bw_pattern_add_condition(self->pattern, BW_TERM_AT_MOST,
                             bw_pattern_add_number(self->pattern, 0), exponent);
}

static gunichar
peek(const Yard *self)
{
  BwScanner *scanner = &self->parser->scanner;

  return self->is_raised ? bw_lower_superscript(bw_scanner_peek(scanner))
                         : bw_scanner_skip_space(scanner);
}

static void
pass(const Yard *self, const char *reading)
{
  bw_scanner_advance(&self->parser->scanner);
  g_string_append(self->parser->reading, reading);
}

/* Applies the waiting operators from @weakest on, back to the last open parenthesis. */
static void
reduce(Yard *self, BwTermKind weakest)
{
  for (; self->stack->len > 0; g_array_set_size(self->stack, self->stack->len - 1)) {
    const Waiting top = g_array_index(self->stack, Waiting, self->stack->len - 1);

    if (top.opening != NULL || top.kind < weakest)
      return;
    self->parser->has_difference |= top.kind == BW_TERM_DIFFERENCE;
    if (top.kind == BW_TERM_POWER)
      rule_out_negative(self->parser, self->term);
    self->term = bw_pattern_add_operation(self->parser->pattern, top.kind, top.left, self->term);
  }
}

static void
push_operator(Yard *self, BwTermKind kind)
{
  if (kind != BW_TERM_POWER)
    reduce(self, kind == BW_TERM_PRODUCT ? BW_TERM_PRODUCT : BW_TERM_SUM);
  g_array_append_vals(self->stack, &(Waiting){NULL, kind, self->term}, 1);
}

/* A value with the parentheses that open before it and close after it. */
static gboolean
read_operand(Yard *self)
{
  const gunichar raised = bw_lower_superscript(bw_scanner_peek(&self->parser->scanner));

  for (; peek(self) == '('; self->depth++) {
    g_array_append_vals(self->stack, &(Waiting){.opening = self->parser->scanner.at}, 1);
    pass(self, "(");
  }
  if (!read_value(self->parser, raised != 0 && raised != '(' ? raised : peek(self), &self->term))
    return FALSE;
  for (; self->depth > 0 && peek(self) == ')'; self->depth--) {
    reduce(self, BW_TERM_SUM);
    g_array_set_size(self->stack, self->stack->len - 1);
    pass(self, ")");
  }
  return TRUE;
}

/* Returns whether there is one. It is implied in 2n and in n². */
static gboolean
read_operator(Yard *self)
{
  const gunichar next = peek(self);

  if (next == '+') {
    pass(self, "+");
    push_operator(self, BW_TERM_SUM);
  } else if (next == '-' || next == U'−') {
    pass(self, "-");
    push_operator(self, BW_TERM_DIFFERENCE);
  } else if (next == '*' || next == U'·' || next == U'×') {
    pass(self, "·");
    push_operator(self, BW_TERM_PRODUCT);
  } else if (next == '^') {
    pass(self, "^");
    push_operator(self, BW_TERM_POWER);
  } else if (g_unichar_isalnum(bw_lower_superscript(next))) {
    g_string_append_c(self->parser->reading, '^');
    push_operator(self, BW_TERM_POWER);
  } else if (next == '(' || is_name(next)) {
    push_operator(self, BW_TERM_PRODUCT);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
calculate(BwPatternParser *parser, gboolean is_raised, guint *term)
{
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Waiting));
  Yard yard = {parser, is_raised, .stack = stack};

  do {
    if (!read_operand(&yard))
      return FALSE;
  } while (read_operator(&yard));
  reduce(&yard, BW_TERM_SUM);
  *term = yard.term;
  return stack->len == 0 ||
         bw_scanner_fail(&parser->scanner, g_array_index(stack, Waiting, stack->len - 1).opening,
                         BW_ERROR_INPUT, _("This “(” is never closed"));
}

/* Reads as far as the text is arithmetic. */
gboolean
bw_read_calculation(BwPatternParser *self, guint *term)
{
  return calculate(self, FALSE, term);
}

/* What follows a caret: n, 2, (n+1), {n+1}, or 2n where n is known as a counter. */
static gboolean
read_after_caret(BwPatternParser *self, guint *term)
{
  BwScanner *scanner = &self->scanner;
  const gunichar first = bw_scanner_skip_space(scanner);
  guint counter = 0;

  if (first == '(' || first == '{') {
    const char *closing = first == '(' ? ")" : "}";

    bw_scanner_advance(scanner);
    return bw_read_calculation(self, term) &&
           (bw_scanner_accept(scanner, closing) ||
            bw_scanner_fail(scanner, scanner->at, BW_ERROR_INPUT, _("Expected “%s”"), closing));
  }
  if (!read_value(self, first, term))
    return FALSE;
  if (!is_name(first) && find_counter(self, bw_scanner_peek(scanner)) < self->pattern->n_counters &&
      read_value(self, bw_scanner_peek(scanner), &counter))
    *term = bw_pattern_add_operation(self->pattern, BW_TERM_PRODUCT, *term, counter);
  return TRUE;
}

/* Puts the end of @reading in superscripts if they exist, and else after a caret. */
static void
raise_reading(GString *reading, gsize start)
{
  g_autofree char *plain = g_strdup(reading->str + start);

  g_string_truncate(reading, start);
  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar raised = bw_raise_to_superscript(g_utf8_get_char(at));

    if (raised == 0) {
      g_string_append_printf(g_string_truncate(reading, start), "^(%s)", plain);
      return;
    }
    g_string_append_unichar(reading, raised);
  }
}

/* Reads from a caret or a superscript on. */
gboolean
bw_read_exponent(BwPatternParser *self, guint *term)
{
  const gsize start = self->reading->len;

  if (!(bw_scanner_accept(&self->scanner, "^") ? read_after_caret(self, term)
                                               : calculate(self, TRUE, term)))
    return FALSE;
  rule_out_negative(self, *term);
  raise_reading(self->reading, start);
  return TRUE;
}
