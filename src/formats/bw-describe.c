/* Words and expressions as they are quoted in a sentence or a table. */
#include "formats/bw-describe.h"

#include "core/automata/bw-scanner.h"
#include "core/learn/bw-csle.h"
#include "formats/bw-printer.h"

#define MOST_SPELLED_LETTERS 24U
#define WORD_BYTES 60U
#define HYPOTHESIS_BYTES 200U

/**
 * bw_describe_expression:
 *
 * Returns: (transfer full): its CSLE, cut short at about @max_bytes
 */
char *
bw_describe_expression(const BwExpression *expression, gsize max_bytes)
{
  g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(expression, BW_DIALECT_CSLE, max_bytes);

  return g_strconcat(excerpt->text, excerpt->is_whole ? "" : "…", NULL);
}

/**
 * bw_describe_hypothesis:
 *
 * Returns: (transfer full): the CSLE, cut short if need be
 */
char *
bw_describe_hypothesis(BwHypothesis hypothesis)
{
  g_autoptr(BwExpression) expression = bw_csle_new(hypothesis);

  return bw_describe_expression(expression, HYPOTHESIS_BYTES);
}

/* Whether @text can be seen, and cannot be taken for λ, an exponent or an escape. */
static gboolean
is_plain(const char *text, const BwAlphabet *alphabet)
{
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    const gunichar letter = g_utf8_get_char(text);

    if (letter == ' ' && bw_alphabet_has_tokens(alphabet))
      continue;
    if (letter == '\\' || letter == U'λ' || bw_is_invisible(letter) || g_unichar_ismark(letter) ||
        bw_lower_superscript(letter) != 0)
      return FALSE;
  }
  return TRUE;
}

/**
 * bw_describe_word:
 *
 * Returns: (transfer full): @word as it is, or else as an expression, cut short if need be
 */
char *
bw_describe_word(BwWord word, BwAlphabet *alphabet)
{
  if (word.n_blocks == 0)
    return g_strdup("λ");

  const gboolean is_short = bw_word_get_length(word) <= MOST_SPELLED_LETTERS;
  g_autofree char *spelling = is_short ? bw_word_to_text(word, alphabet) : NULL;

  if (is_short && strlen(spelling) <= WORD_BYTES && is_plain(spelling, alphabet))
    return g_steal_pointer(&spelling);

  g_autoptr(BwExpression) expression = bw_expression_new(alphabet, MOST_SPELLED_LETTERS);
  const guint root =
      bw_expression_add(expression, (BwNode){.kind = BW_NODE_SEQUENCE, .repeat = BW_ONCE});

  for (gsize i = 0; i < word.n_blocks; i++) {
    const BwBlock block = word.blocks[i];
    const guint32 power = is_short ? 1 : block.length;

    for (guint32 spelled = 0; spelled < block.length; spelled += power)
      bw_expression_add(
          expression,
          (BwNode){.kind = BW_NODE_SYMBOL, .symbol = block.symbol, .repeat = {power, power, 1}});
  }
  bw_expression_close(expression, root);
  return bw_describe_expression(expression, WORD_BYTES);
}
