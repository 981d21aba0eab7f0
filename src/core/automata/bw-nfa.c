/* Thompson's construction, from the top down. A task is to join two states by the words of a node.
 * It adds no arc into the first state and none out of the second, so alternatives can share both,
 * and few λ arcs are needed. */
#include "core/automata/bw-operations.h"

#include "core/automata/bw-automaton-private.h"

typedef struct {
  const BwNode *node;
  BwRepeat repeat; /* what is left of the node's */
  BwState from;
  BwState to;
} Task;

typedef struct {
  BwAutomatonBuilder *builder;
  GArray *tasks;
} Construction;

static void
plan(Construction *self, const BwNode *node, BwRepeat repeat, BwState from, BwState to)
{
  const Task task = {node, repeat, from, to};

  g_array_append_val(self->tasks, task);
}

static BwState
add_state(Construction *self)
{
  return bw_automaton_builder_add_state(self->builder, FALSE);
}

static void
add_lambda(Construction *self, BwState from, BwState to)
{
  bw_automaton_builder_add_arc(self->builder, from, BW_LAMBDA, to);
}

static void
join_once(Construction *self, Task task)
{
  const BwNode *end = bw_node_skip(task.node);

  if (task.node->kind == BW_NODE_SYMBOL)
    bw_automaton_builder_add_arc(self->builder, task.from, task.node->symbol, task.to);
  else if (task.node->kind == BW_NODE_EMPTY_WORD)
    add_lambda(self, task.from, task.to);
  for (const BwNode *child = task.node + 1; child < end; child = bw_node_skip(child)) {
    if (task.node->kind == BW_NODE_SEQUENCE && bw_node_skip(child) < end) {
      const BwState between = add_state(self);

      plan(self, child, child->repeat, task.from, between);
      task.from = between;
    } else {
      plan(self, child, child->repeat, task.from, task.to);
    }
  }
}

/* Any positive multiple of the task's step. */
static void
join_by_loop(Construction *self, Task task)
{
  const BwState before = add_state(self);
  const BwState after = add_state(self);

  add_lambda(self, task.from, before);
  plan(self, task.node, (BwRepeat){task.repeat.step, task.repeat.step, 1}, before, after);
  add_lambda(self, after, before);
  add_lambda(self, after, task.to);
}

/* Splits off the first copy. */
static void
join_repeatedly(Construction *self, Task task)
{
  const BwRepeat repeat = task.repeat;
  const gboolean is_unbounded = repeat.max == BW_UNBOUNDED;

  if (repeat.min == 0)
    add_lambda(self, task.from, task.to);
  if (is_unbounded && (repeat.min == 0 || repeat.min == repeat.step)) {
    join_by_loop(self, task);
  } else if (repeat.max == 1) {
    join_once(self, task);
  } else if (repeat.max > 1) {
    const BwRepeat rest = {MAX(repeat.min, 1) - 1, is_unbounded ? BW_UNBOUNDED : repeat.max - 1,
                           repeat.step};
    const BwState between = add_state(self);

    plan(self, task.node, rest, between, task.to);
    plan(self, task.node, BW_ONCE, task.from, between);
  }
}

/**
 * bw_nfa_of_expression:
 *
 * Returns: (transfer full) (nullable): an automaton with λ arcs for the words of @expression
 */
BwAutomaton *
bw_nfa_of_expression(const BwExpression *expression, GError **error)
{
  g_autoptr(BwAutomatonBuilder) builder = bw_automaton_builder_new(expression->alphabet);
  g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  Construction self = {builder, tasks};
  const BwNode *root = bw_expression_get_root(expression);
  const BwState start = add_state(&self);
  guint64 steps = 0;

  plan(&self, root, root->repeat, start, bw_automaton_builder_add_state(builder, TRUE));
  while (tasks->len > 0) {
    const Task task = g_array_index(tasks, Task, tasks->len - 1);

    g_array_set_size(tasks, tasks->len - 1);
    join_repeatedly(&self, task);
    if (!bw_automaton_builder_check(builder, error) || !bw_spend_steps(&steps, 1, error))
      return NULL;
  }
  return bw_automaton_builder_finish(builder);
}

/**
 * bw_minimal_dfa_of_expression:
 *
 * Returns: (transfer full) (nullable): as bw_minimize() makes it
 */
BwAutomaton *
bw_minimal_dfa_of_expression(const BwExpression *expression, GError **error)
{
  g_autoptr(BwAutomaton) nfa = bw_nfa_of_expression(expression, error);
  g_autoptr(BwAutomaton) dfa = nfa != NULL ? bw_determinize(nfa, error) : NULL;

  return dfa != NULL ? bw_minimize(dfa, NULL, error) : NULL;
}
