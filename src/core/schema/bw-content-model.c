/* A content model is a learner's CSLE, written with ?, * and + alone, or else a chain. */
#include "core/schema/bw-content-private.h"

#include "core/bw-interrupt.h"
#include "core/guess/bw-phrase.h"
#include "core/learn/bw-csle.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Validators refuse deeper models, and take long over larger ones. */
#define DEEPEST_MODEL 100U
#define LARGEST_MODEL 2000U
#define LONGEST_SPELLED_BLOCK 100U

#define DOUBT_OF_SEQUENCE 4.0
#define COST_OF_STATE 0.1

static void
add_copies(GArray *phrase, const BwNode *atom, guint32 count)
{
  for (; count > 0; count--)
    bw_phrase_append_symbol(phrase, atom->symbol, BW_ONCE, atom->origin);
}

/* a³(a²)* is a,a,a,(a,a)*. A block too long to spell is any number. */
static void
spell_atom(GArray *phrase, const BwNode *atom)
{
  const BwRepeat repeat = MAX(atom->repeat.min, atom->repeat.step) <= LONGEST_SPELLED_BLOCK
                              ? atom->repeat
                              : (BwRepeat){1, BW_UNBOUNDED, 1};
  const gboolean loops = repeat.max == BW_UNBOUNDED;
  const gboolean has_plus = loops && repeat.min >= repeat.step;
  g_autoptr(GArray) loop = bw_phrase_new();

  add_copies(phrase, atom, repeat.min - (has_plus ? repeat.step : 0));
  if (!loops)
    return;
  add_copies(loop, atom, repeat.step);
  bw_phrase_repeat(loop, (BwRepeat){has_plus, BW_UNBOUNDED, 1}, atom->origin);
  g_array_append_vals(phrase, loop->data, loop->len);
}

static void
join_children(GArray *phrase, const BwNode *group, GPtrArray *stack)
{
  gboolean is_optional = FALSE;
  guint n_alternatives = 0;

  for (const BwNode *child = group + 1; child < bw_node_skip(group); child = bw_node_skip(child)) {
    g_autoptr(GArray) part = g_ptr_array_steal_index(stack, stack->len - 1);

    is_optional |= part->len == 0;
    if (group->kind == BW_NODE_CHOICE && part->len > 0) {
      bw_phrase_repeat(part, BW_ONCE, child->origin);
      n_alternatives++;
    }
    g_array_append_vals(phrase, part->data, part->len);
  }
  if (n_alternatives > 1)
    bw_phrase_close_choice(phrase, group->origin);
  if (is_optional)
    bw_phrase_repeat(phrase, (BwRepeat){0, 1, 1}, group->origin);
}

static guint
measure_depth(const GArray *phrase)
{
  guint deepest = 0;

  for (guint i = 0; i < phrase->len; i++) {
    guint depth = 0;

    for (const BwNode *outer = (const BwNode *)phrase->data;
         outer < &g_array_index(phrase, BwNode, i); outer++)
      depth += bw_node_skip(outer) > &g_array_index(phrase, BwNode, i);
    deepest = MAX(deepest, depth);
  }
  return deepest;
}

/* NULL if it is too large. Going backwards meets each node after its children. */
static BwExpression *
spell_csle(BwHypothesis hypothesis)
{
  g_autoptr(BwExpression) csle = bw_csle_new(hypothesis);
  g_autoptr(GPtrArray) stack = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  GArray *phrase = NULL;

  for (guint i = csle->nodes->len; i-- > 0;) {
    const BwNode *node = &g_array_index(csle->nodes, BwNode, i);

    phrase = bw_phrase_new();
    if (node->kind == BW_NODE_SYMBOL)
      spell_atom(phrase, node);
    else if (bw_node_is_group(node))
      join_children(phrase, node, stack);
    g_ptr_array_add(stack, phrase);
    if (phrase->len > LARGEST_MODEL)
      return NULL;
  }
  if (phrase == NULL || measure_depth(phrase) > DEEPEST_MODEL)
    return NULL;
  bw_phrase_repeat(phrase, BW_ONCE, BW_ROOT);
  g_array_append_vals(g_array_set_size(csle->nodes, 0), phrase->data, phrase->len);
  return g_steal_pointer(&csle);
}

/* For each state. */
static guint *
count_ways_on(const BwStartTree *tree)
{
  guint *ways = g_new0(guint, tree->n_states);

  for (BwState state = 0; state < tree->n_states; state++) {
    ways[state] = tree->nodes[state].is_final;
    BW_FOR_EACH_CHILD (child, tree, state)
      ways[state]++;
  }
  return ways;
}

/* On the scale of a chain's. Each sequence is a claim of its own, to be doubted. */
static double
get_cost_of_sl(const BwContent *self, const BwStartTree *tree)
{
  g_autofree double *endings = g_new0(double, tree->n_states);
  g_autofree guint *ways = count_ways_on(tree);
  double bits = (double)self->n_childless * log2(ways[BW_ROOT]);
  double cost = COST_OF_STATE * tree->n_states;

  for (guint i = 0; i < self->in_order->len; i++) {
    const BwSequence *sequence = g_ptr_array_index(self->in_order, i);
    BwState state = BW_ROOT;
    double own = log2(ways[state]);

    for (const BwBlock *block = sequence->word.blocks;
         block < sequence->word.blocks + sequence->word.n_blocks; block++) {
      state = bw_start_tree_find_child(tree, state, block->symbol);
      own += log2(ways[state]) + (tree->nodes[state].period > 0 ? 1 + log2(block->length) : 0);
    }
    bits += own * (double)sequence->count;
    endings[state] += (double)sequence->count;
  }
  for (BwState state = 0; state < tree->n_states; state++)
    cost += endings[state] > 0 ? DOUBT_OF_SEQUENCE * bw_content_get_doubt(endings[state]) : 0;
  return cost + bits / (double)self->n_elements;
}

/**
 * bw_content_model_new: (skip)
 * @learner: sl, periodic, plus or auto
 *
 * Returns: (transfer full) (nullable): the model; a chain if a learner's would be too large
 */
BwContentModel *
bw_content_model_new(BwContent *content, BwLearner learner, GError **error)
{
  if (bw_is_interrupted(error))
    return NULL;

  const gboolean chooses = learner == BW_LEARNER_AUTO;
  const gboolean is_small = content->tree != NULL && content->n_elements > 0 &&
                            bw_tree_builder_get_n_states(content->tree) <= LARGEST_MODEL;
  g_autoptr(BwStartTree) tree = is_small ? bw_tree_builder_snapshot(content->tree, NULL) : NULL;
  double chain_cost = 0;
  g_autoptr(BwExpression) chain = bw_content_make_chain(content, &chain_cost);
  const double sl_cost = tree != NULL && content->has_all_sequences && chooses
                             ? get_cost_of_sl(content, tree)
                             : INFINITY;
  BwContentModel *self = g_new0(BwContentModel, 1);

  self->learner = chooses ? BW_LEARNER_SL : learner;
  if (tree != NULL && (!chooses || sl_cost < chain_cost))
    self->expression = spell_csle((BwHypothesis){tree, self->learner});
  if (self->expression != NULL && !chooses)
    self->reason = g_strdup(_("The learner’s expression."));
  else if (self->expression != NULL)
    self->reason = g_strdup_printf(_("The simple looping expression: few sequences recur. It costs "
                                     "%.1f bits an element, and a chain %.1f."),
                                   sl_cost, chain_cost);
  else if (sl_cost >= chain_cost && sl_cost < INFINITY)
    self->reason = g_strdup_printf(
        _("A chain. It costs %.1f bits an element, and the simple looping expression %.1f."),
        chain_cost, sl_cost);
  else
    self->reason =
        g_strdup(_("A chain: the sequences are too many or too long for a looping expression."));
  if (self->expression == NULL) {
    self->expression = g_steal_pointer(&chain);
    self->learner = BW_LEARNER_AUTO;
  }
  return self;
}

void
bw_content_model_free(BwContentModel *self)
{
  bw_expression_free(self->expression);
  g_free(self->reason);
  g_free(self);
}
