/* A hypothesis as DOT, JFLAP and JSON. */
#include "core/automata/bw-operations.h"
#include "core/learn/bw-csle.h"
#include "diagram/export/bw-exchange.h"
#include "formats/bw-dot.h"
#include "formats/bw-jflap.h"
#include "support/bw-test.h"

#include <json-glib/json-glib.h>

static void
check_round_trip(BwExchange exchange, BwHypothesis hypothesis)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) text = bw_exchange_write(exchange, hypothesis, &error);

  g_assert_no_error(error);

  g_autoptr(BwAutomaton) nfa = (exchange.format == BW_EXCHANGE_DOT ? bw_read_dot : bw_read_jflap)(
      text, hypothesis.tree->alphabet, &error);

  g_assert_no_error(error);

  g_autoptr(BwAutomaton) dfa = bw_determinize(nfa, NULL);
  g_autoptr(BwExpression) csle = bw_csle_new(hypothesis);
  g_autoptr(BwAutomaton) expected = bw_minimal_dfa_of_expression(csle, NULL);
  g_autoptr(BwWords) difference = bw_find_witness(dfa, expected, NULL);

  g_assert_cmpuint(bw_words_get_count(difference), ==, 0);
}

static void
test_round_trips(void)
{
  const BwTestShape characters = {BW_STRV("a", "\\", "\"", ",", " ", "\t", "<", "&", "λ", "😀"),
                                  BW_SYMBOLS_CHARACTERS, 5, 4, 3};
  const BwTestShape tokens = {BW_STRV("<k>", "k:k", "a,b", "&lt;", "\\n", "ε"), BW_SYMBOLS_TOKENS,
                              5, 4, 3};
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (guint i = 0; i < 120; i++) {
    const BwTestShape *shape = i % 3 == 0 ? &tokens : &characters;
    g_autoptr(BwTestWords) words = bw_test_random_words(random, shape);
    g_autoptr(BwAlignment) alignment = bw_test_align(shape->kind, bw_test_strv(words));
    const BwExchange exchange = {i % 3 == 1 ? BW_EXCHANGE_JFLAP : BW_EXCHANGE_DOT,
                                 g_rand_boolean(random), i % 4 == 0};

    check_round_trip(exchange, (BwHypothesis){bw_alignment_get_tree(alignment),
                                              i % 2 == 0 ? BW_LEARNER_SL : BW_LEARNER_PERIODIC});
  }
}

static void
test_graphviz_renders(void)
{
  g_autoptr(BwTestRun) dot =
      bw_test_run_cli("<k> k:k \" \\ &lt; & \\N\n", BW_STRV("learn", "--tokens", "-f", "dot"));
  g_autoptr(BwTestRun) svg = bw_test_run(dot->out, BW_STRV("dot", "-Tsvg"));
  g_autoptr(BwTestRun) lint = bw_test_run(svg->out, BW_STRV("xmllint", "--noout", "--nonet", "-"));

  g_assert_cmpstr(svg->err, ==, "");
  g_assert_cmpint(lint->status, ==, 0);
  for (const char *const *label =
           BW_STRV(">&lt;k&gt;<", ">k:k<", ">&quot;<", ">\\<", ">&amp;lt;<", ">&amp;<", ">\\N<");
       *label != NULL; label++)
    bw_assert_contains(svg->out, *label);
}

static void
test_refusals(void)
{
  static const char *const cases[][3] = {
      {"a [\n", "jff", "“[”"},
      {"login\n", "jff", "“login”"},
      {"\x01\n", "jff", "“U+0001”"},
      {"a\x1b\n", "dot", "“aU+001B”"},
  };
  g_autoptr(BwTestRun) pointless = bw_test_run_cli("a\n", BW_STRV("learn", "--trap"));

  g_assert_cmpint(pointless->status, ==, 2);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestRun) run =
        bw_test_run_cli(cases[i][0], BW_STRV("learn", "--tokens", "-f", cases[i][1]));

    g_assert_cmpint(run->status, ==, 1);
    bw_assert_contains(run->err, cases[i][2]);
  }
}

/* Both below the limit of Graphviz's layout and past it. */
static void
test_places(void)
{
  g_autoptr(GRegex) place = g_regex_new("<x>\\d+\\.0</x><y>\\d+\\.0</y>", 0, 0, NULL);

  for (guint length = 3; length < 1000; length *= 10) {
    g_autofree char *tail = bw_test_repeat("cd", length);
    g_autofree char *samples = g_strdup_printf("a%s\nb%s\n", tail, tail);
    g_autoptr(BwTestRun) run = bw_test_run_cli(samples, BW_STRV("learn", "-f", "jff"));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(place, run->out, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
      g_hash_table_add(seen, g_match_info_fetch(match, 0));
    g_assert_cmpuint(g_hash_table_size(seen), ==, 3 + 4 * length);
  }
}

static void
test_json(void)
{
  g_autoptr(BwTestRun) run =
      bw_test_run_cli("a\naa\n", BW_STRV("learn", "-f", "json", "--minimal", "--trap"));
  g_autoptr(JsonNode) root = json_from_string(run->out, NULL);
  g_autofree char *compact = json_to_string(root, FALSE);

  g_assert_cmpstr(g_strdelimit(compact, "\"", '\''), ==,
                  "{'learner':'sl','expression':'a⁺','tokens':false,'alphabet':['a'],'states':2,"
                  "'start':0,'finals':[1],'arcs':[{'from':0,'symbol':'a','to':1},"
                  "{'from':1,'symbol':'a','to':1}]}");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/round-trips", test_round_trips);
  g_test_add_func("/export/graphviz-renders", test_graphviz_renders);
  g_test_add_func("/export/refusals", test_refusals);
  g_test_add_func("/export/places", test_places);
  g_test_add_func("/export/json", test_json);
  return g_test_run();
}
