/* Cliques, the monomial form of a trace (Theorem 1), and its ordered string (§3.1). */
#include "core/query/bw-cliques-private.h"

#include "core/bw-error.h"
#include "core/learn/bw-cutter.h"
#include "core/learn/bw-start-tree.h"

#include <glib/gi18n-lib.h>

/* The place of @letter, or -1 if it is in no clique. */
int
bw_cliques_find(const BwCliques *self, BwSymbol letter)
{
  for (guint i = 0; i < self->letters->len; i++) {
    if (g_array_index(self->letters, BwSymbol, i) == letter)
      return (int)i;
  }
  return -1;
}

/* Empty for a letter in no clique. */
BwLetterSet
bw_cliques_get_clique(const BwCliques *self, BwSymbol letter)
{
  const int place = bw_cliques_find(self, letter);

  return place >= 0 ? self->cliques[place] : 0;
}

static gboolean
add_letters(BwCliques *self, BwAlphabet *alphabet, const GArray *clique, GError **error)
{
  const guint first = self->letters->len;

  for (guint i = 0; i < clique->len; i++) {
    const BwSymbol letter = g_array_index(clique, BwSymbol, i);
    const int place = bw_cliques_find(self, letter);
    g_autoptr(GString) name = g_string_new(NULL);

    bw_alphabet_append_name(alphabet, letter, name);
    if (place >= 0 && (guint)place < first) {
      g_set_error(error, BW_ERROR, BW_ERROR_INPUT,
                  _("“%s” is in two cliques. Commuting must be transitive, so join them into one"),
                  name->str);
      return FALSE;
    }
    if (place < 0)
      g_array_append_val(self->letters, letter);
    if (self->letters->len > BW_MAX_COMMUTING) {
      g_set_error(error, BW_ERROR, BW_ERROR_LIMIT, _("At most %u letters can commute"),
                  BW_MAX_COMMUTING);
      return FALSE;
    }
  }
  if (self->letters->len - first == 1)
    g_set_error_literal(
        error, BW_ERROR, BW_ERROR_INPUT,
        _("A clique needs two letters or more. Commas go between cliques, as in ab,cd"));
  return self->letters->len - first != 1;
}

static GArray *
read_clique(const char *text, BwAlphabet *alphabet)
{
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  GArray *letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  BwWord word = {0};

  bw_cutter_cut(cutter, text, strlen(text), &word);
  for (gsize i = 0; i < word.n_blocks; i++) {
    if (bw_alphabet_has_tokens(alphabet) || !g_unichar_isspace(word.blocks[i].symbol))
      g_array_append_val(letters, word.blocks[i].symbol);
  }
  return letters;
}

/**
 * bw_cliques_parse: (skip)
 * @text: UTF-8 such as “ab,cd”; empty for none
 *
 * Returns: (transfer full) (nullable): the cliques, unless they overlap
 */
BwCliques *
bw_cliques_parse(const char *text, BwAlphabet *alphabet, GError **error)
{
  g_autoptr(BwCliques) self = g_atomic_rc_box_new0(BwCliques);
  g_autoptr(GPtrArray) cliques = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_auto(GStrv) parts = g_strsplit(text, ",", -1);

  self->letters = g_array_new(FALSE, FALSE, sizeof(BwSymbol));
  for (char **part = parts; *part != NULL; part++) {
    g_ptr_array_add(cliques, read_clique(*part, alphabet));
    if (!add_letters(self, alphabet, g_ptr_array_index(cliques, cliques->len - 1), error))
      return NULL;
  }
  bw_alphabet_sort(alphabet, self->letters);
  for (guint i = 0; i < cliques->len; i++) {
    const GArray *clique = g_ptr_array_index(cliques, i);
    BwLetterSet set = 0;

    for (guint place = 0; place < self->letters->len; place++) {
      for (guint k = 0; k < clique->len; k++)
        set |= (BwLetterSet)(g_array_index(clique, BwSymbol, k) ==
                             g_array_index(self->letters, BwSymbol, place))
               << place;
    }
    for (guint place = 0; place < self->letters->len; place++)
      self->cliques[place] |= (set >> place & 1) != 0 ? set : 0;
  }
  return g_steal_pointer(&self);
}

BwCliques *
bw_cliques_ref(BwCliques *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  g_array_unref(((BwCliques *)data)->letters);
}

void
bw_cliques_unref(BwCliques *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

gboolean
bw_cliques_are_empty(const BwCliques *self)
{
  return self->letters->len == 0;
}

/**
 * bw_cliques_get_letters: (skip)
 *
 * Returns: (transfer none) (element-type BwSymbol): all that are in a clique, in order
 */
const GArray *
bw_cliques_get_letters(const BwCliques *self)
{
  return self->letters;
}

/* A letter does not commute with itself. */
gboolean
bw_cliques_commute(const BwCliques *self, BwSymbol a, BwSymbol b)
{
  return a != b && (bw_cliques_get_clique(self, a) & bw_cliques_get_clique(self, b)) != 0;
}

/**
 * read_monomial: (skip)
 * @degrees: (out caller-allocates): of each commuting letter; all 0 for a block of another letter
 *
 * Returns: the block after the monomial that begins at @start
 */
static gsize
read_monomial(const BwCliques *self, BwWord word, gsize start, guint32 *degrees)
{
  const BwLetterSet clique = bw_cliques_get_clique(self, word.blocks[start].symbol);
  gsize end = start;

  memset(degrees, 0, self->letters->len * sizeof *degrees);
  for (int place = 0;
       end < word.n_blocks && (place = bw_cliques_find(self, word.blocks[end].symbol)) >= 0 &&
       self->cliques[place] == clique;
       end++)
    degrees[place] += word.blocks[end].length;
  return MAX(end, start + 1);
}

guint32
bw_monomial_get_divisor(const BwCliques *self, const guint32 *degrees)
{
  guint32 divisor = 0;

  for (guint place = 0; place < self->letters->len; place++)
    divisor = bw_gcd(divisor, degrees[place]);
  return divisor;
}

static void
append_power(const BwCliques *self, const guint32 *degrees, guint32 n_copies, GArray *blocks)
{
  for (guint32 copy = 0; copy < n_copies; copy++) {
    for (guint place = 0; place < self->letters->len; place++)
      bw_blocks_append(blocks, g_array_index(self->letters, BwSymbol, place),
                       degrees[place] / n_copies);
  }
}

/* Its ordered string: a³b⁶ is abb abb abb. */
void
bw_monomial_append(const BwCliques *self, const guint32 *degrees, GArray *blocks)
{
  append_power(self, degrees, bw_monomial_get_divisor(self, degrees), blocks);
}

/**
 * bw_split_into_monomials: (skip)
 *
 * Returns: (transfer full): a word for each monomial, with one block for each of its letters
 */
BwWords *
bw_split_into_monomials(const BwCliques *self, BwWord word)
{
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  BwWords *monomials = bw_words_new();
  guint32 degrees[BW_MAX_COMMUTING];

  for (gsize start = 0, end = 0; start < word.n_blocks; start = end) {
    end = read_monomial(self, word, start, degrees);
    append_power(self, degrees, 1, g_array_set_size(blocks, 0));
    bw_words_add(monomials,
                 blocks->len > 0 ? bw_word_of_blocks(blocks) : (BwWord){word.blocks + start, 1});
  }
  return monomials;
}

/**
 * bw_order_word: (skip)
 *
 * Returns: (transfer full) (element-type BwBlock): the ordered string of the trace of @word
 */
GArray *
bw_order_word(const BwCliques *self, BwWord word)
{
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  guint32 degrees[BW_MAX_COMMUTING];

  for (gsize start = 0, end = 0; start < word.n_blocks; start = end) {
    end = read_monomial(self, word, start, degrees);
    if (bw_cliques_find(self, word.blocks[start].symbol) >= 0)
      bw_monomial_append(self, degrees, blocks);
    else
      bw_blocks_append(blocks, word.blocks[start].symbol, word.blocks[start].length);
  }
  return blocks;
}
