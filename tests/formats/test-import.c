/* DOT and JFLAP files as libraries and people save them. */
#include "core/bw-error.h"
#include "formats/bw-target-reader.h"
#include "support/bw-test.h"

#define ENDS "s [shape=point]; s -> p; q [shape=doublecircle]; "
#define JFLAP(transitions)                                                                         \
  "<structure><type>fa</type><automaton><state id='0'><initial/></state><state id='1'/>"           \
  "<state id='2'><final/></state>" transitions "</automaton></structure>"
#define MOVE(from, to, read)                                                                       \
  "<transition><from>" #from "</from><to>" #to "</to>" read "</transition>"

/* A file's name, its text, and its first words or a part of the error. */
typedef const char *const Case[3];

static char *
list_or_refuse(BwTestFolder *folder, const char *name, const char *text, BwSymbolKind kind)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(BwTarget) target =
      bw_read_target(bw_test_folder_write(folder, name, text), kind, NULL, &error);

  if (target == NULL)
    return g_strdup(error->message);

  g_autoptr(BwListing) listing = bw_target_list(target, 4, NULL);
  GString *words = g_string_new(NULL);

  for (guint i = 0; i < bw_words_get_count(listing->words); i++) {
    g_autofree char *word =
        bw_word_to_text(bw_words_get(listing->words, i), bw_target_get_alphabet(target));

    g_string_append_printf(words, "(%s)", word);
  }
  return g_string_free(words, FALSE);
}

static void
check_words(const Case *cases, gsize n_cases, BwSymbolKind kind)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  for (gsize i = 0; i < n_cases; i++) {
    g_autofree char *words = list_or_refuse(folder, cases[i][0], cases[i][1], kind);

    g_assert_cmpstr(words, ==, cases[i][2]);
  }
}

static void
test_dot(void)
{
  static const Case cases[] = {
      {"a.dot",
       "digraph g {\ns0 [label=s0, shape=doublecircle];\ns0 -> s1 [label=1];\ns1 -> s0 [label=0];\n"
       "__start0 [label=\"\", shape=none];\n__start0 -> s0 [label=\"\"];\n}",
       "()(10)(1010)(101010)"},
      {"a.GV",
       "\xef\xbb\xbf// drawn\r\ndigraph {\r\nnode [shape=doublecircle]; q\r\nnode "
       "[shape=circle]\r\n"
       "\"\" [shape=none]; \"\" -> p; p -> q [label=\"a, b\\ncd\"]\r\n}\r\n",
       "(a)(b)(cd)"},
      {"a.dot", "digraph {" ENDS "p -> q [label=\"&epsilon;\"]; p -> q [label=<<b>&#97;</b>>] }",
       "()(a)"},
      {"a.dot", "digraph {" ENDS "p -> r; r -> q [label=\",\"]; p -> q [style=invis] }", "(,)"},
      {"a.dot", "digraph {" ENDS "s -> r; r [peripheries=2]; p -> q [label=a] }", "()(a)"},
      {"a.dot", "digraph { charset=latin1;" ENDS "p -> q [label=\"\xe9\"] } digraph { x }", "(é)"},
      {"a.dot", "digraph {" ENDS "}", ""},
  };

  check_words(cases, G_N_ELEMENTS(cases), BW_SYMBOLS_CHARACTERS);
}

static void
test_jflap(void)
{
  static const Case cases[] = {
      {"a.jff", JFLAP(MOVE(0, 1, "<read>uv</read>") MOVE(1, 2, "<read/>")), "(uv)"},
      {"a.jff", JFLAP(MOVE(0, 2, "<read>[a-c]</read>")), "(a)(b)(c)"},
      {"a.jff",
       "<?xml version='1.0' encoding='ISO-8859-1'?><!--Created with JFLAP 6.4.-->" JFLAP(
           "&#13;\n<note><text>x</text></note>" MOVE(0, 2, "&#13;\n<read>\xe9&lt;</read>")),
       "(é<)"},
      {"a.jff", "<structure><type>fa</type><state id='7'><initial/><final/></state></structure>",
       "()"},
  };

  check_words(cases, G_N_ELEMENTS(cases), BW_SYMBOLS_CHARACTERS);
}

static void
test_tokens(void)
{
  static const Case cases[] = {
      {"a.dot", "digraph {" ENDS "__start0 -> p; p -> q [label=\"f(x,y)\"] }", "(f(x,y))"},
      {"a.dot", "digraph {" ENDS "p -> q [label=\"go, log in\"] }", "(go)(log in)"},
      {"a.jff", JFLAP(MOVE(0, 2, "<read>log in</read>")), "(log in)"},
  };

  check_words(cases, G_N_ELEMENTS(cases), BW_SYMBOLS_TOKENS);
}

static const Case good[] = {{"a.dot", "digraph {" ENDS "p -> q [label=a] }", "(a)"}};

/* Graphviz's scanner is global, so each bad file is followed by a good one. */
static void
test_refusals(void)
{

  static const Case cases[] = {
      {"a.dot", "", "no digraph"},
      {"a.dot", "graph { a -- b }", "no digraph"},
      {"a.dot", "digraph {\n a -> }", "line 2"},
      {"a.dot", "digraph { a [label=\"x", "not DOT"},
      {"a.dot", "digraph { a [label=<x", "not DOT"},
      {"a.dot", "digraph { /* a", "not DOT"},
      {"a.dot", "/* a", "a.dot: "},
      {"a.dot", "<<<a", "a.dot: "},
      {"a.dot", "digraph { a -> b } \"c", "no start state"},
      {"a.dot", "digraph { a -> b } ]", "no start state"},
      {"a.dot", "digraph { a -> b } digraph {} ] <<", "no start state"},
      {"a.dot", "digraph { __start0 -> p; p -> p [label=login] }", "“login”"},
      {"a.dot", "digraph {" ENDS "p -> q [label=\"\xe9\"] }", "not UTF-8"},
      {"a.jff", "", "a.jff: "},
      {"a.jff", "<structure>\n<type>", "Line 2"},
      {"a.jff", "<html/>", "not a JFLAP file"},
      {"a.jff", "<!DOCTYPE structure [<!ENTITY e 'a'>]>" JFLAP(""), "DOCTYPE"},
      {"a.jff", "<structure><type>pda</type></structure>", "“pda”"},
      {"a.jff", "<structure><type>fa</type></structure>", "no start state"},
      {"a.jff", JFLAP("<state id='1'/>"), "two states"},
      {"a.jff", JFLAP(MOVE(0, 9, "")), "“9”"},
      {"a.jff", JFLAP(MOVE(0, 2, "<read>[</read>")), "not a range"},
  };
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *message =
        list_or_refuse(folder, cases[i][0], cases[i][1], BW_SYMBOLS_CHARACTERS);

    bw_assert_contains(message, cases[i][2]);
    check_words(good, 1, BW_SYMBOLS_CHARACTERS);
  }
}

/* Graphviz gives up on these half way, and what it has by then is another language. */
static void
test_too_deep(void)
{
  static const char *const steps[] = {"{ p ", "-> p "};
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();

  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    g_autoptr(GString) text = g_string_new("digraph {" ENDS "p ");

    for (guint count = 0; count < 20000; count++)
      g_string_append(text, steps[i]);

    g_autofree char *message = list_or_refuse(folder, "a.dot", text->str, BW_SYMBOLS_CHARACTERS);

    bw_assert_contains(message, "too long for Graphviz");
    check_words(good, 1, BW_SYMBOLS_CHARACTERS);
  }
}

static void
test_undecodable(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *path = bw_test_folder_write(
      folder, "a.jff",
      "<?xml version='1.0' encoding='Shift_JIS'?>" JFLAP(MOVE(0, 2, "<read>\x81 </read>")));
  g_autoptr(BwTestRun) run = bw_test_run_cli("", BW_STRV("compare", path));

  g_assert_cmpstr(run->err, ==, "blockwise-cli: a.jff: The text is not valid in its encoding\n");
}

static void
test_path_or_expression(void)
{
  g_autoptr(BwTestRun) missing = bw_test_run_cli("", BW_STRV("compare", "missing.dot"));
  g_autoptr(BwTestRun) quoted = bw_test_run_cli("", BW_STRV("compare", "missing\\.dot"));

  g_assert_cmpint(missing->status, ==, 1);
  bw_assert_contains(missing->err, "No such file");
  bw_assert_contains(quoted->out, "Identified");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/dot", test_dot);
  g_test_add_func("/import/jflap", test_jflap);
  g_test_add_func("/import/tokens", test_tokens);
  g_test_add_func("/import/refusals", test_refusals);
  g_test_add_func("/import/too-deep", test_too_deep);
  g_test_add_func("/import/undecodable", test_undecodable);
  g_test_add_func("/import/path-or-expression", test_path_or_expression);
  return g_test_run();
}
