#include "core/automata/bw-word.h"

/**
 * bw_word_of_blocks:
 * @blocks: (element-type BwBlock): a word being built; the result lasts until it changes
 */
BwWord
bw_word_of_blocks(const GArray *blocks)
{
  return (BwWord){(const BwBlock *)(const void *)blocks->data, blocks->len};
}

/**
 * bw_blocks_append:
 * @blocks: (element-type BwBlock): a word being built
 *
 * Appends @length copies of @symbol, keeping the blocks maximal.
 */
void
bw_blocks_append(GArray *blocks, BwSymbol symbol, guint32 length)
{
  const BwBlock block = {symbol, length};

  if (blocks->len > 0 && g_array_index(blocks, BwBlock, blocks->len - 1).symbol == symbol)
    g_array_index(blocks, BwBlock, blocks->len - 1).length += length;
  else if (length > 0)
    g_array_append_val(blocks, block);
}

/**
 * bw_blocks_drop:
 * @blocks: (element-type BwBlock): a word being built
 *
 * Undoes the last bw_blocks_append(), which had this @length.
 */
void
bw_blocks_drop(GArray *blocks, guint32 length)
{
  if (length > 0 && (g_array_index(blocks, BwBlock, blocks->len - 1).length -= length) == 0)
    g_array_set_size(blocks, blocks->len - 1);
}

guint64
bw_word_get_length(BwWord word)
{
  guint64 length = 0;

  for (gsize i = 0; i < word.n_blocks; i++)
    length += word.blocks[i].length;
  return length;
}

gboolean
bw_word_equal(BwWord a, BwWord b)
{
  if (a.n_blocks != b.n_blocks)
    return FALSE;
  for (gsize i = 0; i < a.n_blocks; i++) {
    if (a.blocks[i].symbol != b.blocks[i].symbol || a.blocks[i].length != b.blocks[i].length)
      return FALSE;
  }
  return TRUE;
}

guint
bw_word_hash(BwWord word)
{
  guint64 hash = 0;

  for (gsize i = 0; i < word.n_blocks; i++) {
    hash ^= (guint64)word.blocks[i].length << 32 | word.blocks[i].symbol;
    hash *= G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    hash ^= hash >> 32;
  }
  return (guint)hash;
}

/**
 * bw_word_to_text:
 *
 * Returns: (transfer full): @word as a line of a sample file, with an example for each class
 */
char *
bw_word_to_text(BwWord word, const BwAlphabet *alphabet)
{
  GString *text = g_string_new(NULL);

  for (gsize i = 0; i < word.n_blocks; i++) {
    for (guint32 copy = 0; copy < word.blocks[i].length; copy++) {
      if (text->len > 0 && bw_alphabet_has_tokens(alphabet))
        g_string_append_c(text, ' ');
      bw_alphabet_append_name(alphabet, bw_alphabet_get_example(alphabet, word.blocks[i].symbol),
                              text);
    }
  }
  return g_string_free(text, FALSE);
}
