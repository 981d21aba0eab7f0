/* One walk prints an expression in every dialect. It goes through the nodes from left to right,
 * with a stack of the groups that are open. For a regex engine it writes a choice as a programmer
 * would: the empty word becomes a ? after it, and its single letters become a class. */
#include "formats/bw-printer-private.h"

#include "core/bw-error.h"
#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const BwNode *node;
  guint n_printed; /* of its children */
  gboolean has_parentheses;
  gboolean is_optional; /* its empty word is written as ? */
  gboolean has_class;   /* its single letters are written as one class */
  gboolean class_printed;
  gboolean at_start;
} Group;

typedef struct {
  BwPrinter printer;
  GArray *groups;
  guint depth;        /* how many of groups are open */
  GPtrArray *letters; /* of the last choice that was looked at */
} Walk;

static gboolean
is_single_letter(const BwPrinter *printer, const BwNode *node)
{
  return node->kind == BW_NODE_SYMBOL && bw_repeat_is_once(node->repeat) && !printer->tokens;
}

/* Fills the walk's letters. Returns how many other children @choice has, its empty word aside. */
static guint
survey_choice(Walk *walk, const BwNode *choice, gboolean *has_empty_word)
{
  guint n_others = 0;

  g_ptr_array_set_size(walk->letters, 0);
  *has_empty_word = FALSE;
  for (const BwNode *child = choice + 1; child < bw_node_skip(choice);
       child = bw_node_skip(child)) {
    if (is_single_letter(&walk->printer, child))
      g_ptr_array_add(walk->letters, (gpointer)child);
    else if (child->kind == BW_NODE_EMPTY_WORD)
      *has_empty_word = TRUE;
    else
      n_others++;
  }
  return n_others;
}

/* Whether @node is (λ|a⁺) or (λ|a²(a²)*), which an engine takes as one starred atom. */
static gboolean
is_starred_atom(const BwPrinter *printer, const BwNode *node)
{
  return bw_syntax_is_regex(printer->syntax) && node->kind == BW_NODE_CHOICE && node->size == 3 &&
         bw_repeat_is_once(node->repeat) && node[1].kind == BW_NODE_EMPTY_WORD &&
         node[2].kind == BW_NODE_SYMBOL && node[2].repeat.max == BW_UNBOUNDED &&
         node[2].repeat.min == node[2].repeat.step && !(printer->tokens && printer->at_start);
}

static Group *
get_innermost(const Walk *walk)
{
  return walk->depth == 0 ? NULL : &g_array_index(walk->groups, Group, walk->depth - 1);
}

static void
open_group(Walk *walk, const BwNode *node)
{
  BwPrinter *printer = &walk->printer;
  const Group *outer = get_innermost(walk);
  Group group = {node, .has_parentheses = !bw_repeat_is_once(node->repeat),
                 .at_start = printer->at_start};

  if (node->kind == BW_NODE_CHOICE && bw_syntax_is_regex(printer->syntax)) {
    const guint n_others = survey_choice(walk, node, &group.is_optional);

    group.has_class = walk->letters->len > 1;
    group.has_parentheses =
        n_others > 0 || walk->letters->len == 0 || (group.is_optional && group.has_parentheses);
  } else if (node->kind == BW_NODE_CHOICE && outer != NULL) {
    group.has_parentheses |= outer->node->kind == BW_NODE_SEQUENCE;
  }
  if (group.has_parentheses)
    bw_printer_put(printer, printer->syntax->open);
  if (++walk->depth > walk->groups->len)
    g_array_set_size(walk->groups, walk->depth);
  *get_innermost(walk) = group;
}

static void
close_group(Walk *walk)
{
  BwPrinter *printer = &walk->printer;
  const Group *group = get_innermost(walk);
  BwRepeat repeat = group->node->repeat;

  if (group->has_parentheses)
    bw_printer_put(printer, printer->syntax->close);
  if (group->is_optional)
    repeat.min = 0;
  bw_printer_put_quantifier(printer, repeat);
  walk->depth--;
}

/* Prints what stands before the next child of @group. */
static void
begin_child(BwPrinter *printer, Group *group)
{
  if (group->n_printed++ == 0)
    return;
  if (group->node->kind == BW_NODE_CHOICE) {
    bw_printer_put(printer, printer->syntax->bar);
    printer->at_start = group->at_start;
  } else if (printer->tokens && !bw_syntax_is_regex(printer->syntax)) {
    bw_printer_put(printer, " ");
  }
}

/* Prints the class of @group where its first letter stands. */
static void
print_class(Walk *walk, Group *group)
{
  gboolean has_empty_word = FALSE;

  if (group->class_printed)
    return;
  group->class_printed = TRUE;
  begin_child(&walk->printer, group);
  survey_choice(walk, group->node, &has_empty_word);
  bw_printer_put_class(&walk->printer, walk->letters);
}

static void
print_constant(BwPrinter *printer, const BwNode *node)
{
  const gsize start = printer->out->len;

  if (node->kind == BW_NODE_NOTHING)
    bw_printer_put(printer, printer->syntax->nothing);
  else if (!bw_syntax_is_regex(printer->syntax))
    bw_printer_put(printer, printer->syntax->empty_word);
  bw_printer_mark(printer, start, node, BW_NO_SYMBOL);
}

/* Returns the node to print next. */
static const BwNode *
print_node(Walk *walk, const BwNode *node)
{
  BwPrinter *printer = &walk->printer;
  Group *group = get_innermost(walk);

  if (group != NULL) {
    if (group->is_optional && node->kind == BW_NODE_EMPTY_WORD)
      return node + 1;
    if (group->has_class && is_single_letter(printer, node)) {
      print_class(walk, group);
      return node + 1;
    }
    begin_child(printer, group);
  }
  if (is_starred_atom(printer, node)) {
    bw_printer_put_atom(printer, node + 2, (BwRepeat){0, BW_UNBOUNDED, node[2].repeat.step});
    return bw_node_skip(node);
  }
  if (node->kind == BW_NODE_SYMBOL)
    bw_printer_put_atom(printer, node, node->repeat);
  else if (bw_node_is_group(node))
    open_group(walk, node);
  else
    print_constant(printer, node);
  return node + 1;
}

/* A line of tokens may begin and end with white space. */
static void
print_margin(BwPrinter *printer)
{
  if (printer->tokens && bw_syntax_is_regex(printer->syntax))
    g_string_append_printf(printer->out, "%s*", printer->syntax->white_space);
}

/* Returns FALSE if it stopped early, soon after @max_bytes. */
static gboolean
print(const BwExpression *expression, BwDialect dialect, gsize max_bytes, GString *out,
      GArray *spans)
{
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(Group));
  g_autoptr(GPtrArray) letters = g_ptr_array_new();
  Walk walk = {{bw_dialect_get_syntax(dialect), expression->alphabet,
                bw_alphabet_has_tokens(expression->alphabet), out, name, spans, G_MAXSIZE, TRUE},
               groups,
               0,
               letters};
  const BwNode *node = bw_expression_get_root(expression);
  const BwNode *end = bw_node_skip(node);

  bw_printer_put(&walk.printer, walk.printer.syntax->start);
  print_margin(&walk.printer);
  while (node < end) {
    if (out->len > max_bytes)
      return FALSE;
    node = print_node(&walk, node);
    while (walk.depth > 0 && node == bw_node_skip(get_innermost(&walk)->node))
      close_group(&walk);
  }
  print_margin(&walk.printer);
  bw_printer_put(&walk.printer, walk.printer.syntax->end);
  return TRUE;
}

/**
 * bw_print_expression:
 *
 * Returns: (transfer full) (nullable): the text, unless it is past the limit
 */
GString *
bw_print_expression(const BwExpression *expression, BwDialect dialect, GError **error)
{
  g_autoptr(GString) out = g_string_new(NULL);

  if (!print(expression, dialect, BW_MAX_EXPRESSION_BYTES, out, NULL)) {
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The expression would be longer than the limit of %u GiB"),
                (guint)(BW_MAX_EXPRESSION_BYTES >> 30));
    return NULL;
  }
  return g_steal_pointer(&out);
}

/**
 * bw_excerpt_new:
 *
 * Returns: (transfer full): about the first @max_bytes of the text, cut between two atoms
 */
BwExcerpt *
bw_excerpt_new(const BwExpression *expression, BwDialect dialect, gsize max_bytes)
{
  BwExcerpt *self = g_new0(BwExcerpt, 1);
  GString *out = g_string_new(NULL);

  self->spans = g_array_new(FALSE, FALSE, sizeof(BwSpan));
  self->is_whole = print(expression, dialect, max_bytes, out, self->spans);
  self->text = g_string_free(out, FALSE);
  return self;
}

void
bw_excerpt_free(BwExcerpt *self)
{
  g_free(self->text);
  g_array_unref(self->spans);
  g_free(self);
}
