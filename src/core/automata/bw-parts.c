/* The ends of all ranges cut the code points into intervals, which start out as one part. Each
 * symbol in turn then splits every part into the intervals that it covers and the others. */
#include "core/automata/bw-parts.h"

struct BwParts {
  BwAlphabet *alphabet;
  GArray *starts;    /* of the intervals, in order, from 0 */
  BwSymbol *letters; /* by interval; BW_NO_SYMBOL where the expression has no character */
};

static int
compare_characters(gconstpointer a, gconstpointer b)
{
  return (int)*(const gunichar *)a - (int)*(const gunichar *)b;
}

static guint
find_interval(const BwParts *self, gunichar character)
{
  guint low = 0;

  for (guint high = self->starts->len; high - low > 1;) {
    const guint middle = (low + high) / 2;

    if (g_array_index(self->starts, gunichar, middle) <= character)
      low = middle;
    else
      high = middle;
  }
  return low;
}

/* Returns the intervals that @ranges cover. */
static GArray *
list_intervals(const BwParts *self, const GArray *ranges)
{
  GArray *intervals = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < ranges->len; i++) {
    const BwRange range = g_array_index(ranges, BwRange, i);
    const guint last = find_interval(self, range.last);

    for (guint interval = find_interval(self, range.first); interval <= last; interval++)
      g_array_append_val(intervals, interval);
  }
  return intervals;
}

/* Returns the characters of each different symbol. */
static GPtrArray *
list_sets(const BwExpression *expression)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < expression->nodes->len; i++) {
    const BwNode *node = &g_array_index(expression->nodes, BwNode, i);

    if (node->kind == BW_NODE_SYMBOL && g_hash_table_add(seen, GUINT_TO_POINTER(node->symbol)))
      g_ptr_array_add(sets, bw_alphabet_copy_characters(expression->alphabet, node->symbol));
  }
  return sets;
}

static GArray *
cut(const GPtrArray *sets)
{
  GArray *starts = g_array_new(FALSE, TRUE, sizeof(gunichar));
  guint n_kept = 1;

  g_array_set_size(starts, 1);
  for (guint i = 0; i < sets->len; i++) {
    const GArray *ranges = sets->pdata[i];

    for (guint j = 0; j < ranges->len; j++) {
      const BwRange range = g_array_index(ranges, BwRange, j);

      g_array_append_vals(starts, (gunichar[]){range.first, range.last + 1}, 2);
    }
  }
  g_array_sort(starts, compare_characters);
  for (guint i = 1; i < starts->len; i++) {
    if (g_array_index(starts, gunichar, i) != g_array_index(starts, gunichar, n_kept - 1))
      g_array_index(starts, gunichar, n_kept++) = g_array_index(starts, gunichar, i);
  }
  return g_array_set_size(starts, n_kept);
}

/* Numbers the part of each interval in @parts. Returns a bound on the numbers. */
static guint
refine(const BwParts *self, const GPtrArray *sets, guint *parts)
{
  g_autoptr(GArray) halves = g_array_new(FALSE, TRUE, sizeof(guint)); /* the last split off each */

  g_array_set_size(halves, 1);
  for (guint i = 0; i < sets->len; i++) {
    g_autoptr(GArray) intervals = list_intervals(self, sets->pdata[i]);
    const guint first_new = halves->len;

    for (guint j = 0; j < intervals->len; j++) {
      guint *part = &parts[g_array_index(intervals, guint, j)];

      if (g_array_index(halves, guint, *part) < first_new) {
        g_array_index(halves, guint, *part) = halves->len;
        g_array_set_size(halves, halves->len + 1);
      }
      *part = g_array_index(halves, guint, *part);
    }
  }
  return halves->len;
}

/**
 * bw_parts_new:
 * @expression: over characters and classes
 *
 * Returns: (transfer full): its parts
 */
BwParts *
bw_parts_new(const BwExpression *expression)
{
  BwParts *self = g_new0(BwParts, 1);
  g_autoptr(GPtrArray) sets = list_sets(expression);

  self->alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  self->starts = cut(sets);
  self->letters = g_new0(BwSymbol, self->starts->len);

  const gunichar *starts = &g_array_index(self->starts, gunichar, 0);
  g_autofree guint *parts = g_new0(guint, self->starts->len);
  const guint n_parts = refine(self, sets, parts);
  g_autofree GArray **members = g_new0(GArray *, n_parts);
  g_autofree BwSymbol *letters = g_new0(BwSymbol, n_parts);

  for (guint i = 0; i + 1 < self->starts->len; i++) {
    if (parts[i] == 0)
      continue;
    if (members[parts[i]] == NULL)
      members[parts[i]] = bw_ranges_new();
    bw_ranges_add(members[parts[i]], starts[i], starts[i + 1] - 1);
  }
  for (guint part = 0; part < n_parts; part++) {
    g_autoptr(GArray) ranges = members[part];

    letters[part] =
        ranges != NULL ? bw_alphabet_intern_class(self->alphabet, ranges) : BW_NO_SYMBOL;
  }
  for (guint i = 0; i < self->starts->len; i++)
    self->letters[i] = letters[parts[i]];
  return self;
}

void
bw_parts_free(BwParts *self)
{
  bw_alphabet_unref(self->alphabet);
  g_array_unref(self->starts);
  g_free(self->letters);
  g_free(self);
}

/* The symbol of the part that has @character, or BW_NO_SYMBOL. */
BwSymbol
bw_parts_find(const BwParts *self, gunichar character)
{
  return self->letters[find_interval(self, character)];
}

static void
add_choice_of_parts(const BwParts *self, BwExpression *out, BwNode node, const GArray *ranges)
{
  g_autoptr(GArray) intervals = list_intervals(self, ranges);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  node.kind = BW_NODE_CHOICE;

  const guint choice = bw_expression_add(out, node);

  for (guint i = 0; i < intervals->len; i++) {
    const BwSymbol letter = self->letters[g_array_index(intervals, guint, i)];

    if (g_hash_table_add(seen, GUINT_TO_POINTER(letter)))
      bw_expression_add(out, (BwNode){BW_NODE_SYMBOL, node.origin, {letter}, BW_ONCE});
  }
  bw_expression_close(out, choice);
}

/**
 * bw_parts_rewrite:
 * @expression: the one that @self was made for
 *
 * Returns: (transfer full): the same words in the alphabet of the parts, for bw_nfa_of_expression()
 */
BwExpression *
bw_parts_rewrite(const BwParts *self, const BwExpression *expression)
{
  const BwNode *nodes = bw_expression_get_root(expression);
  const guint n_nodes = expression->nodes->len;
  BwExpression *out = bw_expression_new(self->alphabet, n_nodes);
  g_autofree guint *places = g_new0(guint, n_nodes + 1);

  for (guint i = 0; i < n_nodes; i++) {
    const GArray *ranges = nodes[i].kind == BW_NODE_SYMBOL
                               ? bw_alphabet_get_class(expression->alphabet, nodes[i].symbol)
                               : NULL;

    if (ranges != NULL)
      add_choice_of_parts(self, out, nodes[i], ranges);
    else
      bw_expression_add(out, nodes[i]);
    places[i + 1] = out->nodes->len;
  }
  for (guint i = 0; i < n_nodes; i++) {
    if (bw_node_is_group(&nodes[i]))
      g_array_index(out->nodes, BwNode, places[i]).size = places[i + nodes[i].size] - places[i];
  }
  return out;
}
