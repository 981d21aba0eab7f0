/* Step 3 of Fernau's Algorithm 3 (§6.2), without spelling the words that wildcards stand for.
 *
 * What remains of the samples that match at one fork is gathered in a small tree, the scion, and
 * that is grafted on the fork once for each letter. The scion's first level is the wildcard block,
 * filed under the letter that follows it, since it cannot stand for that one. */
#include "core/learn/bw-wildcards.h"

#include "core/learn/bw-matches.h"

#define NO_SAMPLE G_MAXUINT
#define LEFT_OUT BW_NO_STATE
#define TWIGS_AHEAD 12

/* The blocks of one length that reach a node of a scion. */
typedef struct {
  guint32 node; /* counted from the scion's root */
  guint32 parent;
  BwBlock block;
  guint32 count;
  gboolean is_final;
} Twig;

typedef struct {
  const BwGrowth *growth;
  const BwStartTree *tree; /* of the samples alone */
  guint32 *nodes;          /* of each state, in the growing tree */
  guint32 *depths;
  guint *first_samples; /* that ends in each state */
  guint *next_samples;  /* that ends where each sample does */
  BwTreeBuilder *scions;
  GArray *twigs; /* of the present scion */
} Nursery;

static void
index_tree(Nursery *self, const BwState *states_of_nodes)
{
  for (BwState state = 0; state < self->tree->n_states; state++) {
    self->nodes[states_of_nodes[state]] = state;
    self->depths[state] = state == BW_ROOT ? 0 : self->depths[self->tree->nodes[state].parent] + 1;
    self->first_samples[state] = NO_SAMPLE;
  }
  for (guint sample = 0; sample < self->growth->n_samples; sample++) {
    const BwState end = states_of_nodes[self->growth->last_nodes[sample]];

    self->next_samples[sample] = self->first_samples[end];
    self->first_samples[end] = sample;
  }
}

/* Adds a sample, from its block at @wildcard on, to the scion at @root. */
static gboolean
add_remainder(const Nursery *self, guint32 root, guint sample, gsize wildcard, GError **error)
{
  const BwGrowth *growth = self->growth;
  const BwWord word = bw_words_get(growth->samples, sample);
  guint32 node = root;

  if (!bw_budget_spend_on_learning(growth->budget, word.n_blocks - wildcard, error))
    return FALSE;
  if (growth->record != NULL)
    growth->record->is_wildcard[bw_words_get_first_block(growth->samples, sample) + wildcard] =
        TRUE;
  for (gsize i = wildcard; i < word.n_blocks; i++) {
    Twig twig = {0, node - root, word.blocks[i], 1, i + 1 == word.n_blocks};

    if (i == wildcard)
      twig.block.symbol = twig.is_final ? BW_NO_SYMBOL : word.blocks[i + 1].symbol;
    node = bw_tree_builder_extend(self->scions, node, twig.block, FALSE);
    twig.node = node - root;
    g_array_append_val(self->twigs, twig);
  }
  return TRUE;
}

static int
compare_twigs(gconstpointer a, gconstpointer b)
{
  const Twig *first = a;
  const Twig *second = b;

  if (first->node != second->node)
    return first->node < second->node ? -1 : 1;
  return (first->block.length > second->block.length) -
         (first->block.length < second->block.length);
}

/* Leaves one twig for each node and length, parents before their children. */
static void
bundle(GArray *array)
{
  Twig *twigs = &g_array_index(array, Twig, 0);
  guint last = 0;

  g_array_sort(array, compare_twigs);
  for (guint i = 1; i < array->len; i++) {
    if (compare_twigs(&twigs[last], &twigs[i]) != 0) {
      twigs[++last] = twigs[i];
    } else {
      twigs[last].count++;
      twigs[last].is_final |= twigs[i].is_final;
    }
  }
  g_array_set_size(array, last + 1);
}

/* @places has the fork's node first, and gets the place of each other node of the scion. */
static void
graft(const Nursery *self, BwSymbol letter, guint32 *places)
{
  const BwGrowth *growth = self->growth;

  for (guint i = 0; i < self->twigs->len; i++) {
    const Twig *twig = &g_array_index(self->twigs, Twig, i);
    const gboolean is_wildcard = twig->parent == 0;
    const BwBlock block = {is_wildcard ? letter : twig->block.symbol, twig->block.length};

    const Twig *later =
        &g_array_index(self->twigs, Twig, MIN(i + TWIGS_AHEAD, self->twigs->len - 1));

    if (later->parent < twig->node && places[later->parent] != LEFT_OUT)
      bw_tree_builder_expect(growth->builder, places[later->parent], later->block);
    if (places[twig->parent] == LEFT_OUT || (is_wildcard && twig->block.symbol == letter)) {
      places[twig->node] = LEFT_OUT;
      continue;
    }
    places[twig->node] =
        bw_tree_builder_extend(growth->builder, places[twig->parent], block, twig->is_final);
    if (growth->record != NULL)
      g_array_append_vals(growth->record->added,
                          &(BwAddedBlocks){places[twig->node], block.length, twig->count}, 1);
  }
}

/* @matches are all those of one fork. */
static gboolean
grow_fork(const Nursery *self, const BwMatch *matches, guint n_matches, GError **error)
{
  const BwState fork = matches[0].fork;
  const GArray *letters = self->tree->letters;
  const guint32 root = bw_tree_builder_extend(self->scions, BW_ROOT, (BwBlock){fork, 1}, FALSE);

  g_array_set_size(self->twigs, 0);
  for (guint i = 0; i < n_matches; i++) {
    for (guint sample = self->first_samples[matches[i].end]; sample != NO_SAMPLE;
         sample = self->next_samples[sample]) {
      if (!add_remainder(self, root, sample, self->depths[fork], error))
        return FALSE;
    }
  }
  bundle(self->twigs);
  if (!bw_budget_spend_on_learning(self->growth->budget, (guint64)self->twigs->len * letters->len,
                                   error))
    return FALSE;

  g_autofree guint32 *places = g_new0(guint32, self->twigs->len + 1);

  places[0] = self->nodes[fork];
  for (guint i = 0; i < letters->len; i++) {
    if (g_array_index(letters, BwSymbol, i) != self->tree->nodes[fork].symbol)
      graft(self, g_array_index(letters, BwSymbol, i), places);
  }
  return TRUE;
}

/* Adds every word that a sample with one wildcard stands for. */
gboolean
bw_add_wildcard_words(const BwGrowth *growth, GError **error)
{
  g_autofree BwState *states_of_nodes = NULL;
  g_autoptr(BwStartTree) tree = bw_tree_builder_snapshot(growth->builder, &states_of_nodes);
  g_autoptr(GArray) matches = bw_find_matches(tree, growth->budget, error);

  if (matches == NULL)
    return FALSE;

  g_autofree guint32 *nodes = g_new0(guint32, tree->n_states);
  g_autofree guint32 *depths = g_new0(guint32, tree->n_states);
  g_autofree guint *first_samples = g_new0(guint, tree->n_states);
  g_autofree guint *next_samples = g_new0(guint, growth->n_samples + 1);
  g_autoptr(BwTreeBuilder) scions = bw_tree_builder_new(tree->alphabet);
  g_autoptr(GArray) twigs = g_array_new(FALSE, FALSE, sizeof(Twig));
  Nursery nursery = {growth, tree, nodes, depths, first_samples, next_samples, scions, twigs};

  index_tree(&nursery, states_of_nodes);
  for (guint first = 0, end = 0; first < matches->len; first = end) {
    const BwMatch *group = &g_array_index(matches, BwMatch, first);

    while (end < matches->len && g_array_index(matches, BwMatch, end).fork == group->fork)
      end++;
    if (!grow_fork(&nursery, group, end - first, error))
      return FALSE;
  }
  return TRUE;
}
