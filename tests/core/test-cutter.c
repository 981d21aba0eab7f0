/* Text into symbols and blocks. */
#include "core/learn/bw-cutter.h"

#include "core/automata/bw-groups.h"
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
assert_cut_plainly(BwCutter *cutter, const BwAlphabet *alphabet, const GString *text)
{
  g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  const gboolean is_valid = g_utf8_validate_len(text->str, text->len, NULL);
  g_autofree char *exact = g_memdup2(text->str, text->len); /* so that ASan sees a read beyond it */
  BwWord word;

  g_assert_cmpint(bw_cutter_cut(cutter, exact, text->len, &word), ==, is_valid);
  if (!is_valid)
    return;
  for (const char *at = text->str; *at != '\0'; at = g_utf8_next_char(at))
    bw_blocks_append(expected, bw_groups_lookup(alphabet, g_utf8_get_char(at)), 1);
  g_assert_true(bw_word_equal(word, bw_word_of_blocks(expected)));
}

/* Lengths on both sides of those that are cut eight bytes at a time. */
static void
test_every_length(void)
{
  static const char letters[] = "aaab`AZ09-\x01\x7f";
  static const char *const strangers[] = {"é", "\x80", "\xff", ""};
  g_autoptr(GRand) random = g_rand_new_with_seed(8);

  for (guint round = 0; round < 200; round++) {
    g_autoptr(BwAlphabet) alphabet =
        round % 2 == 0 ? bw_alphabet_new(BW_SYMBOLS_CHARACTERS) : bw_groups_new("", NULL, NULL);
    g_autoptr(BwCutter) cutter = bw_cutter_new(alphabet, BW_CUTTER_ADD_TOKENS);
    g_autoptr(GString) text = g_string_new(NULL);

    while (text->len < 70) {
      const char *stranger = strangers[g_rand_int_range(random, 0, G_N_ELEMENTS(strangers))];

      g_string_append_c(text, letters[g_rand_int_range(random, 0, sizeof letters - 1)]);
      assert_cut_plainly(cutter, alphabet, text);

      g_autoptr(GString) spoiled = g_string_new(text->str);

      g_string_insert_len(spoiled, g_rand_int_range(random, 0, (int)text->len + 1), stranger,
                          (gssize)MAX(strlen(stranger), 1));
      assert_cut_plainly(cutter, alphabet, spoiled);
    }
  }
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
  g_test_add_func("/cutter/every-length", test_every_length);
  g_test_add_func("/cutter/unknown-tokens", test_unknown_tokens);
  g_test_add_func("/cutter/spellings", test_spellings);
  return g_test_run();
}
