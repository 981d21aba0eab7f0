/* The algorithm of Cocke, Younger and Kasami, kept sparse: going through the word backwards, it
 * joins only stretches that some nonterminal makes, so aⁿbⁿ takes linear time. */
#include "core/target/bw-grammar.h"

/* A stretch of the word that a nonterminal makes. */
typedef struct {
  guint nonterminal;
  guint end;
  guint next; /* with the same start and nonterminal; 0 if there is none */
} Span;

/* Of one nonterminal at one place. */
typedef struct {
  guint first_span; /* of those that start here */
  guint last_start; /* of those that end here, plus one */
} Cell;

typedef struct {
  const BwGrammar *grammar;
  BwBudget *budget;
  Cell *cells;
  GArray *spans;
  guint *first_uses; /* of each nonterminal as a rule's left, plus one; the last is for letters */
  guint *next_uses;
} Chart;

static Cell *
get_cell(const Chart *self, guint place, guint nonterminal)
{
  return &self->cells[(gsize)place * self->grammar->n_nonterminals + nonterminal];
}

static void
add_span(Chart *self, guint nonterminal, guint start, guint end)
{
  const Span span = {nonterminal, end, get_cell(self, start, nonterminal)->first_span};

  if (get_cell(self, end, nonterminal)->last_start != start + 1) {
    get_cell(self, end, nonterminal)->last_start = start + 1;
    get_cell(self, start, nonterminal)->first_span = self->spans->len;
    g_array_append_val(self->spans, span);
  }
}

static void
add_spans_from(Chart *self, guint start, BwSymbol letter)
{
  const BwGrammar *grammar = self->grammar;
  guint next = self->spans->len;
  guint64 steps = 0;

  for (guint use = self->first_uses[grammar->n_nonterminals]; use > 0;
       use = self->next_uses[use - 1], steps++) {
    if (bw_grammar_get_rule(grammar, use - 1)->letter == letter)
      add_span(self, bw_grammar_get_rule(grammar, use - 1)->head, start, start + 1);
  }
  for (; bw_budget_spend(self->budget, steps) && next < self->spans->len; next++) {
    const Span left = g_array_index(self->spans, Span, next);

    steps = 4;
    for (guint use = self->first_uses[left.nonterminal]; use > 0;
         use = self->next_uses[use - 1], steps++) {
      const BwRule *rule = bw_grammar_get_rule(grammar, use - 1);

      for (guint right = get_cell(self, left.end, rule->right)->first_span; right > 0;
           right = g_array_index(self->spans, Span, right).next, steps++)
        add_span(self, rule->head, start, g_array_index(self->spans, Span, right).end);
    }
  }
}

BwAnswer
bw_grammar_contains(const BwGrammar *self, BwWord word, BwBudget *budget)
{
  const guint64 length = bw_word_get_length(word);

  if (length == 0)
    return self->has_empty_word ? BW_ANSWER_YES : BW_ANSWER_NO;
  if (!bw_budget_spend(budget, 2 * (length + 1) * self->n_nonterminals))
    return BW_ANSWER_UNKNOWN;

  g_autofree Cell *cells = g_new0(Cell, (length + 1) * self->n_nonterminals);
  g_autofree guint *first_uses = g_new0(guint, self->n_nonterminals + 1);
  g_autofree guint *next_uses = g_new0(guint, self->rules->len + 1);
  g_autoptr(GArray) spans = g_array_sized_new(FALSE, FALSE, sizeof(Span), 64);
  Chart chart = {self, budget, cells, g_array_set_size(spans, 1), first_uses, next_uses};
  guint start = (guint)length;

  for (guint i = 0; i < self->rules->len; i++) {
    const guint left = MIN(bw_grammar_get_rule(self, i)->left, self->n_nonterminals);

    next_uses[i] = first_uses[left];
    first_uses[left] = i + 1;
  }
  for (gsize block = word.n_blocks; block-- > 0;) {
    for (guint32 copy = 0; copy < word.blocks[block].length; copy++) {
      add_spans_from(&chart, --start, word.blocks[block].symbol);
      if (bw_budget_is_spent(budget))
        return BW_ANSWER_UNKNOWN;
    }
  }
  return get_cell(&chart, (guint)length, 0)->last_start == 1 ? BW_ANSWER_YES : BW_ANSWER_NO;
}
