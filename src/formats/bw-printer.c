/* One walk prints an expression in every dialect. It goes through the nodes from left to right,
 * with a stack of the groups that are open. For a regex engine it writes a choice as a programmer
 * would: the empty word becomes a ? after it, and its single letters become a class. */
#include "formats/bw-printer-private.h"

#include "core/automata/bw-greed.h"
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
  gboolean is_unfolded; /* each child of this choice comes after a copy of the path */
  gsize alternative;    /* where the alternative that is being printed begins */
  gsize path_start;
  gsize path_end;
} Group;

typedef struct {
  BwPrinter printer;
  const BwNesting *nesting;
  GArray *groups;
  guint depth;        /* how many of groups are open */
  GPtrArray *letters; /* of the last choice that was looked at */
} Walk;

static gboolean
is_single_letter(const BwPrinter *printer, const BwNode *node)
{
  return node->kind == BW_NODE_SYMBOL && bw_repeat_is_once(node->repeat) && !printer->tokens &&
         node->symbol < BW_FIRST_CLASS;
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

/* Only a choice that ends an alternative can be. */
static gboolean
is_unfolded(const Walk *walk, const BwNode *node)
{
  const Group *outer = get_innermost(walk);

  return walk->nesting->heights != NULL && node->kind == BW_NODE_CHOICE && outer != NULL &&
         bw_nesting_unfolds(walk->nesting, node) && outer->node->kind == BW_NODE_SEQUENCE &&
         bw_node_skip(node) == bw_node_skip(outer->node) && bw_repeat_is_once(node->repeat) &&
         (walk->depth == 1 || outer[-1].node->kind == BW_NODE_CHOICE);
}

static void
open_group(Walk *walk, const BwNode *node)
{
  BwPrinter *printer = &walk->printer;
  const Group *outer = get_innermost(walk);
  Group group = {node, .has_parentheses = !bw_repeat_is_once(node->repeat),
                 .at_start = printer->at_start};

  if (is_unfolded(walk, node)) {
    group.is_unfolded = TRUE;
    group.path_start = outer->alternative;
    group.path_end = bw_printer_tell(printer);
  } else if (node->kind == BW_NODE_CHOICE && bw_syntax_is_regex(printer->syntax)) {
    const guint n_others = survey_choice(walk, node, &group.is_optional);

    group.has_class = walk->letters->len > 1;
    group.has_parentheses =
        n_others > 0 || walk->letters->len == 0 || (group.is_optional && group.has_parentheses);
  } else if (node->kind == BW_NODE_CHOICE && outer != NULL) {
    group.has_parentheses |= outer->node->kind == BW_NODE_SEQUENCE;
  } else if (outer == NULL && bw_syntax_is_regex(printer->syntax)) {
    group.has_parentheses |= bw_nesting_unfolds(walk->nesting, node);
  }
  if (group.has_parentheses) {
    bw_printer_break_line(printer, node);
    bw_printer_put(printer, printer->style.captures ? "(" : printer->syntax->open);
    printer->indent++;
  }
  printer->n_loops += node->repeat.max > 1;
  group.alternative =
      outer == NULL || group.has_parentheses ? bw_printer_tell(printer) : outer->alternative;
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

  printer->n_loops -= repeat.max > 1;
  if (group->has_parentheses) {
    printer->indent--;
    bw_printer_break_line(printer, NULL);
    bw_printer_put(printer, printer->syntax->close);
  }
  if (group->is_optional)
    repeat.min = 0;
  bw_printer_put_quantifier(printer, repeat);
  walk->depth--;
}

static void
begin_alternative(BwPrinter *printer, Group *choice)
{
  bw_printer_break_line(printer, NULL);
  bw_printer_put(printer, printer->syntax->bar);
  printer->at_start = choice->at_start;
  choice->alternative = bw_printer_tell(printer);
  if (choice->is_unfolded)
    bw_printer_repeat(printer, choice->path_start, choice->path_end);
}

/* Says of the text from @start on that only words that go on with @alternative are read by it. */
static void
mark_branch(BwPrinter *printer, gsize start, const BwNode *alternative)
{
  for (guint i = printer->spans != NULL ? printer->spans->len : 0; i-- > 0;) {
    BwSpan *span = &g_array_index(printer->spans, BwSpan, i);

    if (span->start < start)
      break;
    span->branch = alternative->origin;
    span->ends_word = alternative->kind == BW_NODE_EMPTY_WORD;
  }
}

/* Prints what stands before @child of @group. */
static void
begin_child(Walk *walk, Group *group, const BwNode *child)
{
  BwPrinter *printer = &walk->printer;
  const gboolean is_first = group->n_printed++ == 0;
  const gboolean is_choice = group->node->kind == BW_NODE_CHOICE;

  if (is_choice && !is_first)
    begin_alternative(printer, group);
  if (group->is_unfolded)
    mark_branch(printer, group->alternative, child);
  if (!printer->tokens || bw_syntax_is_regex(printer->syntax))
    return;
  if (is_choice ? group->is_unfolded && child->kind != BW_NODE_EMPTY_WORD
                : !is_first && !is_unfolded(walk, child))
    bw_printer_put(printer, printer->syntax->gap);
}

/* Prints the class of @group where its first letter stands. */
static void
print_class(Walk *walk, Group *group, const BwNode *letter)
{
  gboolean has_empty_word = FALSE;

  if (group->class_printed)
    return;
  group->class_printed = TRUE;
  begin_child(walk, group, letter);
  survey_choice(walk, group->node, &has_empty_word);
  bw_printer_break_line(&walk->printer, group->node);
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
  mark_branch(printer, start, node);
}

/* Whether @node is a plain letter straight after another, so that they can share a line. */
static gboolean
continues_text(const BwPrinter *printer, const Group *group, const BwNode *node)
{
  return group != NULL && group->node->kind == BW_NODE_SEQUENCE &&
         printer->letter_end == printer->out->len && is_single_letter(printer, node);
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
      print_class(walk, group, node);
      return node + 1;
    }
    begin_child(walk, group, node);
    if (group->is_unfolded && node->kind == BW_NODE_EMPTY_WORD)
      return node + 1;
  }
  if (is_starred_atom(printer, node)) {
    bw_printer_break_line(printer, node + 2);
    bw_printer_put_atom(printer, node + 2, (BwRepeat){0, BW_UNBOUNDED, node[2].repeat.step});
    return bw_node_skip(node);
  }
  if (printer->style.is_verbose && node->kind == BW_NODE_SYMBOL &&
      !continues_text(printer, group, node))
    bw_printer_break_line(printer, node);
  if (node->kind == BW_NODE_SYMBOL)
    bw_printer_put_atom(printer, node, node->repeat);
  else if (bw_node_is_group(node))
    open_group(walk, node);
  else
    print_constant(printer, node);
  return node + 1;
}

static BwRegexStyle
fit_style(const BwForm *form)
{
  const BwSyntax *syntax = bw_dialect_get_syntax(form->dialect);
  BwRegexStyle style = bw_syntax_is_regex(syntax) ? form->style : (BwRegexStyle){0};

  style.is_verbose = style.is_verbose && syntax->has_flags;
  return style;
}

/* Returns the expression that @form now borrows, if its alternatives had to be put in order. */
static BwExpression *
order_for_search(BwForm *form)
{
  if (!fit_style(form).searches)
    return NULL;

  BwExpression *ordered = bw_put_longest_first(form->expression);

  form->expression = ordered;
  form->heights = NULL;
  return ordered;
}

/* Returns FALSE if it stopped early, soon after @max_bytes. @sink says where the text goes. */
static gboolean
print(const BwForm *form, const BwNesting *nesting, gsize max_bytes, BwPrinter sink)
{
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(Group));
  g_autoptr(GPtrArray) letters = g_ptr_array_new();
  const BwAlphabet *alphabet = form->expression->alphabet;
  Walk walk = {{bw_dialect_get_syntax(form->dialect), alphabet, bw_alphabet_has_tokens(alphabet),
                sink.out, name, sink.spans, G_MAXSIZE, TRUE, sink.only_measures,
                .style = fit_style(form), .evidence = form->evidence},
               nesting,
               groups,
               0,
               letters};
  const BwNode *node = bw_expression_get_root(form->expression);
  const BwNode *end = bw_node_skip(node);

  bw_printer_put_start(&walk.printer);
  while (node < end) {
    if (bw_printer_tell(&walk.printer) > max_bytes)
      return FALSE;
    node = print_node(&walk, node);
    while (walk.depth > 0 && node == bw_node_skip(get_innermost(&walk)->node))
      close_group(&walk);
  }
  bw_printer_put_end(&walk.printer, form->expression);
  return TRUE;
}

/* Returns NULL for a longer text. Unfolding can square the length, so that is measured first. */
GString *
bw_print_form_within(const BwForm *form, gsize max_bytes)
{
  g_autoptr(GString) out = g_string_new(NULL);
  g_auto(BwNesting) nesting = {0};
  BwForm own = *form;
  G_GNUC_UNUSED g_autoptr(BwExpression) ordered = order_for_search(&own);

  bw_nesting_init(&nesting, &own);
  if (nesting.heights != NULL &&
      !print(&own, &nesting, max_bytes, (BwPrinter){.out = out, .only_measures = TRUE}))
    return NULL;
  if (!print(&own, &nesting, max_bytes, (BwPrinter){.out = g_string_truncate(out, 0)}))
    return NULL;
  return g_steal_pointer(&out);
}

/**
 * bw_print_form:
 *
 * Returns: (transfer full) (nullable): the text, unless it is past the limit
 */
GString *
bw_print_form(const BwForm *form, GError **error)
{
  GString *text = bw_print_form_within(form, BW_MAX_EXPRESSION_BYTES);

  if (text == NULL)
    g_set_error(error, BW_ERROR, BW_ERROR_LIMIT,
                _("The expression would be longer than the limit of %u GiB"),
                (guint)(BW_MAX_EXPRESSION_BYTES >> 30));
  return text;
}

/* bw_print_form() with no bound on nesting but the dialect's own. */
GString *
bw_print_expression(const BwExpression *expression, BwDialect dialect, GError **error)
{
  return bw_print_form(&(BwForm){expression, dialect, BW_ANY_DEPTH}, error);
}

/**
 * bw_excerpt_new_for_form:
 *
 * Returns: (transfer full): about the first @max_bytes of the text, cut between two atoms
 */
BwExcerpt *
bw_excerpt_new_for_form(const BwForm *form, gsize max_bytes)
{
  BwExcerpt *self = g_new0(BwExcerpt, 1);
  GString *out = g_string_new(NULL);
  g_auto(BwNesting) nesting = {0};
  BwForm own = *form;
  G_GNUC_UNUSED g_autoptr(BwExpression) ordered = order_for_search(&own);

  bw_nesting_init(&nesting, &own);
  self->spans = g_array_new(FALSE, FALSE, sizeof(BwSpan));
  self->is_whole = print(&own, &nesting, max_bytes, (BwPrinter){.out = out, .spans = self->spans});
  self->text = g_string_free(out, FALSE);
  return self;
}

BwExcerpt *
bw_excerpt_new(const BwExpression *expression, BwDialect dialect, gsize max_bytes)
{
  return bw_excerpt_new_for_form(&(BwForm){expression, dialect, BW_ANY_DEPTH}, max_bytes);
}

void
bw_excerpt_free(BwExcerpt *self)
{
  g_free(self->text);
  g_array_unref(self->spans);
  g_free(self);
}
