/* A grammar's words, by length: those of a nonterminal are joined from shorter ones found before.
 * While the start is at length n, a nonterminal with margin m is only at n − m. Each of its words
 * is then part of a different word of the list, so none has more words than the list does. */
#include "core/target/bw-grammar.h"

/* The words of one nonterminal and length, in order. */
typedef struct {
  guint64 length;
  BwWords *words;
} Shelf;

typedef struct {
  const BwGrammar *grammar;
  BwLister *lister;
  GArray **shelves; /* of each nonterminal, by length; none is empty */
  GArray *blocks;
} Store;

static void
clear_shelf(gpointer shelf)
{
  bw_words_unref(((Shelf *)shelf)->words);
}

static int
compare_lengths(gconstpointer a, gconstpointer b)
{
  const guint64 first = ((const Shelf *)a)->length;
  const guint64 second = ((const Shelf *)b)->length;

  return (first > second) - (first < second);
}

static const BwWords *
find_words(GArray *shelves, guint64 length)
{
  const Shelf wanted = {length, NULL};
  guint index = 0;

  if (!g_array_binary_search(shelves, &wanted, compare_lengths, &index))
    return NULL;
  return g_array_index(shelves, Shelf, index).words;
}

/* The joined words come in order, so only the first few can make it into the list. */
static void
join(Store *self, const BwWords *lefts, const BwWords *rights, BwWords *found)
{
  const guint n_rights = bw_words_get_count(rights);
  const guint64 count =
      MIN((guint64)bw_words_get_count(lefts) * n_rights, bw_lister_get_room(self->lister));

  for (guint i = 0; i < count; i++) {
    const BwWord left = bw_words_get(lefts, i / n_rights);
    const BwWord right = bw_words_get(rights, i % n_rights);

    if (!bw_budget_spend(&self->lister->budget, 24 + left.n_blocks + right.n_blocks))
      return;
    g_array_set_size(self->blocks, 0);
    g_array_append_vals(self->blocks, left.blocks, (guint)left.n_blocks);
    bw_blocks_append(self->blocks, right.blocks[0].symbol, right.blocks[0].length);
    g_array_append_vals(self->blocks, right.blocks + 1, (guint)right.n_blocks - 1);
    bw_words_add(found, bw_word_of_blocks(self->blocks));
  }
}

static void
apply(Store *self, const BwRule *rule, guint64 length, BwWords *found)
{
  if (rule->left == BW_NONE) {
    if (length == 1)
      bw_words_add(found, (BwWord){&(BwBlock){rule->letter, 1}, 1});
    return;
  }

  /* Go through the side with fewer lengths, which is often a single letter. */
  const gboolean by_left = self->shelves[rule->left]->len <= self->shelves[rule->right]->len;
  const GArray *fewer = self->shelves[by_left ? rule->left : rule->right];
  GArray *more = self->shelves[by_left ? rule->right : rule->left];

  for (guint i = 0; i < fewer->len && bw_budget_spend(&self->lister->budget, 12); i++) {
    const Shelf *shelf = &g_array_index(fewer, Shelf, i);

    if (shelf->length >= length)
      break;

    const BwWords *others = find_words(more, length - shelf->length);

    if (others != NULL)
      join(self, by_left ? shelf->words : others, by_left ? others : shelf->words, found);
  }
}

static void
fill_shelf(Store *self, guint nonterminal, guint64 length)
{
  const guint first = self->grammar->first_rules[nonterminal];
  const guint end = self->grammar->first_rules[nonterminal + 1];
  g_autoptr(BwWords) found = bw_words_new();

  bw_budget_spend(&self->lister->budget, 32 + end - first);
  for (guint i = first; i < end; i++)
    apply(self, bw_grammar_get_rule(self->grammar, i), length, found);
  if (bw_words_get_count(found) > 0 && !bw_budget_is_spent(&self->lister->budget)) {
    const Shelf shelf = {length, bw_lister_sort(self->lister, found)};

    g_array_append_val(self->shelves[nonterminal], shelf);
  }
}

static int
compare_margins(gconstpointer a, gconstpointer b, gpointer margins)
{
  const guint64 first = ((const guint64 *)margins)[*(const guint *)a];
  const guint64 second = ((const guint64 *)margins)[*(const guint *)b];

  return (first < second) - (first > second);
}

/* The nonterminals that have rules, those at shorter lengths first. */
static GArray *
put_in_order(const BwGrammar *self)
{
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < self->n_nonterminals; i++) {
    if (self->first_rules[i] < self->first_rules[i + 1])
      g_array_append_val(order, i);
  }
  g_array_sort_with_data(order, compare_margins, self->margins);
  return order;
}

static void
list_by_length(Store *self)
{
  const BwGrammar *grammar = self->grammar;
  g_autoptr(GArray) order = put_in_order(grammar);
  guint64 longest = grammar->shortest;

  for (guint64 length = grammar->shortest; bw_lister_reach(self->lister, length); length++) {
    for (guint i = 0; i < order->len; i++) {
      const guint nonterminal = g_array_index(order, guint, i);

      fill_shelf(self, nonterminal, length - grammar->margins[nonterminal]);
    }

    const BwWords *words = find_words(self->shelves[0], length);

    if (bw_budget_is_spent(&self->lister->budget) ||
        (words != NULL && !bw_lister_add(self->lister, words)))
      return;
    if (words != NULL)
      longest = length;

    /* A longer word would have a part up to twice the longest, which fits the widest margin. */
    if (length >= 2 * longest + grammar->margins[g_array_index(order, guint, 0)])
      length = G_MAXUINT64 - 1;
  }
}

void
bw_grammar_list(const BwGrammar *self, BwLister *lister)
{
  g_autoptr(GPtrArray) shelves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  g_autoptr(BwWords) empty = bw_words_new();

  for (guint i = 0; i < self->n_nonterminals; i++) {
    g_ptr_array_add(shelves, g_array_new(FALSE, FALSE, sizeof(Shelf)));
    g_array_set_clear_func(shelves->pdata[i], clear_shelf);
  }
  if (self->has_empty_word)
    bw_words_add(empty, (BwWord){NULL, 0});
  if (bw_lister_add(lister, empty))
    list_by_length(&(Store){self, lister, (GArray **)shelves->pdata, blocks});
}
