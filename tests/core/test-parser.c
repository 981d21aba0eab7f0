/* Typed expressions: what they mean, where their mistakes are, and that printed ones read back. */
#include "core/automata/bw-operations.h"
#include "core/automata/bw-parser.h"
#include "core/bw-error.h"
#include "core/bw-limits.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-spelled-dfa.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

#define MAX_LENGTH 6U
#define N_CODES (2U << MAX_LENGTH)
#define N_TERMS 8

/* The short words over a and b. A word's code is 1 followed by a bit for each letter. */
typedef struct {
  gboolean has[N_CODES];
} Language;

/* An expression, with its words worked out from the definitions. */
typedef struct {
  char text[1024];
  Language language;
} Term;

static Language
unite(Language first, const Language *second)
{
  for (guint code = 1; code < N_CODES; code++)
    first.has[code] |= second->has[code];
  return first;
}

static Language
concatenate(const Language *first, const Language *second)
{
  Language result = {0};

  for (guint code = 1; code < N_CODES; code++) {
    for (guint cut = 1; cut <= code; cut *= 2)
      result.has[code] |= first->has[code / cut] && second->has[cut + code % cut];
  }
  return result;
}

static Language
repeat(const Language *base, guint min, guint max)
{
  Language power = {.has[1] = TRUE};
  Language result = {0};

  for (guint count = 0; count <= max; count++) {
    if (count >= min)
      result = unite(result, &power);
    power = concatenate(&power, base);
  }
  return result;
}

static Term
combine(GRand *random, const Term *first, const Term *second)
{
  static const struct {
    const char *text;
    guint min;
    guint max;
  } quantifiers[] = {{"*", 0, MAX_LENGTH}, {"+", 1, MAX_LENGTH},
                     {"⁺", 1, MAX_LENGTH}, {"?", 0, 1},
                     {"^2", 2, 2},         {"³", 3, 3},
                     {"{0}", 0, 0},        {"{0,2}", 0, 2},
                     {"{2,3}", 2, 3},      {"{2,}", 2, MAX_LENGTH}};
  const int choice = g_rand_int_range(random, -12, G_N_ELEMENTS(quantifiers));
  Term term;

  if (choice >= 0) {
    g_snprintf(term.text, sizeof term.text, "(%s)%s", first->text, quantifiers[choice].text);
    term.language = repeat(&first->language, quantifiers[choice].min, quantifiers[choice].max);
  } else if (choice >= -5) {
    g_snprintf(term.text, sizeof term.text, "(%s|%s)", first->text, second->text);
    term.language = unite(first->language, &second->language);
  } else {
    g_snprintf(term.text, sizeof term.text, "%s%s", first->text, second->text);
    term.language = concatenate(&first->language, &second->language);
  }
  return term;
}

static Term
invent_term(GRand *random)
{
  Term terms[5 + N_TERMS] = {{"∅"},
                             {"λ", {.has[1] = TRUE}},
                             {"[ba]", {.has[2] = TRUE, .has[3] = TRUE}},
                             {"a", {.has[2] = TRUE}},
                             {"b", {.has[3] = TRUE}}};

  for (int i = 5; i < 5 + N_TERMS; i++) {
    const Term *recent = &terms[g_rand_int_range(random, i - 3, i)];
    const Term *any = &terms[g_rand_int_range(random, 0, i - 1)];

    terms[i] = i % 3 == 0 ? combine(random, any, recent) : combine(random, recent, any);
  }
  return terms[4 + N_TERMS];
}

static BwExpression *
parse(const char *text, BwAlphabet *alphabet)
{
  g_autoptr(GError) error = NULL;
  BwExpression *expression = bw_parse_expression(text, alphabet, NULL, &error);

  if (expression == NULL)
    g_error("“%s”: %s", text, error->message);
  return expression;
}

static BwAutomaton *
compile(const char *text, BwAlphabet *alphabet)
{
  g_autoptr(BwExpression) expression = parse(text, alphabet);

  return bw_minimal_dfa_of_expression(expression, NULL);
}

static void
assert_means(const char *text, const BwAutomaton *expected)
{
  g_autoptr(BwAutomaton) dfa = compile(text, bw_automaton_get_alphabet(expected));
  g_autoptr(BwWords) witness = bw_find_witness(dfa, expected, NULL);

  if (bw_words_get_count(witness) > 0)
    g_error("“%s” is read as another language", text);
}

static void
test_random_expressions(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);

  for (int round = 0; round < 1000; round++) {
    const Term term = invent_term(random);
    g_autoptr(BwExpression) expression = parse(term.text, alphabet);
    g_autoptr(BwAutomaton) dfa = bw_minimal_dfa_of_expression(expression, NULL);
    g_autoptr(GString) printed = bw_print_expression(expression, BW_DIALECT_CSLE, NULL);
    BwState states[N_CODES] = {0};

    for (guint code = 1; code < N_CODES; code++) {
      if (code > 1)
        states[code] = bw_dfa_step(dfa, states[code / 2], 'a' + code % 2);
      if (term.language.has[code] !=
          (states[code] != BW_NO_STATE && bw_automaton_is_final(dfa, states[code])))
        g_error("“%s” is wrong about word %u", term.text, code);
    }
    assert_means(printed->str, dfa);
  }
}

static void
assert_first_words(BwSymbolKind kind, const char *text, const char *expected)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(kind);
  g_autoptr(BwAutomaton) dfa = compile(text, alphabet);
  g_autoptr(BwWords) words = bw_list_words(dfa, 4, NULL);
  g_autoptr(GString) listed = g_string_new(NULL);

  for (guint i = 0; i < bw_words_get_count(words); i++) {
    g_autofree char *word = bw_word_to_text(bw_words_get(words, i), alphabet);

    g_string_append_printf(listed, "<%s>", word);
  }
  g_assert_cmpstr(listed->str, ==, expected);
}

static void
test_spellings(void)
{
  static const char *const cases[][2] = {
      {"ab|c∪ε", "<><c><ab>"},
      {"ab*", "<a><ab><abb><abbb>"},
      {" a\n b ^ 2\t", "<abb>"},
      {"a¹²", "<aaaaaaaaaaaa>"},
      {"a²3", "<aa3>"},
      {"a{ 1 , 2 }", "<a><aa>"},
      {"a{2}{1,2}", "<aa><aaaa>"},
      {"(?:ab)?", "<><ab>"},
      {"[c-eda]", "<a><c><d><e>"},
      {"[-\\]*-]", "<*><-><]>"},
      {"\\*\\ \\λ\\\\\\t\\u{E9}.", "<* λ\\\té.>"},
      {"∅", ""},
      {"∅*", "<>"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_first_words(BW_SYMBOLS_CHARACTERS, cases[i][0], cases[i][1]);
  assert_first_words(BW_SYMBOLS_TOKENS, "to be² (λ|or)", "<to be be><to be be or>");
  assert_first_words(BW_SYMBOLS_TOKENS, "z|λx|\\λ|c\\+\\+", "<c++><z><λ><λx>");
}

static void
assert_mistake(BwSymbolKind kind, const char *text, BwError code, guint column, const char *message)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(kind);
  g_autoptr(GError) error = NULL;
  BwTextPlace place;
  g_autoptr(BwExpression) expression = bw_parse_expression(text, alphabet, &place, &error);

  g_assert_null(expression);
  g_assert_error(error, BW_ERROR, (int)code);
  bw_assert_contains(error->message, message);
  g_assert_cmpuint(place.line, ==, strchr(text, '\n') != NULL ? 2 : 1);
  g_assert_cmpuint(place.column, ==, column);
  if (place.line == 1)
    g_assert_cmpint(g_utf8_pointer_to_offset(text, text + place.offset) + 1, ==, column);
}

static void
test_mistakes(void)
{
  static const struct {
    const char *text;
    guint column;
    const char *message;
  } cases[] = {
      {"", 1, "Expected an expression"},
      {"a||b", 3, "Expected an expression"},
      {"a()", 3, "Expected an expression"},
      {"é字(a(b)", 3, "never closed"},
      {"ab\nc)", 2, "never opened"},
      {"a|*", 3, "nothing before"},
      {"a^", 3, "Expected a number"},
      {"a^n", 3, "counter"},
      {"aⁿ", 2, "counter"},
      {"a{2", 4, "Expected “}”"},
      {"a{3,2}", 2, "smaller count"},
      {"a]", 2, "Unexpected “]”"},
      {"a[bc", 2, "never closed"},
      {"[]", 1, "no letters"},
      {"[az-b]", 3, "backwards"},
      {"[^a]", 2, "negated"},
      {"[[:alpha:]]", 2, "Named classes"},
      {"a\\", 2, "backslash"},
      {"a\\d", 2, "\\d"},
      {"\\u{D800}", 1, "code point"},
      {"\\u{}", 1, "code point"},
      {"\\u{0}", 1, "above 0"},
      {"ab\xff", 3, "UTF-8"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_mistake(BW_SYMBOLS_CHARACTERS, cases[i].text, BW_ERROR_INPUT, cases[i].column,
                   cases[i].message);
  assert_mistake(BW_SYMBOLS_TOKENS, "go [ab]", BW_ERROR_INPUT, 4, "tokens");
  assert_mistake(BW_SYMBOLS_TOKENS, "go a\\ b", BW_ERROR_INPUT, 4, "white space");
}

static void
test_limits(void)
{
  g_autofree char *opening = bw_test_repeat("(", BW_MAX_NESTING);
  g_autofree char *closing = bw_test_repeat(")?", BW_MAX_NESTING);
  g_autofree char *deepest = g_strconcat(opening, "a", closing, NULL);
  g_autofree char *too_deep = g_strconcat("(", deepest, ")", NULL);
  g_autofree char *stars = bw_test_repeat("*", 100000);
  g_autofree char *starred = g_strconcat("a", stars, NULL);

  assert_first_words(BW_SYMBOLS_CHARACTERS, deepest, "<><a>");
  assert_first_words(BW_SYMBOLS_CHARACTERS, starred, "<><a><aa><aaa>");
  assert_mistake(BW_SYMBOLS_CHARACTERS, too_deep, BW_ERROR_LIMIT, BW_MAX_NESTING + 1,
                 "limit of 1000");
  assert_mistake(BW_SYMBOLS_CHARACTERS, "a^99999999999999999999", BW_ERROR_LIMIT, 3, "limit");
  assert_mistake(BW_SYMBOLS_CHARACTERS, "[a-\\u{10FFFF}]", BW_ERROR_LIMIT, 2, "limit");
}

/* The text, the expression that it came from, and the spelled DFA all have the same words. */
static void
assert_reads_back(BwHypothesis hypothesis)
{
  g_autofree char *text = bw_test_print(hypothesis, BW_DIALECT_CSLE);
  g_autoptr(BwExpression) csle = bw_csle_new(hypothesis);
  g_autoptr(BwAutomaton) unprinted = bw_minimal_dfa_of_expression(csle, NULL);
  g_autoptr(BwAutomaton) spelled = bw_spelled_dfa_new(hypothesis, NULL);

  assert_means(text, spelled);
  assert_means(text, unprinted);
}

static void
test_read_back(void)
{
  const char *const *hostile =
      BW_STRV("\\", "|", "∪", "*", "+", "?", "^", "(", ")", "[", "]", "{", "}", "λ", "ε", "∅", "²",
              "⁺", "⁽", "ⁿ", "2", "u", "t", ":", "-", "…", " ", "\t", "\v", "\x01", "\xc2\x85",
              "\u00a0", "\u0301", "\u200b", "\u2028", "\ufeff", "😀");
  const BwTestShape shapes[] = {
      {BW_STRV("a", "b", "c"), BW_SYMBOLS_CHARACTERS, 8, 4, 13},
      {BW_STRV("go", "on", "g", "λx", "xε", "a|b", "x²"), BW_SYMBOLS_TOKENS, 8, 3, 7},
      {hostile, BW_SYMBOLS_CHARACTERS, 12, 3, 4},
      {hostile, BW_SYMBOLS_TOKENS, 12, 3, 4},
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (gsize round = 0; round < 150 * G_N_ELEMENTS(shapes); round++) {
    const BwTestShape *shape = &shapes[round % G_N_ELEMENTS(shapes)];
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, shape);
    g_autoptr(BwAlignment) alignment = bw_test_align(shape->kind, bw_test_strv(samples));

    for (BwLearner learner = 0; learner < BW_N_TREE_LEARNERS; learner++)
      assert_reads_back((BwHypothesis){bw_alignment_get_tree(alignment), learner});
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parser/spellings", test_spellings);
  g_test_add_func("/parser/mistakes", test_mistakes);
  g_test_add_func("/parser/limits", test_limits);
  g_test_add_func("/parser/read-back", test_read_back);
  g_test_add_func("/parser/random-expressions", test_random_expressions);
  return g_test_run();
}
