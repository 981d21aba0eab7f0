/* Random expressions over overlapping classes. PCRE2, given the printed text, is the oracle for the
 * matcher, the tracer and the CSLE as it reads back; and a search must find each word whole. */
#include "core/automata/bw-matcher.h"
#include "core/automata/bw-parser.h"
#include "core/automata/bw-tracer.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

#define SEED 62
#define ROUNDS 300

static BwNode
make_class(BwAlphabet *alphabet, const char *members, BwRepeat repeat)
{
  g_autoptr(GArray) ranges = bw_ranges_new();

  for (; *members != '\0'; members = g_utf8_next_char(members))
    bw_ranges_add(ranges, g_utf8_get_char(members), g_utf8_get_char(members));
  return (BwNode){BW_NODE_SYMBOL, 0, {bw_alphabet_intern_class(alphabet, ranges)}, repeat};
}

/* A choice of sequences, or the reverse. */
static BwExpression *
make_expression(GRand *random, BwAlphabet *alphabet)
{
  static const char *const classes[] = {"a", "-", "^", "a-", "^-", "aé", "]^é", "a-^é"};
  static const BwRepeat repeats[] = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1},           {0, 1, 1},
                                     {2, 2, 1}, {1, 2, 1}, {1, BW_UNBOUNDED, 1}};
  BwExpression *self = bw_expression_new(alphabet, 0);
  const gboolean is_choice = g_rand_boolean(random);

  bw_expression_add(self,
                    (BwNode){is_choice ? BW_NODE_CHOICE : BW_NODE_SEQUENCE, .repeat = BW_ONCE});
  for (int i = 0; i < 2; i++) {
    const guint group = bw_expression_add(
        self, (BwNode){is_choice ? BW_NODE_SEQUENCE : BW_NODE_CHOICE,
                       .repeat = repeats[g_rand_int(random) % G_N_ELEMENTS(repeats)]});

    for (int j = 0; j < 2; j++) {
      const char *members = classes[g_rand_int(random) % G_N_ELEMENTS(classes)];

      bw_expression_add(
          self, make_class(alphabet, members, repeats[g_rand_int(random) % G_N_ELEMENTS(repeats)]));
    }
    bw_expression_close(self, group);
  }
  bw_expression_close(self, 0);
  return self;
}

static GRegex *
compile(const BwExpression *expression, gboolean searches)
{
  g_autoptr(GString) text = bw_print_form(
      &(BwForm){expression, BW_DIALECT_PCRE, BW_ANY_DEPTH, .style = {.searches = searches}}, NULL);

  return g_regex_new(text->str, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
}

static void
check_expression(const BwExpression *expression, const BwTestWords *words)
{
  g_autoptr(GRegex) whole = compile(expression, FALSE);
  g_autoptr(GRegex) search = compile(expression, TRUE);
  g_autoptr(GString) csle = bw_print_expression(expression, BW_DIALECT_CSLE, NULL);
  g_autoptr(BwExpression) reread = bw_parse_expression(csle->str, expression->alphabet, NULL, NULL);
  g_autoptr(BwMatcher) matcher = bw_matcher_new(expression, NULL);
  g_autoptr(BwMatcher) rematcher = bw_matcher_new(reread, NULL);
  g_autoptr(BwTracer) tracer = bw_tracer_new(expression, NULL);
  g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < words->len; i++) {
    const char *word = words->pdata[i];
    const gboolean matches = g_regex_match(whole, word, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *found = matches && g_regex_match(search, word, G_REGEX_MATCH_DEFAULT, &match)
                                 ? g_match_info_fetch(match, 0)
                                 : NULL;

    g_assert_cmpint(bw_matcher_accepts(matcher, word, strlen(word)), ==, matches);
    g_assert_cmpint(bw_matcher_accepts(rematcher, word, strlen(word)), ==, matches);
    g_assert_cmpint(bw_tracer_trace(tracer, word, strlen(word), readers), ==, matches);
    if (matches && g_strcmp0(found, word) != 0)
      g_error("%s finds %s in %s", g_regex_get_pattern(search), found, word);
  }
}

static void
test_random(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(BwTestWords) words = bw_test_all_words("a-^é", 5);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
    g_autoptr(BwExpression) expression = make_expression(random, alphabet);

    check_expression(expression, words);
  }
}

static void
test_idioms(void)
{
  static const struct {
    const char *members;
    BwRepeat repeat;
    BwDialect dialect;
    const char *text;
  } cases[] = {
      {"0123456789abcdef", {4, 4, 1}, BW_DIALECT_ERE, "^[0-9a-f]{4}$"},
      {"-._", {0, 1, 1}, BW_DIALECT_JAVASCRIPT, "^[._-]?$"},
      {"^-", {1, 1, 1}, BW_DIALECT_ERE, "^[-^]$"},
      {"]^[a\\", {1, 1, 1}, BW_DIALECT_ERE, "^[]a\\[^]$"},
      {"абв", {2, 3, 1}, BW_DIALECT_PYTHON, "\\A[а-в]{2,3}\\Z"},
      {"абв", {2, 3, 1}, BW_DIALECT_ERE, "^[абв]{2,3}$"},
      {"abc", {2, 3, 1}, BW_DIALECT_LATEX, "\\ensuremath{[a\\mbox{-}c]^{2..3}}"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
    g_autoptr(BwExpression) expression = bw_expression_new(alphabet, 1);

    bw_expression_add(expression, make_class(alphabet, cases[i].members, cases[i].repeat));

    g_autoptr(GString) text = bw_print_expression(expression, cases[i].dialect, NULL);

    g_assert_cmpstr(text->str, ==, cases[i].text);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/classes/idioms", test_idioms);
  g_test_add_func("/classes/random", test_random);
  return g_test_run();
}
