/* What a grammar's recursion shows about its language. Nonterminals that can make one another form
 * a component, and going round it puts letters on its left, its right, or both. If no component
 * grows on both sides the language is regular (Chomsky), and the number of blocks is bounded
 * exactly if none puts two different letters on one side. */
#include "core/target/bw-grammar.h"

/* A set of letters, as far as it matters: BW_NO_SYMBOL for none, the only one, or this. */
#define SEVERAL (BW_NO_SYMBOL - 1)

/* Of a nonterminal. */
typedef struct {
  guint component; /* its first member */
  BwSymbol letters;
  BwSymbol on_left; /* known to the first member */
  BwSymbol on_right;
  BwState state; /* in the copy of its component that is being made */
} Shape;

/* The words of a nonterminal are to lead from one state to another. */
typedef struct {
  BwState from;
  guint nonterminal;
  BwState to;
} Gap;

static void
unite(BwSymbol *set, BwSymbol more)
{
  if (more != BW_NO_SYMBOL && more != *set)
    *set = *set == BW_NO_SYMBOL ? more : SEVERAL;
}

/* Marks in @reached all that @start can make, and returns the letters among that. */
static BwSymbol
explore(const BwGrammar *self, guint start, guint8 *reached)
{
  g_autofree guint *queue = g_new(guint, self->n_nonterminals);
  BwSymbol letters = BW_NO_SYMBOL;

  queue[0] = start;
  reached[start] = TRUE;
  for (guint next = 0, n_met = 1; next < n_met; next++) {
    for (guint i = self->first_rules[queue[next]]; i < self->first_rules[queue[next] + 1]; i++) {
      const BwRule *rule = bw_grammar_get_rule(self, i);
      const guint sides[] = {rule->left, rule->right};

      unite(&letters, rule->letter);
      for (guint side = 0; side < 2 && sides[side] != BW_NONE; side++) {
        if (!reached[sides[side]])
          queue[n_met++] = sides[side];
        reached[sides[side]] = TRUE;
      }
    }
  }
  return letters;
}

static Shape *
find_shapes(const BwGrammar *self)
{
  const gsize count = self->n_nonterminals;
  g_autofree guint8 *reaches = g_new0(guint8, count * count);
  Shape *shapes = g_new0(Shape, count);

  for (guint i = 0; i < count; i++) {
    guint first = 0;

    shapes[i].letters = explore(self, i, &reaches[i * count]);
    while (!reaches[i * count + first] || !reaches[first * count + i])
      first++;
    shapes[i].component = first;
    shapes[i].on_left = shapes[i].on_right = BW_NO_SYMBOL;
  }
  for (guint i = 0; i < self->rules->len; i++) {
    const BwRule *rule = bw_grammar_get_rule(self, i);
    const guint component = shapes[rule->head].component;

    if (rule->left != BW_NONE && shapes[rule->right].component == component)
      unite(&shapes[component].on_left, shapes[rule->left].letters);
    if (rule->left != BW_NONE && shapes[rule->left].component == component)
      unite(&shapes[component].on_right, shapes[rule->right].letters);
  }
  return shapes;
}

gboolean
bw_grammar_has_bounded_blocks(const BwGrammar *self)
{
  g_autofree Shape *shapes = find_shapes(self);

  for (guint i = 0; i < self->n_nonterminals; i++) {
    if (shapes[i].on_left == SEVERAL || shapes[i].on_right == SEVERAL)
      return FALSE;
  }
  return TRUE;
}

static void
add_gap(GArray *gaps, BwState from, guint nonterminal, BwState to)
{
  const Gap gap = {from, nonterminal, to};

  g_array_append_val(gaps, gap);
}

/* Puts a copy of a component into @gap, with a state for each member: before the member's words if
 * the recursion is on the right, and else after them. */
static void
fill(const BwGrammar *self, Shape *shapes, Gap gap, BwAutomatonBuilder *builder, GArray *gaps)
{
  const guint component = shapes[gap.nonterminal].component;
  const gboolean is_after = shapes[component].on_right != BW_NO_SYMBOL;

  for (guint i = component; i < self->n_nonterminals; i++) {
    if (shapes[i].component == component)
      shapes[i].state = bw_automaton_builder_add_state(builder, FALSE);
  }
  bw_automaton_builder_add_arc(builder, is_after ? shapes[gap.nonterminal].state : gap.from,
                               BW_LAMBDA, is_after ? gap.to : shapes[gap.nonterminal].state);

  for (guint i = self->first_rules[component]; i < self->rules->len; i++) {
    const BwRule *rule = bw_grammar_get_rule(self, i);
    const BwState from = is_after ? gap.from : shapes[rule->head].state;
    const BwState to = is_after ? shapes[rule->head].state : gap.to;

    if (shapes[rule->head].component != component)
      continue;
    if (rule->left == BW_NONE) {
      bw_automaton_builder_add_arc(builder, from, rule->letter, to);
    } else if (shapes[rule->left].component == component) {
      add_gap(gaps, shapes[rule->left].state, rule->right, to);
    } else if (shapes[rule->right].component == component) {
      add_gap(gaps, from, rule->left, shapes[rule->right].state);
    } else {
      const BwState between = bw_automaton_builder_add_state(builder, FALSE);

      add_gap(gaps, from, rule->left, between);
      add_gap(gaps, between, rule->right, to);
    }
  }
}

/**
 * bw_grammar_to_nfa:
 *
 * Returns: (transfer full) (nullable): an automaton for the same language, unless a component grows
 *   on both sides or the budget does not allow it
 */
BwAutomaton *
bw_grammar_to_nfa(const BwGrammar *self, BwBudget *budget)
{
  g_autofree Shape *shapes = find_shapes(self);
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(self->alphabet);
  g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(Gap));
  const BwState start = bw_automaton_builder_add_state(builder, self->has_empty_word);

  for (guint i = 0; i < self->n_nonterminals; i++) {
    if (shapes[i].on_left != BW_NO_SYMBOL && shapes[i].on_right != BW_NO_SYMBOL)
      return NULL;
  }
  add_gap(gaps, start, 0, bw_automaton_builder_add_state(builder, TRUE));
  for (guint next = 0; next < gaps->len; next++) {
    const guint n_before = gaps->len;

    fill(self, shapes, g_array_index(gaps, Gap, next), builder, gaps);
    if (!bw_budget_spend(budget, 256 * (guint64)(gaps->len - n_before) + self->rules->len))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}
