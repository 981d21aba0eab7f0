/* What a style adds around the walk: flags and anchors, and the lines of the verbose layout. */
#include "formats/bw-printer-private.h"

#include "core/automata/bw-greed.h"

#define COMMENT_COLUMN 24
#define DEEPEST_INDENT 20

/* Ends the line, with its comment. The next is for @node, which may be NULL. */
void
bw_printer_break_line(BwPrinter *self, const BwNode *node)
{
  if (!self->style.is_verbose)
    return;
  if (self->comment != NULL) {
    const glong width = g_utf8_strlen(self->out->str + self->line_start, -1);

    g_string_append_printf(self->out, "%*s  # ", (int)MAX(COMMENT_COLUMN - width, 0), "");
    for (const char *at = self->comment; *at != '\0'; at = g_utf8_next_char(at)) {
      const gunichar character = g_utf8_get_char(at);

      g_string_append_unichar(self->out, bw_is_invisible(character) ? ' ' : character);
    }
    /* For Python, a backslash would carry the comment on into the next line. */
    if (g_str_has_suffix(self->comment, "\\"))
      bw_printer_put(self, " ");
  }
  self->line_start = self->out->len + 1;
  g_string_append_printf(self->out, "\n%*s", 2 * (int)MIN(self->indent, DEEPEST_INDENT), "");
  self->comment = node != NULL && self->evidence != NULL && node->origin < self->evidence->len
                      ? self->evidence->pdata[node->origin]
                      : NULL;
  if (self->comment != NULL && *self->comment == '\0')
    self->comment = NULL;
}

void
bw_printer_put_start(BwPrinter *self)
{
  const gboolean has_case_flag = self->style.ignores_case && self->syntax->has_flags;

  if (has_case_flag || self->style.is_verbose)
    g_string_append_printf(self->out, "(?%s%s)", has_case_flag ? "i" : "",
                           self->style.is_verbose ? "x" : "");
  if (self->style.searches)
    return;
  bw_printer_break_line(self, NULL);
  bw_printer_put(self, self->syntax->start);
  /* A line of tokens may begin and end with white space. */
  if (self->tokens && bw_syntax_is_regex(self->syntax))
    g_string_append_printf(self->out, "%s*", self->syntax->white_space);
}

/* Forbids a match to end before any character that a longer one could go on with. */
static void
put_lookahead(BwPrinter *self, const BwExpression *expression)
{
  g_autoptr(GArray) all = bw_ranges_new();

  for (guint i = 0; i < expression->nodes->len; i++) {
    const BwNode *node = &g_array_index(expression->nodes, BwNode, i);

    if (node->kind == BW_NODE_SYMBOL) {
      g_autoptr(GArray) own = bw_alphabet_copy_characters(self->alphabet, node->symbol);

      bw_ranges_add_all(all, own);
    }
  }
  bw_printer_put(self, "(?!");
  bw_printer_put_ranges(self, all);
  bw_printer_put(self, ")");
}

void
bw_printer_put_end(BwPrinter *self, const BwExpression *expression)
{
  bw_printer_break_line(self, NULL);
  if (!self->style.searches) {
    if (self->tokens && bw_syntax_is_regex(self->syntax))
      g_string_append_printf(self->out, "%s*", self->syntax->white_space);
    bw_printer_put(self, self->syntax->end);
  } else if (self->out->len == 0) {
    g_string_append_printf(self->out, "%s%s", self->syntax->open, self->syntax->close);
  } else if (bw_syntax_is_posix(self->syntax)) {
    return; /* it finds the longest match */
  } else if (self->tokens) {
    bw_printer_put(self, "(?!\\S)");
  } else if (bw_may_stop_short(expression)) {
    put_lookahead(self, expression);
  }
}
