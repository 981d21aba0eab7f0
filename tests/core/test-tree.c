/* The ways that only a large or wide start tree takes, against the plain ones. */
#include "core/learn/bw-tree-builder.h"
#include "support/bw-test.h"

#define N_WORDS 40000U
#define FIRST_LETTER 0x4e00

/* Short words repeat and are prefixes of others, so that words meet on their way down. */
static BwWords *
make_words(int n_letters)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2009);
  BwWords *words = bw_words_new();

  for (guint i = 0; i < N_WORDS; i++) {
    BwBlock blocks[12];
    const gsize n_blocks = (gsize)g_rand_int_range(random, 0, G_N_ELEMENTS(blocks));
    int letter = 0;

    for (gsize j = 0; j < n_blocks; j++) {
      letter = (letter + g_rand_int_range(random, 1, n_letters)) % n_letters;
      blocks[j] = (BwBlock){(BwSymbol)(FIRST_LETTER + letter), g_rand_int(random) % 7 + 1};
    }
    bw_words_add(words, (BwWord){blocks, n_blocks});
  }
  return words;
}

static void
test_side_by_side(void)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwWords) words = make_words(6);
  g_autoptr(BwTreeBuilder) plain = bw_tree_builder_new(alphabet);
  g_autoptr(BwTreeBuilder) fast = bw_tree_builder_new(alphabet);
  g_autofree guint32 *plain_ends = g_new0(guint32, N_WORDS);
  g_autofree guint32 *fast_ends = g_new0(guint32, N_WORDS);
  g_autofree BwState *plain_states = NULL;
  g_autofree BwState *fast_states = NULL;

  for (guint i = 0; i < N_WORDS; i++)
    g_assert_true(bw_tree_builder_add(plain, bw_words_get(words, i), &plain_ends[i], NULL));
  g_assert_true(bw_tree_builder_add_all(fast, words, 0, N_WORDS / 4 * 3, fast_ends, NULL));
  g_assert_true(bw_tree_builder_is_large(fast));
  g_assert_true(bw_tree_builder_add_all(fast, words, N_WORDS / 4 * 3, N_WORDS, fast_ends, NULL));

  g_autoptr(BwStartTree) expected = bw_tree_builder_snapshot(plain, &plain_states);
  g_autoptr(BwStartTree) tree = bw_tree_builder_snapshot(fast, &fast_states);

  g_assert_cmpmem(tree->nodes, tree->n_states * sizeof(BwTreeNode), expected->nodes,
                  expected->n_states * sizeof(BwTreeNode));
  for (guint i = 0; i < N_WORDS; i++)
    g_assert_cmpuint(fast_states[fast_ends[i]], ==, plain_states[plain_ends[i]]);
}

static void
test_many_children(void)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(BwWords) words = make_words(1000);
  g_autoptr(BwTreeBuilder) builder = bw_tree_builder_new(alphabet);

  g_assert_true(bw_tree_builder_add_all(builder, words, 0, 1000, NULL, NULL));

  g_autoptr(BwStartTree) tree = bw_tree_builder_snapshot(builder, NULL);

  for (BwSymbol letter = FIRST_LETTER - 1; letter <= FIRST_LETTER + 1000; letter++) {
    BwState expected = BW_NO_STATE;

    BW_FOR_EACH_CHILD (child, tree, BW_ROOT)
      expected = tree->nodes[child].symbol == letter ? child : expected;
    g_assert_cmpuint(bw_start_tree_find_child(tree, BW_ROOT, letter), ==, expected);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree/side-by-side", test_side_by_side);
  g_test_add_func("/tree/many-children", test_many_children);
  return g_test_run();
}
