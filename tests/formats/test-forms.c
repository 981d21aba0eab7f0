/* The forms of an expression: simple looping, with bounded nesting, finite, and in LaTeX. */
#include "core/automata/bw-operations.h"
#include "core/automata/bw-parser.h"
#include "core/learn/bw-csle.h"
#include "core/learn/bw-spelled-dfa.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

#define ROUNDS 120

static void
assert_prints(const char *input, const char *const *arguments, const char *expected)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(input, arguments);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpstr(g_strchomp(run->out), ==, expected);
}

static void
test_example(void)
{
  assert_prints(BW_EXAMPLE_1, BW_STRV("learn", "-f", "sle"), "a⁺b⁺|a⁺b⁺ab⁺|a⁺b⁺ab⁺a|a⁺b⁺c");
  assert_prints(BW_EXAMPLE_1, BW_STRV("learn", "--depth=1"), "a⁺b⁺|a⁺b⁺ab⁺(λ|a)|a⁺b⁺c");
  assert_prints(BW_EXAMPLE_1, BW_STRV("learn", "--depth=2"), BW_EXAMPLE_1_CSLE);
  assert_prints(BW_EXAMPLE_1, BW_STRV("learn", "-f", "finite"), "(a|a²)(b|b²)(λ|a(b|b²)(λ|a)|c)");
  assert_prints(BW_EXAMPLE_1, BW_STRV("learn", "-f", "ere", "--depth=1"),
                "^(a+b+|a+b+ab+a?|a+b+c)$");
  assert_prints("ab\naa", BW_STRV("learn", "-f", "latex"), "\\ensuremath{a^{+}(\\lambda \\mid b)}");
  assert_prints("if\nif x", BW_STRV("learn", "-t", "-f", "sle", "--empty-word"), "λ|if|if x");
}

static void
test_bad_usage(void)
{
  const char *const *commands[] = {BW_STRV("learn", "--depth=-1"),
                                   BW_STRV("learn", "--depth=1", "-f", "sle"),
                                   BW_STRV("learn", "--depth=1", "-f", "dot")};

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(BwTestRun) run = bw_test_run_cli("", commands[i]);

    g_assert_cmpint(run->status, ==, 2);
    bw_assert_contains(run->err, "--depth");
  }
}

static guint
measure_parentheses(const char *text)
{
  guint depth = 0;
  guint deepest = 0;

  for (; *text != '\0'; text++) {
    depth += *text == '(';
    depth -= *text == ')';
    deepest = MAX(deepest, depth);
  }
  return deepest;
}

static BwAutomaton *
read_back(const BwForm *form)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) text = bw_print_form(form, NULL);
  g_autoptr(BwExpression) parsed =
      bw_parse_expression(text->str, form->expression->alphabet, NULL, &error);

  g_assert_no_error(error);
  return bw_minimal_dfa_of_expression(parsed, NULL);
}

static void
assert_denotes(const BwForm *form, const BwAutomaton *expected)
{
  g_autoptr(BwAutomaton) dfa = read_back(form);
  g_autoptr(BwWords) witness = bw_find_witness(dfa, expected, NULL);

  g_assert_cmpuint(bw_words_get_count(witness), ==, 0);
}

static void
assert_forms_agree(BwHypothesis hypothesis, const BwTestWords *probes)
{
  g_autoptr(BwExpression) csle = bw_csle_new(hypothesis);
  g_autoptr(BwAutomaton) spelled = bw_spelled_dfa_new(hypothesis, NULL);

  assert_denotes(&(BwForm){csle, BW_DIALECT_SLE, BW_ANY_DEPTH}, spelled);
  for (guint depth = 0; depth < 4; depth++) {
    const BwForm form = {csle, BW_DIALECT_CSLE, depth};
    g_autoptr(GString) text = bw_print_form(&form, NULL);
    g_autoptr(GString) pattern = bw_print_form(&(BwForm){csle, BW_DIALECT_PCRE, depth}, NULL);
    g_autoptr(GRegex) regex =
        g_regex_new(pattern->str, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    assert_denotes(&form, spelled);
    g_assert_cmpuint(measure_parentheses(text->str), <=,
                     depth + (hypothesis.learner == BW_LEARNER_PERIODIC));
    for (guint i = 0; i < probes->len; i++)
      g_assert_cmpint(g_regex_match(regex, probes->pdata[i], G_REGEX_MATCH_DEFAULT, NULL), ==,
                      bw_test_accepts(hypothesis, probes->pdata[i]));
  }
}

/* A final state has as many words as there are ways to pick a length from each spectrum above it.
 */
static void
assert_finite_counts(const BwAlignment *alignment)
{
  const BwStartTree *tree = bw_alignment_get_tree(alignment);
  g_autoptr(BwExpression) finite = bw_finite_expression_new(alignment);
  g_autoptr(BwAutomaton) dfa = read_back(&(BwForm){finite, BW_DIALECT_FINITE});
  g_autoptr(BwWords) words = bw_list_words(dfa, 100000, NULL);
  guint expected = 0;

  for (BwState end = 0; end < tree->n_states; end++) {
    guint ways = tree->nodes[end].is_final;

    for (BwState state = end; state != BW_ROOT; state = tree->nodes[state].parent)
      ways *= bw_alignment_get_spectrum(alignment, state).n_lines;
    expected += ways;
  }
  g_assert_cmpuint(bw_words_get_count(words), ==, expected);
}

static void
test_same_language(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (guint round = 0; round < ROUNDS; round++) {
    const BwTestShape shape = {BW_STRV("a", "b", "λ"),
                               round % 2 ? BW_SYMBOLS_TOKENS : BW_SYMBOLS_CHARACTERS, 30, 6,
                               round % 5 ? 3 : 1};
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, &shape);
    g_autoptr(BwAlignment) alignment = bw_test_align(shape.kind, bw_test_strv(samples));
    g_autoptr(BwTestWords) probes = bw_test_words_new(bw_test_strv(samples));

    g_ptr_array_extend_and_steal(probes, bw_test_random_words(random, &shape));
    assert_forms_agree((BwHypothesis){bw_alignment_get_tree(alignment), round % 3}, probes);
    assert_finite_counts(alignment);
  }
}

/* A path that is spelled out again keeps its letters and states. */
static void
test_spans(void)
{
  g_autoptr(BwAlignment) alignment =
      bw_test_align(BW_SYMBOLS_CHARACTERS, BW_STRV("a", "ab", "abc", "ad"));
  g_autoptr(BwExpression) csle =
      bw_csle_new((BwHypothesis){bw_alignment_get_tree(alignment), BW_LEARNER_SL});
  g_autoptr(BwExcerpt) excerpt = bw_excerpt_new(csle, BW_DIALECT_SLE, 100);
  char states[] = "...........";

  g_assert_cmpstr(excerpt->text, ==, "a|ab|abc|ad");
  for (guint i = 0; i < excerpt->spans->len; i++) {
    const BwSpan *span = &g_array_index(excerpt->spans, BwSpan, i);

    if (span->symbol == (BwSymbol)excerpt->text[span->start])
      states[span->start] = (char)('0' + span->origin);
  }
  g_assert_cmpstr(states, ==, "1.12.123.14");
}

static void
test_too_large(void)
{
  g_autofree char *word = bw_test_repeat("ab", 110000);

  for (const char *const *format = BW_STRV("pcre", "javascript", "ere", "latex"); *format != NULL;
       format++) {
    g_autoptr(BwTestRun) run = bw_test_run_cli(word, BW_STRV("learn", "-f", *format));

    g_assert_cmpint(run->status, ==, 0);
    g_assert_nonnull(strstr(run->out, word));
    bw_assert_contains(run->err, "too large");
  }
}

static void
test_latex_compiles(void)
{
  if (!bw_test_require_program("pdflatex"))
    return;

  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  g_autoptr(BwTestWords) samples =
      bw_test_words_new(BW_STRV("", "\\input x", "λ😀 é'''", "λ😀 é'''''"));
  g_autoptr(GString) document = g_string_new("\\documentclass{article}\\begin{document}\n");

  for (gunichar letter = '!'; letter <= 0xff; letter++) {
    const gunichar word[] = {letter, letter, ' ', letter, 0};

    g_ptr_array_add(samples, g_ucs4_to_utf8(word, -1, NULL, NULL, NULL));
  }
  for (BwSymbolKind kind = BW_SYMBOLS_CHARACTERS; kind <= BW_SYMBOLS_TOKENS; kind++) {
    g_autofree char *text =
        bw_test_learn(kind, bw_test_strv(samples), BW_LEARNER_PERIODIC, BW_DIALECT_LATEX);

    g_string_append_printf(document, "%s\n\n$%s$\n\n", text, text);
  }
  g_string_append(document, "\\end{document}\n");

  const char *path = bw_test_folder_write(folder, "expression.tex", document->str);
  g_autoptr(BwTestRun) run =
      bw_test_run("", BW_STRV("pdflatex", "-interaction=batchmode", "-halt-on-error",
                              "-output-directory", folder->path, path));

  g_assert_cmpint(run->status, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/forms/example", test_example);
  g_test_add_func("/forms/bad-usage", test_bad_usage);
  g_test_add_func("/forms/same-language", test_same_language);
  g_test_add_func("/forms/spans", test_spans);
  g_test_add_func("/forms/too-large", test_too_large);
  g_test_add_func("/forms/latex-compiles", test_latex_compiles);
  return g_test_run();
}
