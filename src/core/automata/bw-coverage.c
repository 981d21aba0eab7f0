/* A sample takes the nodes that read its characters, and all that are above them. Where it takes a
 * sequence but reads nothing in a choice of that, it takes the choice's empty word. */
#include "core/automata/bw-coverage.h"

#include "core/automata/bw-tracer.h"
#include "core/bw-interrupt.h"
#include "core/bw-line.h"

/* A branch is rare if another way is taken this many times as often. */
#define RARITY 20

typedef struct {
  BwBranch branch;
  guint parent;
  guint empty_word; /* of a choice: that child, or 0 */
  guint commonest;  /* the samples of the child that has most */
  guint last_line;  /* of the samples that took it, counted from 1 */
} Tally;

/* Returns FALSE if @line has been counted. */
static gboolean
count(Tally *tally, guint line)
{
  if (tally->last_line == line)
    return FALSE;
  tally->last_line = line;
  if (tally->branch.n_samples++ == 0)
    tally->branch.example = line - 1;
  return TRUE;
}

static void
count_empty_word(const BwNode *nodes, Tally *tallies, guint choice, guint line)
{
  if (tallies[choice].empty_word != 0 && nodes[choice].repeat.min > 0 &&
      count(&tallies[choice], line))
    count(&tallies[tallies[choice].empty_word], line);
}

/* @taken has the readers of a sample, and is used up. */
static void
count_sample(const BwNode *nodes, Tally *tallies, GArray *taken, guint line)
{
  const guint n_readers = taken->len;

  for (guint i = 0; i < n_readers; i++) {
    for (guint node = g_array_index(taken, guint, i); count(&tallies[node], line);
         node = tallies[node].parent) {
      if (nodes[node].kind == BW_NODE_SEQUENCE)
        g_array_append_val(taken, node);
    }
  }
  count_empty_word(nodes, tallies, 0, line);
  for (guint i = n_readers; i < taken->len; i++) {
    const BwNode *sequence = nodes + g_array_index(taken, guint, i);

    for (const BwNode *child = sequence + 1; child < bw_node_skip(sequence);
         child = bw_node_skip(child))
      count_empty_word(nodes, tallies, (guint)(child - nodes), line);
  }
}

static Tally *
new_tallies(const BwNode *nodes, guint n_nodes)
{
  Tally *tallies = g_new0(Tally, n_nodes);

  for (guint i = 0; i < n_nodes; i++) {
    tallies[i].branch.node = i;
    for (const BwNode *child = nodes + i + 1; child < bw_node_skip(nodes + i);
         child = bw_node_skip(child)) {
      tallies[child - nodes].parent = i;
      if (nodes[i].kind == BW_NODE_CHOICE && child->kind == BW_NODE_EMPTY_WORD)
        tallies[i].empty_word = (guint)(child - nodes);
    }
  }
  return tallies;
}

static GArray *
list_branches(const BwNode *nodes, Tally *tallies, guint n_nodes, guint n_samples)
{
  GArray *branches = g_array_new(FALSE, FALSE, sizeof(BwBranch));

  for (guint i = 1; i < n_nodes; i++) {
    Tally *parent = &tallies[tallies[i].parent];

    parent->commonest = MAX(parent->commonest, tallies[i].branch.n_samples);
  }
  for (guint i = 0; i < n_nodes; i++) {
    const Tally *parent = &tallies[tallies[i].parent];
    const gboolean is_alternative = i > 0 && nodes[tallies[i].parent].kind == BW_NODE_CHOICE;
    BwBranch branch = tallies[i].branch;
    const guint n_skipping = (i > 0 ? parent->branch.n_samples : n_samples) - branch.n_samples;

    branch.is_rare = branch.n_samples > 0 &&
                     branch.n_samples <= (is_alternative ? parent->commonest : n_skipping) / RARITY;
    if (is_alternative || nodes[i].repeat.min == 0)
      g_array_append_val(branches, branch);
  }
  return branches;
}

/**
 * bw_measure_coverage:
 * @expression: over characters and classes
 * @samples: lines of UTF-8 that each end in a line feed; those that do not match take no branch
 *
 * Returns: (transfer full) (nullable) (element-type BwBranch): the branches from left to right
 */
GArray *
bw_measure_coverage(const BwExpression *expression, const GString *samples, GError **error)
{
  g_autoptr(BwTracer) tracer = bw_tracer_new(expression, error);

  if (tracer == NULL)
    return NULL;

  const BwNode *nodes = bw_expression_get_root(expression);
  g_autofree Tally *tallies = new_tallies(nodes, expression->nodes->len);
  g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(guint));
  guint n_lines = 0;

  for (BwLine line = {0}; bw_next_line(samples, &line);) {
    n_lines++;
    if (bw_tracer_trace(tracer, line.text, line.length, readers))
      count_sample(nodes, tallies, readers, n_lines);
    if (bw_is_interrupted(error))
      return NULL;
  }
  return list_branches(nodes, tallies, expression->nodes->len, n_lines);
}
