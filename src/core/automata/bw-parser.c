/* Reads an expression from left to right, with a stack of the parentheses that are open. Only at
 * the end of a group is it known whether it needs a node, so the nodes are written in postfix order
 * and rearranged once. */
#include "core/automata/bw-parser-private.h"

#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

/* The children that a sequence or choice has so far. */
typedef struct {
  guint first_node;
  guint count;
} Children;

/* The whole text, or what stands in a pair of parentheses. */
typedef struct {
  const char *opening;
  Children alternatives;
  Children factors; /* of the last alternative */
} Level;

typedef struct {
  BwScanner scanner;
  GArray *postfix;
  GArray *outer_levels;
  Level level;
  guint n_class_letters;
  guint part_offset; /* of what is being read */
} Parser;

static guint
get_size(const BwNode *node)
{
  return bw_node_is_group(node) ? node->size : 1;
}

static void
add_leaf(Parser *self, BwNodeKind kind, BwSymbol symbol)
{
  const BwNode node = {
      .kind = kind, .origin = self->part_offset, .symbol = symbol, .repeat = BW_ONCE};

  g_array_append_val(self->postfix, node);
}

/* An only child stands for its group. */
static void
add_group(Parser *self, BwNodeKind kind, Children children)
{
  const BwNode node = {.kind = kind,
                       .origin = g_array_index(self->postfix, BwNode, children.first_node).origin,
                       .size = self->postfix->len - children.first_node + 1,
                       .repeat = BW_ONCE};

  if (children.count > 1)
    g_array_append_val(self->postfix, node);
}

static gboolean
end_alternative(Parser *self)
{
  if (self->level.factors.count == 0)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT,
                           _("Expected an expression; the empty word is written λ"));
  add_group(self, BW_NODE_SEQUENCE, self->level.factors);
  self->level.alternatives.count++;
  self->level.factors = (Children){self->postfix->len, 0};
  return TRUE;
}

static gboolean
end_level(Parser *self)
{
  if (!end_alternative(self))
    return FALSE;
  add_group(self, BW_NODE_CHOICE, self->level.alternatives);
  return TRUE;
}

static gboolean
open_parenthesis(Parser *self)
{
  const Children none = {self->postfix->len, 0};

  if (self->outer_levels->len == BW_MAX_NESTING)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_LIMIT,
                           _("Parentheses are nested deeper than the limit of %u"), BW_MAX_NESTING);
  g_array_append_val(self->outer_levels, self->level);
  self->level = (Level){self->scanner.at, none, none};
  bw_scanner_advance(&self->scanner);
  bw_scanner_accept(&self->scanner, "?:");
  return TRUE;
}

static gboolean
close_parenthesis(Parser *self)
{
  const guint depth = self->outer_levels->len;

  if (depth == 0)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT,
                           _("This “)” was never opened"));
  if (!end_level(self))
    return FALSE;
  bw_scanner_advance(&self->scanner);
  self->level = g_array_index(self->outer_levels, Level, depth - 1);
  self->level.factors.count++;
  g_array_set_size(self->outer_levels, depth - 1);
  return TRUE;
}

static gboolean
repeat_last_factor(Parser *self)
{
  BwRepeat repeat;

  if (self->level.factors.count == 0)
    return bw_scanner_fail(&self->scanner, self->scanner.at, BW_ERROR_INPUT,
                           _("There is nothing before this to repeat"));
  if (!bw_read_quantifier(&self->scanner, &repeat))
    return FALSE;

  BwNode *factor = &g_array_index(self->postfix, BwNode, self->postfix->len - 1);

  if (repeat.max == 0) {
    g_array_set_size(self->postfix, self->postfix->len - get_size(factor));
    add_leaf(self, BW_NODE_EMPTY_WORD, 0);
  } else if (factor->kind == BW_NODE_NOTHING || factor->kind == BW_NODE_EMPTY_WORD) {
    if (repeat.min == 0)
      factor->kind = BW_NODE_EMPTY_WORD;
  } else if (bw_repeat_is_once(factor->repeat)) {
    factor->repeat = repeat;
  } else {
    const BwNode wrapper = {.kind = BW_NODE_SEQUENCE,
                            .origin = factor->origin,
                            .size = get_size(factor) + 1,
                            .repeat = repeat};

    g_array_append_val(self->postfix, wrapper);
  }
  return TRUE;
}

static gboolean
read_atom(Parser *self)
{
  BwSymbol symbol = 0;

  self->level.factors.count++;
  if (bw_scanner_peek(&self->scanner) == '[') {
    g_autoptr(GArray) letters = bw_read_class(&self->scanner, &self->n_class_letters);

    if (letters == NULL)
      return FALSE;
    for (guint i = 0; i < letters->len; i++)
      add_leaf(self, BW_NODE_SYMBOL, g_array_index(letters, BwSymbol, i));
    add_group(self, BW_NODE_CHOICE, (Children){self->postfix->len - letters->len, letters->len});
  } else if (bw_scanner_accept(&self->scanner, "∅")) {
    add_leaf(self, BW_NODE_NOTHING, 0);
  } else if (bw_scanner_read_symbol(&self->scanner, "", &symbol)) {
    add_leaf(self, symbol == BW_NO_SYMBOL ? BW_NODE_EMPTY_WORD : BW_NODE_SYMBOL, symbol);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
read_part(Parser *self)
{
  const gunichar next = bw_scanner_peek(&self->scanner);

  self->part_offset = (guint)(self->scanner.at - self->scanner.text);
  if (next == '(')
    return open_parenthesis(self);
  if (next == ')')
    return close_parenthesis(self);
  if (bw_begins_quantifier(next))
    return repeat_last_factor(self);
  if (next != '|' && next != U'∪')
    return read_atom(self);
  if (!end_alternative(self))
    return FALSE;
  bw_scanner_advance(&self->scanner);
  return TRUE;
}

/* In prefix order a node comes after its ancestors, and after the nodes that ended before it. */
static BwExpression *
arrange_in_prefix_order(const GArray *postfix, BwAlphabet *alphabet)
{
  BwExpression *expression = bw_expression_new(alphabet, postfix->len);
  g_autofree guint *ancestor_starts = g_new(guint, postfix->len);
  guint depth = 0;

  g_array_set_size(expression->nodes, postfix->len);
  for (guint i = postfix->len; i-- > 0;) {
    const BwNode *node = &g_array_index(postfix, BwNode, i);
    const guint start = i + 1 - get_size(node);

    while (depth > 0 && ancestor_starts[depth - 1] > i)
      depth--;
    g_array_index(expression->nodes, BwNode, start + depth) = *node;
    ancestor_starts[depth++] = start;
  }
  return expression;
}

/**
 * bw_parse_expression:
 * @alphabet: gains the tokens that @text names, if it is one of tokens
 * @place: (out) (optional): where the mistake is
 *
 * Returns: (transfer full) (nullable): the regular expression that @text spells. A node's origin is
 * the offset of its first letter.
 */
BwExpression *
bw_parse_expression(const char *text, BwAlphabet *alphabet, BwTextPlace *place, GError **error)
{
  g_autoptr(GArray) postfix = g_array_new(FALSE, FALSE, sizeof(BwNode));
  g_autoptr(GArray) outer_levels = g_array_new(FALSE, FALSE, sizeof(Level));
  Parser parser = {.postfix = postfix, .outer_levels = outer_levels};

  if (!bw_scanner_init(&parser.scanner, text, alphabet, place, error))
    return NULL;
  while (bw_scanner_skip_space(&parser.scanner) != 0) {
    if (!read_part(&parser))
      return NULL;
  }
  if (outer_levels->len > 0) {
    bw_scanner_fail(&parser.scanner, parser.level.opening, BW_ERROR_INPUT,
                    _("This “(” is never closed"));
    return NULL;
  }
  return end_level(&parser) ? arrange_in_prefix_order(postfix, alphabet) : NULL;
}
