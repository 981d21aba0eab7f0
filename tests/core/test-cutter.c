/* Text into symbols and blocks. */
#include "core/learn/bw-cutter.h"
#include "support/bw-test.h"

static void
test_blocks(void)
{
  static const BwBlock expected[] = {{'a', 2}, {'A', 1},   {' ', 2}, {0x1d11e, 3},
                                     {'e', 1}, {0x301, 1}, {0xe9, 1}};
  const char *text = "aaA  𝄞𝄞𝄞e\u0301é";
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
  BwWord word;

  g_assert_true(bw_cutter_cut(cutter, text, strlen(text), &word));
  g_assert_cmpmem(word.blocks, word.n_blocks * sizeof(BwBlock), expected, sizeof expected);
}

static void
test_unknown_tokens(void)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_TOKENS);
  g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_KNOWN_TOKENS);
  const BwBlock expected[] = {{BW_NO_SYMBOL, 1}, {bw_alphabet_intern(alphabet, "old"), 2}};
  const char *text = " new old\t old ";
  BwWord word;

  g_assert_true(bw_cutter_cut(cutter, text, strlen(text), &word));
  g_assert_cmpmem(word.blocks, word.n_blocks * sizeof(BwBlock), expected, sizeof expected);
  g_assert_cmpuint(bw_alphabet_lookup(alphabet, "new"), ==, BW_NO_SYMBOL);
}

static void
assert_spellings(BwSymbolKind kind, const char *text, const char *const *names)
{
  g_autoptr(BwAlignment) alignment = bw_test_align(kind, BW_STRV(text));
  const BwAlphabet *alphabet = bw_alignment_get_tree(alignment)->alphabet;
  BwSpelling spelling = {0};

  for (; *names != NULL; names++) {
    g_assert_true(bw_next_spelling(alphabet, text, &spelling));
    g_assert_cmpmem(text + spelling.start, spelling.end - spelling.start, *names, strlen(*names));
    g_assert_cmpuint(spelling.symbol, ==, bw_alphabet_lookup(alphabet, *names));
  }
  g_assert_false(bw_next_spelling(alphabet, text, &spelling));
}

static void
test_spellings(void)
{
  assert_spellings(BW_SYMBOLS_CHARACTERS, "a 𝄞𝄞", BW_STRV("a", " ", "𝄞", "𝄞"));
  assert_spellings(BW_SYMBOLS_TOKENS, " für \t für x ", BW_STRV("für", "für", "x"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cutter/blocks", test_blocks);
  g_test_add_func("/cutter/unknown-tokens", test_unknown_tokens);
  g_test_add_func("/cutter/spellings", test_spellings);
  return g_test_run();
}
