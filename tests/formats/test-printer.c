/* How printed expressions read. What they match is for test-engines.c. */
#include "core/learn/bw-csle.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

#define EXAMPLE "ababb", "aabb", "ababa", "abc"

typedef struct {
  const char *name;
  BwDialect dialect;
  const char *samples[6];
  const char *expected;
  BwLearner learner;
  BwSymbolKind kind;
} Case;

static const Case cases[] = {
    {"example-1", BW_DIALECT_PCRE, {EXAMPLE}, "\\Aa+b+(?:ab+a?|c)?\\z"},
    {"example-1", BW_DIALECT_PYTHON, {EXAMPLE}, "\\Aa+b+(?:ab+a?|c)?\\Z"},
    {"example-1", BW_DIALECT_JAVASCRIPT, {EXAMPLE}, "^a+b+(?:ab+a?|c)?$"},
    {"example-1", BW_DIALECT_ERE, {EXAMPLE}, "^a+b+(ab+a?|c)?$"},
    {"operators", BW_DIALECT_CSLE, {"(a|b)*+?\\"}, "\\(a\\|b\\)\\*\\+\\?\\\\"},
    {"notation", BW_DIALECT_CSLE, {"λε∅∪ ²⁺"}, "\\λ\\ε\\∅\\∪\\ \\²\\⁺"},
    {"invisible", BW_DIALECT_CSLE, {"\t\r\x01\u00A0"}, "\\t\\r\\u{1}\\u{A0}"},
    {"marks", BW_DIALECT_CSLE, {"\u0301e\u0301oo\u0301"}, "\\u{301}e\u0301o²\\u{301}"},
    {"total-count", BW_DIALECT_CSLE, {"jjjjjjjjjjjj"}, "j¹²"},
    {"tokens",
     BW_DIALECT_CSLE,
     {"if x x", "if x x x x fi"},
     "if x² (x²)* (λ|fi)",
     BW_LEARNER_PERIODIC,
     BW_SYMBOLS_TOKENS},
    {"tokens",
     BW_DIALECT_JAVASCRIPT,
     {"if x", "if x x"},
     "^\\s*if(?:\\s+x)+\\s*$",
     BW_LEARNER_SL,
     BW_SYMBOLS_TOKENS},
    {"runs-alike", BW_DIALECT_JAVASCRIPT, {"mmm-mmm"}, "^m{3}-m{3}$"},
    {"prefix", BW_DIALECT_JAVASCRIPT, {"on", "on air", "off"}, "^o(?:f{2}|n(?: air)?)$"},
    {"anchored-choice", BW_DIALECT_JAVASCRIPT, {"red", "tan"}, "^(?:red|tan)$"},
    {"astral", BW_DIALECT_JAVASCRIPT, {"w", "w𝄞"}, "^w𝄞?$"},
    {"at-least", BW_DIALECT_JAVASCRIPT, {"aaa", "aaaa"}, "^a{3,}$"},
    {"star", BW_DIALECT_JAVASCRIPT, {"a", "ab", "abb"}, "^ab*$"},
    {"multiples", BW_DIALECT_JAVASCRIPT, {"aa", "aaaa"}, "^(?:a{2})+$", BW_LEARNER_PERIODIC},
    {"range", BW_DIALECT_JAVASCRIPT, {"1", "2", "3", "4", "x"}, "^[1-4x]$"},
    {"class", BW_DIALECT_ERE, {"-", "^", "]", "[", "\\"}, "^[]\\[^-]$"},
};

static void
test_text(gconstpointer data)
{
  const Case *test = data;
  g_autofree char *text = bw_test_learn(test->kind, test->samples, test->learner, test->dialect);

  g_assert_cmpstr(text, ==, test->expected);
}

static void
test_count_too_large_for_grep(void)
{
  g_autofree char *word = g_strnfill(70000, 'a');
  g_autofree char *text =
      bw_test_learn(BW_SYMBOLS_CHARACTERS, BW_STRV(word), BW_LEARNER_SL, BW_DIALECT_ERE);

  g_assert_cmpstr(text, ==, "^a{32767}a{32767}a{4466}$");
}

/* Each letter is marked with its symbol, and each atom with its state. */
static void
test_spans(void)
{
  g_autoptr(BwAlignment) alignment = bw_test_align(BW_SYMBOLS_CHARACTERS, BW_STRV("aa", "aaaé"));
  g_autoptr(BwExpression) expression =
      bw_csle_new((BwHypothesis){bw_alignment_get_tree(alignment), BW_LEARNER_SL});
  g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(expression, BW_DIALECT_CSLE, 100);
  g_autoptr(GString) marked = g_string_new(NULL);

  for (guint i = 0; i < excerpt->spans->len; i++) {
    const BwSpan span = g_array_index(excerpt->spans, BwSpan, i);

    g_string_append_len(marked, excerpt->text + span.start, span.end - span.start);
    if (span.symbol == BW_NO_SYMBOL)
      g_string_append_printf(marked, "@%u ", span.origin);
    else
      g_string_append_printf(marked, "=%x ", span.symbol);
  }
  g_assert_true(excerpt->is_whole);
  g_assert_cmpstr(marked->str, ==, "a=61 a=61 aa⁺@1 λ@1 é=e9 é@2 ");
}

static void
test_excerpts(void)
{
  g_autoptr(BwAlignment) alignment = bw_test_align(BW_SYMBOLS_CHARACTERS, BW_STRV(EXAMPLE));
  const BwHypothesis hypothesis = {bw_alignment_get_tree(alignment), BW_LEARNER_SL};
  g_autoptr(BwExpression) expression = bw_csle_new(hypothesis);
  g_autofree char *whole = bw_test_print(hypothesis, BW_DIALECT_CSLE);

  for (gsize limit = 0; limit <= strlen(whole); limit++) {
    g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(expression, BW_DIALECT_CSLE, limit);

    g_assert_true(g_str_has_prefix(whole, excerpt->text));
    g_assert_true(g_utf8_validate(excerpt->text, -1, NULL));
    g_assert_cmpuint(strlen(excerpt->text), <=, limit + strlen("|b⁺)"));
    g_assert_cmpint(excerpt->is_whole, ==, g_str_equal(whole, excerpt->text));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path =
        g_strdup_printf("/printer/%s/%s", bw_dialect_get_name(cases[i].dialect), cases[i].name);

    g_test_add_data_func(path, &cases[i], test_text);
  }
  g_test_add_func("/printer/ere/count-too-large-for-grep", test_count_too_large_for_grep);
  g_test_add_func("/printer/spans", test_spans);
  g_test_add_func("/printer/excerpts", test_excerpts);
  return g_test_run();
}
