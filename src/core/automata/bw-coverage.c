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
  GArray *lines;    /* the numbers of those samples, if they are wanted */
} Tally;

/* Returns FALSE if @line has been counted. */
static gboolean
count(Tally *tally, guint line)
{
  if (tally->last_line == line)
    return FALSE;
  tally->last_line = line;
  if (tally->lines != NULL)
    g_array_append_val(tally->lines, line);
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

static gboolean
is_alternative(const BwNode *nodes, const Tally *tallies, guint node)
{
  return node > 0 && nodes[tallies[node].parent].kind == BW_NODE_CHOICE;
}

static gboolean
is_branch(const BwNode *nodes, const Tally *tallies, guint node)
{
  return is_alternative(nodes, tallies, node) || nodes[node].repeat.min == 0;
}

static GArray *
list_branches(const BwNode *nodes, Tally *tallies, guint n_nodes, guint n_samples)
{
  GArray *branches = g_array_new(FALSE, FALSE, sizeof(BwBranch));

  for (guint i = 1; i < n_nodes; i++) {
    Tally *parent = &tallies[tallies[i].parent];

    parent->commonest = MAX(parent->commonest, tallies[i].branch.n_samples);
    tallies[i].branch.depth = parent->branch.depth + is_branch(nodes, tallies, tallies[i].parent);
  }
  for (guint i = 0; i < n_nodes; i++) {
    const Tally *parent = &tallies[tallies[i].parent];
    BwBranch branch = tallies[i].branch;
    const guint n_skipping = (i > 0 ? parent->branch.n_samples : n_samples) - branch.n_samples;

    branch.is_rare =
        branch.n_samples > 0 &&
        branch.n_samples <=
            (is_alternative(nodes, tallies, i) ? parent->commonest : n_skipping) / RARITY;
    if (is_branch(nodes, tallies, i))
      g_array_append_val(branches, branch);
  }
  return branches;
}

static void
note_lines_of_branches(const BwNode *nodes, Tally *tallies, guint n_nodes)
{
  for (guint i = 0; i < n_nodes; i++) {
    if (is_branch(nodes, tallies, i))
      tallies[i].lines = g_array_new(FALSE, FALSE, sizeof(guint));
  }
}

static void
copy_rare_samples(const Tally *tallies, const GArray *branches, const GString *samples,
                  guint n_lines, GString *out)
{
  g_autofree guint8 *is_rare = g_new0(guint8, n_lines + 1);
  g_autoptr(GHashTable) copied = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint number = 0;

  for (guint i = 0; i < branches->len; i++) {
    const BwBranch branch = g_array_index(branches, BwBranch, i);
    const GArray *lines = branch.is_rare ? tallies[branch.node].lines : NULL;

    for (guint k = 0; lines != NULL && k < lines->len; k++)
      is_rare[g_array_index(lines, guint, k)] = TRUE;
  }
  for (BwLine line = {0}; bw_next_line(samples, &line);) {
    if (is_rare[++number] && line.length > 0 &&
        g_hash_table_add(copied, g_strndup(line.text, line.length)))
      g_string_append_len(out, line.text, (gssize)line.length + 1);
  }
}

static void
free_tallies(Tally *tallies, guint n_nodes)
{
  for (guint i = 0; i < n_nodes; i++)
    g_clear_pointer(&tallies[i].lines, g_array_unref);
  g_free(tallies);
}

/**
 * bw_measure_coverage:
 * @expression: over characters and classes
 * @samples: lines of UTF-8 that each end in a line feed; those that do not match take no branch
 * @rare_samples: (nullable): gains a line for each distinct sample that takes a rare branch, unless
 *   it is empty
 *
 * Returns: (transfer full) (nullable) (element-type BwBranch): the branches from left to right
 */
GArray *
bw_measure_coverage(const BwExpression *expression, const GString *samples, GString *rare_samples,
                    GError **error)
{
  g_autoptr(BwTracer) tracer = bw_tracer_new(expression, error);

  if (tracer == NULL)
    return NULL;

  const BwNode *nodes = bw_expression_get_root(expression);
  const guint n_nodes = expression->nodes->len;
  Tally *tallies = new_tallies(nodes, n_nodes);
  g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(guint));
  guint n_lines = 0;

  if (rare_samples != NULL)
    note_lines_of_branches(nodes, tallies, n_nodes);
  for (BwLine line = {0}; bw_next_line(samples, &line);) {
    n_lines++;
    if (bw_tracer_trace(tracer, line.text, line.length, readers))
      count_sample(nodes, tallies, readers, n_lines);
    if (bw_is_interrupted(error)) {
      free_tallies(tallies, n_nodes);
      return NULL;
    }
  }

  GArray *branches = list_branches(nodes, tallies, n_nodes, n_lines);

  if (rare_samples != NULL)
    copy_rare_samples(tallies, branches, samples, n_lines, rare_samples);
  free_tallies(tallies, n_nodes);
  return branches;
}
