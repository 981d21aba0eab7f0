/* Targets by example: how they are read, their first words, mistakes, and hard cases. */
#include "bw-test-target.h"

#include "core/bw-error.h"
#include "core/bw-interrupt.h"
#include "core/bw-limits.h"
#include "support/bw-test.h"

#define ALL G_MAXUINT64

static BwListing *
list(const BwTarget *target, guint wanted)
{
  g_autoptr(GError) error = NULL;
  BwListing *listing = bw_target_list(target, wanted, &error);

  g_assert_no_error(error);
  return listing;
}

static void
assert_first_words(const BwTarget *target, const char *expected)
{
  g_autoptr(BwListing) listing = list(target, 4);
  g_autofree char *words = bw_test_spell_listing(target, listing, ALL);

  g_assert_cmpstr(words, ==, expected);
  g_assert_null(listing->shortfall);
  g_assert_cmpint(listing->complete_below == ALL, ==, bw_words_get_count(listing->words) < 4);
}

static const struct {
  const char *text;
  const char *reading;
  const char *words;
} examples[] = {
    {"a(aa)*", "a(aa)*", "a,aaa,aaaaa,aaaaaaa,"},
    {"a|aa", "a|aa", "a,aa,"},
    {"∅", "∅", ""},
    {"[+->]{0}a\\->", "[+->]{0}a\\->", "a->,"},
    {"a^n b^n", "aⁿbⁿ : n ≥ 1", "ab,aabb,aaabbb,aaaabbbb,"},
    {"aⁿb²ⁿ", "aⁿb²ⁿ : n ≥ 1", "abb,aabbbb,aaabbbbbb,aaaabbbbbbbb,"},
    {"a^nb^2n : n<3", "aⁿb²ⁿ : n < 3, n ≥ 1", "abb,aabbbb,"},
    {"(ab)^n", "(ab)ⁿ : n ≥ 1", "ab,abab,ababab,abababab,"},
    {"a^n b^m c^(n+m)", "aⁿbᵐcⁿ⁺ᵐ : n ≥ 1, m ≥ 1", "abcc,aabccc,abbccc,aaabcccc,"},
    {"a^(n^2)", "a^(n^2) : n ≥ 1", "a,aaaa,aaaaaaaaa,aaaaaaaaaaaaaaaa,"},
    {"a^{n²-1} : n≤3", "a^(n^2-1) : n ≤ 3, n ≥ 1", ",aaa,aaaaaaaa,"},
    {"a^(2^n)", "a^(2^n) : n ≥ 1", "aa,aaaa,aaaaaaaa,aaaaaaaaaaaaaaaa,"},
    {"a^n b^m : n >= 0, m > n", "aⁿbᵐ : n ≥ 0, m > n, m ≥ 1", "b,bb,abb,bbb,"},
    {"a^n b^m : n,m>=0", "aⁿbᵐ : n, m ≥ 0", ",a,b,aa,"},
    {"a^n b^m : 0<=n<m<3", "aⁿbᵐ : 0 ≤ n < m < 3, m ≥ 1", "b,bb,abb,"},
    {"a^(4-n-1)", "a⁴⁻ⁿ⁻¹ : n ≥ 1", ",a,aa,"},
    {"a^n (c|λ) b^n", "aⁿ(c|λ)bⁿ : n ≥ 1", "ab,acb,aabb,aacbb,"},
    {"a^n b* c^n", "aⁿb*cⁿ : n ≥ 1", "ac,abc,aacc,abbc,"},
    {"(a|b)^n", "(a|b)ⁿ : n ≥ 1", "a,b,aa,ab,"},
    {"{a^n b^n | n >= 0}", "aⁿbⁿ : n ≥ 0", ",ab,aabb,aaabbb,"},
    {" { aⁿbᵐ : 0 ≤ n < m < 3 } ", "aⁿbᵐ : 0 ≤ n < m < 3, m ≥ 1", "b,bb,abb,"},
    {"{a^{2n}}", "a²ⁿ : n ≥ 1", "aa,aaaa,aaaaaa,aaaaaaaa,"},
    {"{(a|b)c^n ∪ d∣n≥2}", "(a|b)cⁿ∪d : n ≥ 2", "d,acc,bcc,accc,"},
    {"S -> aSb | ab", "S → a S b | a b", "ab,aabb,aaabbb,aaaabbbb,"},
    {"S→aSa|bSb\n |a|b|ε", "S → a S a | b S b | a | b | ε", ",a,b,aa,"},
    {"S -> (S)S | λ", "S → ( S ) S | λ", ",(),(()),()(),"},
    {"Sum ::= Sum+S | S; S -> \\X", "Sum → Sum + S | S; S → \\X", "X,X+X,X+X+X,X+X+X+X,"},
    {"S -> Sa | b", "S → S a | b", "b,ba,baa,baaa,"},
    {"S -> SS | SSS | a | λ", "S → S S | S S S | a | λ", ",a,aa,aaa,"},
    {"S -> A | S; A -> S | a", "S → A | S; A → S | a", "a,"},
    {"S -> aSb", "S → a S b", ""},
};

static void
test_examples(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autoptr(BwTarget) target = bw_test_target(examples[i].text);
    g_autoptr(BwTarget) reread = bw_test_target(examples[i].reading);

    g_assert_cmpstr(bw_target_get_reading(target), ==, examples[i].reading);
    assert_first_words(target, examples[i].words);
    assert_first_words(reread, examples[i].words);
  }
}

static void
test_shapes(void)
{
  static const struct {
    const char *text;
    BwTargetKind kind;
    guint n_letters;
    guint n_states; /* 0 without a DFA */
    BwAnswer has_bounded_blocks;
  } cases[] = {
      {"a^2b+", BW_TARGET_EXPRESSION, 2, 4, BW_ANSWER_YES},
      {"(ab)^n", BW_TARGET_PATTERN, 2, 3, BW_ANSWER_NO},
      {"a^(2n+1)", BW_TARGET_PATTERN, 1, 4, BW_ANSWER_YES},
      {"a^n b^n c^n a", BW_TARGET_PATTERN, 3, 0, BW_ANSWER_YES},
      {"(ab)^n c^n", BW_TARGET_PATTERN, 3, 0, BW_ANSWER_NO},
      {"S -> abS | c", BW_TARGET_GRAMMAR, 3, 3, BW_ANSWER_NO},
      {"S -> aSb | ab", BW_TARGET_GRAMMAR, 2, 0, BW_ANSWER_YES},
      {"S -> aSa | bSb | λ", BW_TARGET_GRAMMAR, 2, 0, BW_ANSWER_NO},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTarget) target = bw_test_target(cases[i].text);
    const BwAutomaton *dfa = bw_target_get_dfa(target);

    g_assert_cmpint(bw_target_get_kind(target), ==, cases[i].kind);
    g_assert_cmpuint(bw_target_get_letters(target)->len, ==, cases[i].n_letters);
    g_assert_cmpuint(dfa == NULL ? 0 : bw_automaton_get_n_states(dfa), ==, cases[i].n_states);
    g_assert_cmpint(bw_target_has_bounded_blocks(target), ==, cases[i].has_bounded_blocks);
  }
}

static void
test_tokens(void)
{
  const char *const *texts =
      BW_STRV("Open^n shut^n", "{Open^n shut^n | n > 0}", "S -> Open S shut | Open shut");

  for (; *texts != NULL; texts++) {
    g_autoptr(BwTarget) target = bw_target_parse(*texts, BW_SYMBOLS_TOKENS, NULL, NULL);
    g_autoptr(BwListing) listing = list(target, 2);
    g_autofree char *words = bw_test_spell_listing(target, listing, ALL);

    g_assert_cmpstr(words, ==, "Open shut,Open Open shut shut,");
  }
}

static void
test_automaton(void)
{
  g_autoptr(BwTarget) typed = bw_test_target("ab|ac*");
  g_autoptr(BwAutomaton) nfa = bw_nfa_of_expression(bw_target_get_expression(typed), NULL);
  g_autoptr(BwTarget) target = bw_target_new_for_automaton(nfa, "file.dot", NULL);

  g_assert_cmpstr(bw_target_get_reading(target), ==, "file.dot");
  assert_first_words(target, "a,ab,ac,acc,");
}

static void
assert_refused(const char *text, BwError code, guint line, guint column, const char *message)
{
  g_autoptr(GError) error = NULL;
  BwTextPlace place;

  g_assert_null(bw_target_parse(text, BW_SYMBOLS_CHARACTERS, &place, &error));
  bw_assert_contains(error->message, message);
  g_assert_error(error, BW_ERROR, (int)code);
  g_assert_cmpuint(place.line, ==, line);
  g_assert_cmpuint(place.column, ==, column);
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
      {"a^n\xff", 4, "UTF-8"},
      {"aⁿ(bⁿ", 3, "never closed"},
      {"a^n)", 4, "never opened"},
      {"a^n|", 5, "Expected an expression"},
      {"^n", 1, "nothing before"},
      {"a^n b^", 7, "a number or a counter"},
      {"a^(n+)", 6, "a number or a counter"},
      {"a^(n", 5, "Expected “)”"},
      {"a^2^n", 4, "second exponent"},
      {"a^n : (n > 1", 7, "never closed"},
      {"a^n : m > 1", 7, "No exponent has"},
      {"a^n | n >= 0", 9, "follow a colon"},
      {"a^n : n", 8, "Expected a comparison"},
      {"a^n : n > 1; n < 4", 12, "Expected a comma"},
      {"a^n : n > 5, n < 3", 7, "No values"},
      {"a^n : n < 1", 7, "start at 1"},
      {"a^n b^m : n + m = 1", 11, "No values"},
      {"(a|b)^n c^n", 3, "write a grammar"},
      {" {a^n | n > 0", 2, "“{” is never closed"},
      {"{a^n | m > 0}", 8, "No exponent has"},
      {"{a^n | }", 8, "a number or a counter"},
      {"{aⁿ | n ∈ N}", 9, "Expected a comparison"},
      {"{a^n} b", 7, "Nothing may follow"},
      {"{(a^n}", 2, "“(” is never closed"},
      {"{a, b}", 1, "needs a counter"},
      {"a^n}", 4, "Unexpected “}”"},
      {"S -> aTb", 7, "has no rule"},
      {"S -> a |", 9, "empty word"},
      {"S -> a S -> b", 10, "semicolon"},
      {"S T -> a", 3, "one nonterminal"},
      {"-> a", 1, "one nonterminal"},
      {"S -> a\\", 7, "backslash"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i].text, BW_ERROR_INPUT, 1, cases[i].column, cases[i].message);
  assert_refused("S -> aA\nA → bB", BW_ERROR_INPUT, 2, 6, "has no rule");
}

static void
test_limits(void)
{
  g_autofree char *exponents = bw_test_repeat("a^n", BW_MAX_PATTERN_BYTES);
  g_autofree char *stars = bw_test_repeat("a^nb*", BW_MAX_COUNTERS);
  g_autofree char *rules = bw_test_repeat("S->a\n", BW_MAX_GRAMMAR_SYMBOLS + 1);

  assert_refused(exponents, BW_ERROR_LIMIT, 1, 1, "bytes");
  assert_refused(stars, BW_ERROR_LIMIT, 1, 5 * BW_MAX_COUNTERS + 1, "counters");
  assert_refused(rules, BW_ERROR_LIMIT, BW_MAX_GRAMMAR_SYMBOLS + 1, 4, "symbols");
}

static void
test_long_lists(void)
{
  static const struct {
    const char *text;
    guint n_words;
    const char *shortfall;
  } cases[] = {
      {"a^(2^n)", 24, "more than 16777216 letters"},
      {"a^(n^n^n^n) : n > 2", 0, "letters"},
      {"a^n b^m : n > m, m > n", 0, "limit"},
      {"(ab)^(1000n) c^n", 99, "blocks"},
      {"a^n b^n", 1000, NULL},
      {"a^(n^2)", 1000, NULL},
      {"a^n b^m c^(n+m)", 1000, NULL},
      {"S -> aSb | ab", 1000, NULL},
      {"S -> SS | (S) | λ", 1000, NULL},
      {"E -> E+E | E*E | (E) | x", 1000, NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTarget) target = bw_test_target(cases[i].text);
    g_autoptr(BwListing) listing = list(target, 1000);

    g_test_message("%s", cases[i].text);
    g_assert_cmpuint(bw_words_get_count(listing->words), ==, cases[i].n_words);
    if (cases[i].shortfall == NULL)
      g_assert_null(listing->shortfall);
    else
      bw_assert_contains(listing->shortfall, cases[i].shortfall);
    if (cases[i].n_words > 0)
      g_assert_cmpint(
          bw_target_contains(target, bw_words_get(listing->words, cases[i].n_words - 1)), ==,
          BW_ANSWER_YES);
  }
}

static gboolean
always(G_GNUC_UNUSED gpointer data)
{
  return TRUE;
}

static void
test_interruption(void)
{
  g_autoptr(BwTarget) target = bw_test_target("a^n b^n");
  g_autoptr(GError) error = NULL;

  bw_set_interrupt_func(always, NULL);
  g_assert_null(bw_target_list(target, BW_MAX_WORDS_GIVEN, &error));
  bw_set_interrupt_func(NULL, NULL);
  g_assert_error(error, BW_ERROR, BW_ERROR_INTERRUPTED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/target/examples", test_examples);
  g_test_add_func("/target/shapes", test_shapes);
  g_test_add_func("/target/tokens", test_tokens);
  g_test_add_func("/target/automaton", test_automaton);
  g_test_add_func("/target/mistakes", test_mistakes);
  g_test_add_func("/target/limits", test_limits);
  g_test_add_func("/target/long-lists", test_long_lists);
  g_test_add_func("/target/interruption", test_interruption);
  return g_test_run();
}
