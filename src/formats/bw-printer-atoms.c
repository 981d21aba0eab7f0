/* The leaves of a printed expression: a repeated symbol, and a class of letters. */
#include "formats/bw-printer-private.h"

#define SHORTEST_RANGE 4

void
bw_printer_put_quantifier(BwPrinter *self, BwRepeat repeat)
{
  if (repeat.min == repeat.max) {
    if (repeat.min != 1)
      self->syntax->append_count(self->out, repeat.min);
  } else if (repeat.max == BW_UNBOUNDED && repeat.min <= 1) {
    bw_printer_put(self, repeat.min == 0 ? self->syntax->star : self->syntax->plus);
  } else if (self->syntax->append_bounds != NULL) {
    self->syntax->append_bounds(self->out, repeat.min, repeat.max);
  } else if (repeat.max == BW_UNBOUNDED) {
    g_string_append_printf(self->out, "{%u,}", repeat.min);
  } else if (repeat.max == 1) {
    bw_printer_put(self, "?");
  } else {
    g_string_append_printf(self->out, "{%u,%u}", repeat.min, repeat.max);
  }
}

static void
put_letter(BwPrinter *self, gunichar letter)
{
  if (bw_printer_put_cases(self, letter))
    return;
  if (self->style.is_verbose && (letter == ' ' || letter == '#'))
    bw_printer_put(self, "\\");
  bw_syntax_append_letter(self->syntax, self->out, letter, self->letter_end == self->out->len);
  self->letter_end = self->out->len;
}

/* A category of Unicode has hundreds of ranges, so it goes by its name wherever that is understood.
 */
static void
put_class(BwPrinter *self, BwSymbol symbol)
{
  gboolean is_whole = FALSE;
  const char *category = bw_alphabet_get_category(self->alphabet, symbol, &is_whole);

  if (category == NULL || self->style.ignores_case ||
      (bw_syntax_is_regex(self->syntax) && !(is_whole && self->syntax->has_categories))) {
    bw_printer_put_ranges(self, bw_alphabet_get_class(self->alphabet, symbol));
    return;
  }
  for (const char *at = category; *at != '\0'; at = g_utf8_next_char(at)) {
    if (g_ascii_isgraph(*at) && self->syntax->append_letter == NULL)
      g_string_append_c(self->out, *at);
    else
      bw_syntax_append_member(self->syntax, self->out, g_utf8_get_char(at));
  }
}

static void
put_name(BwPrinter *self, const BwNode *node)
{
  const gsize start = self->out->len;

  if (self->tokens) {
    bw_alphabet_append_name(self->alphabet, node->symbol, g_string_truncate(self->name, 0));
    if (self->syntax->open_token != NULL)
      bw_printer_put(self, self->syntax->open_token);
    for (const char *letter = self->name->str; *letter != '\0'; letter = g_utf8_next_char(letter))
      put_letter(self, g_utf8_get_char(letter));
    if (self->syntax->close_token != NULL)
      bw_printer_put(self, self->syntax->close_token);
  } else if (node->symbol >= BW_FIRST_CLASS) {
    put_class(self, node->symbol);
  } else {
    put_letter(self, node->symbol);
  }
  bw_printer_mark(self, start, node, node->symbol);
}

/* In a regex, each token but a word's first brings along the white space before it. */
static gboolean
matches_gaps(const BwPrinter *self)
{
  return self->tokens && bw_syntax_is_regex(self->syntax);
}

/* Between two parts of an atom of tokens that is printed for people. */
static void
put_gap(BwPrinter *self)
{
  if (self->tokens && !matches_gaps(self))
    bw_printer_put(self, self->syntax->gap);
}

static void
put_quantified(BwPrinter *self, const BwNode *node, guint32 min, guint32 max)
{
  const BwRepeat repeat = {min, max, 1};
  const gboolean grouped = matches_gaps(self) && !bw_repeat_is_once(repeat);

  if (grouped)
    bw_printer_put(self, self->syntax->open);
  if (matches_gaps(self))
    g_string_append_printf(self->out, "%s+", self->syntax->white_space);
  put_name(self, node);
  if (grouped)
    bw_printer_put(self, self->syntax->close);
  bw_printer_put_quantifier(self, repeat);
}

/* Splits a count that is more than the engine takes. */
static void
put_power(BwPrinter *self, const BwNode *node, guint32 min, guint32 max)
{
  const guint32 most = self->syntax->max_count;

  for (; min > most; min -= most) {
    put_quantified(self, node, most, most);
    max -= max == BW_UNBOUNDED ? 0 : most;
  }
  if (max > 0)
    put_quantified(self, node, min, max);
}

/* a³(a²)*, or for an engine also (?:a{2})+ */
static void
put_periodic(BwPrinter *self, const BwNode *node, BwRepeat repeat)
{
  const gboolean as_plus = bw_syntax_is_regex(self->syntax) && repeat.min == repeat.step;

  if (!as_plus && repeat.min > 0) {
    put_power(self, node, repeat.min, repeat.min);
    put_gap(self);
  }
  bw_printer_put(self, self->syntax->open);
  put_power(self, node, repeat.step, repeat.step);
  bw_printer_put(self, self->syntax->close);
  bw_printer_put_quantifier(self, (BwRepeat){as_plus ? 1 : 0, BW_UNBOUNDED, 1});
}

/* Prints the symbol of @node, repeated as @repeat says. */
void
bw_printer_put_atom(BwPrinter *self, const BwNode *node, BwRepeat repeat)
{
  const gboolean is_field =
      self->style.captures && self->n_loops == 0 && node->symbol >= BW_FIRST_CLASS;

  if (is_field)
    bw_printer_put(self, "(");

  const gsize start = self->out->len;

  if (matches_gaps(self) && self->at_start && repeat.min > 0) {
    put_name(self, node);
    repeat.min--;
    repeat.max -= repeat.max == BW_UNBOUNDED ? 0 : 1;
  }
  if (bw_repeat_is_once(repeat) && !self->tokens) {
    put_name(self, node); /* most atoms of a large tree */
  } else if (repeat.step > 1) {
    put_periodic(self, node, repeat);
  } else if (repeat.max == BW_UNBOUNDED && repeat.min > 1 && !bw_syntax_is_regex(self->syntax) &&
             node->symbol < BW_FIRST_CLASS) {
    put_power(self, node, repeat.min - 1, repeat.min - 1);
    put_gap(self);
    put_power(self, node, 1, BW_UNBOUNDED);
  } else {
    put_power(self, node, repeat.min, repeat.max);
  }
  self->at_start = FALSE;
  bw_printer_mark(self, start, node, BW_NO_SYMBOL);
  if (is_field)
    bw_printer_put(self, ")");
}

/* A POSIX class has no escapes, only places where a letter is harmless: ] first, and [ ^ - last,
 * where [ cannot open a [:name:] and ^ cannot negate. */
static int
rank_for_posix(const BwNode *member, guint n_members)
{
  switch (member->symbol) {
  case ']':
    return -1;
  case '[':
    return 1;
  case '^':
    return n_members == 2 ? 4 : 2; /* [-^] */
  case '-':
    return 3;
  default:
    return 0;
  }
}

static int
compare_for_posix(gconstpointer a, gconstpointer b, gpointer members)
{
  const guint n_members = ((const GPtrArray *)members)->len;

  return rank_for_posix(*(const BwNode *const *)a, n_members) -
         rank_for_posix(*(const BwNode *const *)b, n_members);
}

/* How many members from @first on are consecutive ASCII digits or letters. Other ranges are hard to
 * read, and in POSIX depend on the locale. */
static guint
measure_range(const GPtrArray *members, guint first)
{
  const BwSymbol start = ((const BwNode *)members->pdata[first])->symbol;
  guint length = 0;

  while (first + length < members->len && start + length < 0x80 &&
         g_ascii_isalnum((char)(start + length)) &&
         ((const BwNode *)members->pdata[first + length])->symbol == start + length)
    length++;
  return length;
}

static void
put_member(BwPrinter *self, const BwNode *member)
{
  const gsize start = self->out->len;

  bw_syntax_append_member(self->syntax, self->out, member->symbol);
  bw_printer_mark(self, start, member, member->symbol);
  bw_printer_mark(self, start, member, BW_NO_SYMBOL);
}

/**
 * bw_printer_put_class:
 * @members: (element-type BwNode): two or more different letters; may be reordered
 */
void
bw_printer_put_class(BwPrinter *self, GPtrArray *members)
{
  if (self->style.ignores_case && !self->syntax->has_flags) {
    g_autoptr(GArray) ranges = bw_ranges_new();

    for (guint i = 0; i < members->len; i++) {
      const BwNode *member = members->pdata[i];

      bw_ranges_add(ranges, member->symbol, member->symbol);
    }
    bw_printer_put_ranges(self, ranges);
    return;
  }
  if (self->syntax->quoted_in_class == NULL)
    g_ptr_array_sort_with_data(members, compare_for_posix, members);
  bw_printer_put(self, "[");
  for (guint i = 0; i < members->len; i++) {
    const guint range = measure_range(members, i);

    put_member(self, members->pdata[i]);
    if (range >= SHORTEST_RANGE) {
      i += range - 1;
      bw_printer_put(self, "-");
      put_member(self, members->pdata[i]);
    }
  }
  bw_printer_put(self, "]");
}
