/* Content models. */
#include "core/automata/bw-operations.h"
#include "core/schema/bw-content.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

typedef struct {
  BwAlphabet *names;
  BwContent *content;
  BwWords *added;
} Parent;

static Parent
begin(void)
{
  BwAlphabet *names = bw_alphabet_new(BW_SYMBOLS_TOKENS);

  return (Parent){names, bw_content_new(names), bw_words_new()};
}

static void
clear(Parent *parent)
{
  bw_content_free(parent->content);
  bw_alphabet_unref(parent->names);
  bw_words_unref(parent->added);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parent, clear)

/* Each letter is a child. */
static void
add(const Parent *parent, const char *children, guint times)
{
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BwBlock));
  BwChildren open = {0};

  for (guint i = 0; i < times; i++) {
    bw_children_begin(&open, parent->content);
    for (const char *child = children; *child != '\0'; child++) {
      const BwSymbol name = bw_alphabet_intern(parent->names, (char[]){*child, '\0'});

      bw_children_add(&open, name);
      if (i == 0)
        bw_blocks_append(blocks, name, 1);
    }
    bw_children_end(&open);
  }
  bw_children_clear(&open);
  bw_words_add(parent->added, bw_word_of_blocks(blocks));
}

static void
test_examples(void)
{
  static const struct {
    const char *sequences[7];
    guint times;
    BwLearner learner;
    const char *model;
  } cases[] = {
      {{"cc"}, 1, BW_LEARNER_SL, "c c"},
      {{"pp", "ppp"}, 1, BW_LEARNER_SL, "p p⁺"},
      {{"pp", "ppp"}, 1, BW_LEARNER_PLUS, "p⁺"},
      {{"a", "aaa"}, 1, BW_LEARNER_PERIODIC, "a (a a)*"},
      {{"", "s"}, 1, BW_LEARNER_AUTO, "s?"},
      {{"cc"}, 1, BW_LEARNER_AUTO, "c⁺"},
      {{"cc"}, 500, BW_LEARNER_AUTO, "c c"},
      {{"ab", "ba"}, 500, BW_LEARNER_AUTO, "a b|b a"},
      {{"ta", "taapf", "tafpx", "taaxfp", "tappxpf", "tax"}, 10, BW_LEARNER_AUTO, "t a⁺ (f|p|x)*"},
      {{"h", "hpf", "hfp", "hp", "hffp", "hppf"}, 1, BW_LEARNER_AUTO, "h (f|p)*"},
      {{"nx", "ny", "nz"}, 2, BW_LEARNER_AUTO, "n (x|y|z)"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Parent) parent = begin();

    for (const char *const *sequence = cases[i].sequences; *sequence != NULL; sequence++)
      add(&parent, *sequence, cases[i].times);

    g_autoptr(BwContentModel) model = bw_content_model_new(parent.content, cases[i].learner, NULL);
    g_autoptr(GString) printed = bw_print_expression(model->expression, BW_DIALECT_CSLE, NULL);

    g_assert_cmpstr(printed->str, ==, cases[i].model);
  }
}

static void
assert_sound(const Parent *parent, BwLearner learner)
{
  g_autoptr(BwContentModel) model = bw_content_model_new(parent->content, learner, NULL);
  g_autoptr(BwAutomaton) dfa = bw_minimal_dfa_of_expression(model->expression, NULL);

  for (guint i = 0; i < bw_words_get_count(parent->added); i++)
    g_assert_true(bw_dfa_accepts(dfa, bw_words_get(parent->added, i)));
  for (guint i = 0; i < model->expression->nodes->len; i++) {
    const BwRepeat repeat = g_array_index(model->expression->nodes, BwNode, i).repeat;

    g_assert_true(repeat.min <= 1 && repeat.step == 1 &&
                  (repeat.max == 1 || repeat.max == BW_UNBOUNDED));
  }
}

/* Some sequences are past the caps. */
static void
test_accepts_every_sequence(void)
{
  static const BwLearner learners[] = {BW_LEARNER_SL, BW_LEARNER_PERIODIC, BW_LEARNER_PLUS,
                                       BW_LEARNER_AUTO};

  for (guint32 seed = 0; seed < 400; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_auto(Parent) parent = begin();

    for (guint left = 1 + seed % 9; left > 0; left--) {
      g_autoptr(GString) children = g_string_new(NULL);
      int letter = 0;

      for (int length = g_rand_int_range(random, 0, seed % 50 == 0 ? 4000 : 8); length > 0;
           length--) {
        letter += g_rand_int_range(random, seed % 2 == 0 ? -1 : 0, 3);
        g_string_append_c(children, (char)('a' + (letter + 7000) % 7));
      }
      add(&parent, children->str, 1 + seed % 5 * 20);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(learners); i++)
      assert_sound(&parent, learners[i]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/content/examples", test_examples);
  g_test_add_func("/content/accepts-every-sequence", test_accepts_every_sequence);
  return g_test_run();
}
