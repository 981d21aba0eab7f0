/* Patterns and grammars find their words one length at a time. The lister puts those of one length
 * in order, keeps the limits, and knows how far the list is complete. */
#include "core/target/bw-lister.h"

#include "core/bw-limits.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const BwWords *words;
  BwLister *lister;
} Sorting;

void
bw_listing_free(BwListing *self)
{
  bw_words_unref(self->words);
  g_free(self->shortfall);
  g_free(self);
}

BwLister
bw_lister_begin(const BwAlphabet *alphabet, guint wanted, gint64 steps)
{
  BwListing *listing = g_new0(BwListing, 1);

  listing->words = bw_words_new();
  return (BwLister){alphabet, MIN(wanted, G_MAXUINT - 1), {.steps = steps}, listing};
}

/* How many more words are worth finding: one more than fit, which shows that the list goes on. */
guint
bw_lister_get_room(const BwLister *self)
{
  return self->wanted - bw_words_get_count(self->listing->words) + 1;
}

static int
compare_words(gconstpointer first, gconstpointer second, gpointer data)
{
  const Sorting *sorting = data;
  const BwWord a = bw_words_get(sorting->words, *(const guint *)first);
  const BwWord b = bw_words_get(sorting->words, *(const guint *)second);
  gsize i = 0;

  while (i < a.n_blocks && memcmp(&a.blocks[i], &b.blocks[i], sizeof(BwBlock)) == 0)
    i++;
  bw_budget_spend(&sorting->lister->budget, 4 + i / 4);
  if (i == a.n_blocks)
    return 0;

  /* The words are equally long, so another block follows the shorter of two with one symbol. */
  const gboolean same = a.blocks[i].symbol == b.blocks[i].symbol;

  return bw_alphabet_compare(
      sorting->lister->alphabet,
      a.blocks[i + (same && a.blocks[i].length < b.blocks[i].length)].symbol,
      b.blocks[i + (same && b.blocks[i].length < a.blocks[i].length)].symbol);
}

/**
 * bw_lister_sort:
 * @words: all of one length
 *
 * Returns: (transfer full): the first of @words by code point, each once, as far as there is room
 */
BwWords *
bw_lister_sort(BwLister *self, const BwWords *words)
{
  const guint count = bw_words_get_count(words);
  g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);
  Sorting sorting = {words, self};
  BwWords *sorted = bw_words_new();

  for (guint i = 0; i < count; i++)
    g_array_append_val(order, i);
  g_array_sort_with_data(order, compare_words, &sorting);
  for (guint i = 0, kept = 0; i < count && kept < bw_lister_get_room(self); i++) {
    const BwWord word = bw_words_get(words, g_array_index(order, guint, i));

    if (kept == 0 || !bw_word_equal(word, bw_words_get(sorted, kept - 1))) {
      bw_words_add(sorted, word);
      kept++;
    }
  }
  return sorted;
}

/* Takes @reason. A list that has all the wanted words does not fall short. */
static void
fall_short(BwLister *self, char *reason)
{
  if (self->listing->shortfall == NULL && bw_lister_get_room(self) > 1)
    self->listing->shortfall = reason;
  else
    g_free(reason);
}

/**
 * bw_lister_reach:
 * @length: all shorter words have been added; G_MAXUINT64 if there are no others
 *
 * Returns: whether to look for words of this length
 */
gboolean
bw_lister_reach(BwLister *self, guint64 length)
{
  self->listing->complete_below = length;
  if (length > BW_MAX_SAMPLE_BYTES && length != G_MAXUINT64)
    fall_short(self, g_strdup_printf(_("Any further word has more than %u letters"),
                                     (guint)BW_MAX_SAMPLE_BYTES));
  return length <= BW_MAX_SAMPLE_BYTES;
}

/**
 * bw_lister_add:
 * @words: the next words, in order
 *
 * Returns: whether all of them fitted
 */
gboolean
bw_lister_add(BwLister *self, const BwWords *words)
{
  BwWords *listed = self->listing->words;

  for (guint i = 0; i < bw_words_get_count(words); i++) {
    const BwWord word = bw_words_get(words, i);
    const guint count = bw_words_get_count(listed);

    if (!bw_lister_reach(self, bw_word_get_length(word)) || count == self->wanted)
      return FALSE;
    if (bw_words_get_first_block(listed, count) + word.n_blocks > BW_MAX_LISTED_BLOCKS) {
      fall_short(self, g_strdup_printf(_("Further words would make more than %u blocks in all"),
                                       BW_MAX_LISTED_BLOCKS));
      return FALSE;
    }
    bw_words_add(listed, word);
  }
  return TRUE;
}

/**
 * bw_lister_end:
 *
 * Returns: (transfer full): the words added
 */
BwListing *
bw_lister_end(BwLister *self)
{
  if (bw_budget_is_spent(&self->budget))
    fall_short(self, g_strdup(_("The search for further words reached its limit")));
  return g_steal_pointer(&self->listing);
}

/* Lists the words of @dfa, which come in order by themselves. */
void
bw_lister_add_accepted(BwLister *self, const BwAutomaton *dfa)
{
  g_autoptr(BwWords) words = bw_words_new();
  g_autoptr(GError) limit = NULL;

  bw_add_first_words(dfa, bw_lister_get_room(self), words, &limit);
  if (bw_lister_add(self, words) && limit == NULL)
    bw_lister_reach(self, G_MAXUINT64);
  if (limit != NULL)
    fall_short(self, g_strdup(limit->message));
}
