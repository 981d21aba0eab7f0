/* Every learner in every style, on hostile samples. The snippets are really run: a program made of
 * them searches each sample and prints what it found, which must be the sample. */
#include "support/bw-test.h"

#define SEED 5
#define N_STYLES 16
/* Far above the square of a near miss's length, and far below two to its power. */
#define MATCH_LIMIT "(*LIMIT_MATCH=2000000)"

typedef struct {
  const char *name;
  const char *program;
  const char *command; /* for sh, which gives it the source on standard input */
  const char *head;
  const char *trial; /* with @CODE@ and @WORD@, a quoted string */
  const char *tail;
} Language;

static const Language languages[] = {
    {"grep", "grep", "sh", "", "printf '%s\\n' @WORD@ | @CODE@ -ao\n", ""},
    {"python", "python3", "python3 -W error", "import re\n",
     "@CODE@\nprint(pattern.search(@WORD@)[0])\n", ""},
    {"javascript", "node", "node", "", "{ @CODE@ console.log(pattern.exec(@WORD@)[0]); }\n", ""},
    {"c", "cc", "f=$(mktemp) && cc -trigraphs -x c -o \"$f\" - && \"$f\"; rm \"$f\"",
     "#include <locale.h>\n#include <regex.h>\n#include <stdio.h>\n"
     "int main(void) { regex_t pattern; regmatch_t m; setlocale(LC_ALL, \"\");\n",
     "{ @CODE@ const char *w = @WORD@; if (!status && !regexec(&pattern, w, 1, &m, 0))\n"
     "printf(\"%.*s\\n\", (int)m.rm_eo, w + m.rm_so); regfree(&pattern); }\n",
     "}\n"},
};

static BwTestWords *
make_samples(GRand *random, guint round)
{
  static const char *const awkward[][4] = {
      {"on", "on air", "off"},
      {"w", "w𝄞"},
      {"İz", "maß", "ẞς"},
      {"red", "tan"},
      {"n++", "n+1"},
      {"mmm-mmm"},
      {"zzzzzzzz"},
      {"u\rv", "d\te"},
      {"a\"\"\"b", "#'\\"},
      {"1.2", "1.2.3", "10.20.30.4"},
  };

  if (round % 3 == 0)
    return bw_test_words_new(awkward[round / 3 % G_N_ELEMENTS(awkward)]);

  g_autoptr(BwTestWords) pool = bw_test_words_new(
      BW_STRV("]", "^", "-", "\\", "[", ".", "?", "*", "(", ")", "|", "{", "$", "/", "\"", "'", "#",
              " ", "\t", "\u0301", "😀", "𝄞", "é", "Я", "a", "A", "b", "7", "0", "_"));

  bw_test_shuffle(random, pool);

  const BwTestShape shape = {
      BW_STRV(pool->pdata[0], pool->pdata[1], pool->pdata[2], pool->pdata[3]),
      BW_SYMBOLS_CHARACTERS, 12, 4, 2};
  BwTestWords *samples = bw_test_random_words(random, &shape);

  for (guint i = samples->len; i-- > 0;) {
    if (*(const char *)samples->pdata[i] == '\0')
      g_ptr_array_remove_index(samples, i);
  }
  g_ptr_array_add(samples, g_strdup(pool->pdata[0]));
  return samples;
}

/* The bits of @style choose the options. */
static char *
learn(const BwTestWords *samples, BwLearner learner, guint style, const char *option,
      const char *value)
{
  static const char *const options[] = {"--ignore-case", "--no-anchors", "--capture", "--verbose"};
  const char *arguments[10] = {"learn", "--learner", bw_learner_get_name(learner), option, value};
  g_autoptr(GString) input = g_string_new(NULL);

  for (guint bit = 0, n_arguments = 5; bit < G_N_ELEMENTS(options); bit++) {
    if (style >> bit & 1)
      arguments[n_arguments++] = options[bit];
  }
  for (guint i = 0; i < samples->len; i++)
    g_string_append_printf(input, "%s\n", (const char *)samples->pdata[i]);

  g_autoptr(BwTestRun) run = bw_test_run_cli(input->str, arguments);

  g_assert_cmpstr(run->err, ==, "");
  return g_strndup(run->out, strlen(run->out) - 1);
}

/* Every other sample is tried in upper case, if @style ignores case. */
static char *
make_probe(const BwTestWords *samples, guint i, guint style)
{
  return style & i & 1 ? g_ascii_strup(samples->pdata[i], -1) : g_strdup(samples->pdata[i]);
}

static char *
quote(const Language *language, const char *word)
{
  if (language == &languages[0])
    return g_shell_quote(word);

  GString *text = g_string_new(word);

  g_string_replace(text, "\\", "\\\\", 0);
  g_string_replace(text, "\"", "\\\"", 0);
  g_string_replace(text, "\r", "\\r", 0);
  g_string_replace(text, "?", g_str_equal(language->name, "c") ? "\\?" : "?", 0);
  return g_string_free(g_string_append_c(g_string_prepend_c(text, '"'), '"'), FALSE);
}

static void
test_snippets(gconstpointer data)
{
  const Language *language = data;

  if (!bw_test_require_program(language->program))
    return;

  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(GString) source = g_string_new(language->head);
  g_autoptr(GString) expected = g_string_new(NULL);

  for (guint round = 0; round < N_STYLES * BW_N_LEARNERS; round++) {
    const guint style = round / BW_N_LEARNERS & (language == &languages[1] ? 15 : 7);
    g_autoptr(BwTestWords) samples = make_samples(random, round + style);
    g_autofree char *code =
        learn(samples, round % BW_N_LEARNERS, style, "--snippet", language->name);

    for (guint i = 0; i < samples->len; i++) {
      g_autofree char *probe = make_probe(samples, i, style);
      g_autofree char *word = quote(language, probe);
      g_autoptr(GString) trial = g_string_new(language->trial);

      g_string_replace(trial, "@CODE@", code, 1);
      g_string_replace(trial, "@WORD@", word, 1);
      g_string_append(source, trial->str);
      g_string_append_printf(expected, "%s\n", probe);
    }
  }
  g_string_append(source, language->tail);

  g_autoptr(BwTestRun) run = bw_test_run(source->str, BW_STRV("sh", "-c", language->command));

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpstr(run->out, ==, expected->str);
}

/* A sample with one of its ends repeated many times, and then spoilt. */
static void
assert_near_misses_are_cheap(const GRegex *regex, const char *sample)
{
  for (const char *at = sample; *at != '\0'; at = g_utf8_next_char(at)) {
    g_autofree char *tail = bw_test_repeat(at, 40);
    g_autofree char *miss = g_strconcat(sample, tail, "\001", NULL);
    g_autoptr(GError) error = NULL;

    g_regex_match_full(regex, miss, -1, 0, G_REGEX_MATCH_DEFAULT, NULL, &error);
    g_assert_no_error(error);
  }
}

static void
test_pcre(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

  for (guint round = 0; round < 2 * N_STYLES * BW_N_LEARNERS; round++) {
    const guint style = round / BW_N_LEARNERS % N_STYLES;
    g_autoptr(BwTestWords) samples = make_samples(random, round + style);
    g_autofree char *text = learn(samples, round % BW_N_LEARNERS, style, "--format", "pcre");
    g_autofree char *limited = g_strconcat(MATCH_LIMIT "(*NO_START_OPT)", text, NULL);
    g_autoptr(GRegex) regex = g_regex_new(limited, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    g_assert_nonnull(regex);
    for (guint i = 0; i < samples->len; i++) {
      g_autofree char *probe = make_probe(samples, i, style);
      g_autoptr(GMatchInfo) match = NULL;

      g_assert_true(g_regex_match(regex, probe, G_REGEX_MATCH_DEFAULT, &match));

      g_autofree char *found = g_match_info_fetch(match, 0);

      g_assert_cmpstr(found, ==, probe);
      assert_near_misses_are_cheap(regex, probe);
    }
  }
}

static void
assert_says(const char *input, const char *const *arguments, int status, const char *part)
{
  g_autoptr(BwTestRun) run = bw_test_run_cli(input, arguments);

  g_assert_cmpint(run->status, ==, status);
  bw_assert_contains(run->err, part);
}

static void
test_findings(void)
{
  g_autofree char *usual = bw_test_repeat("red\n", 20);
  g_autofree char *input = g_strconcat(usual, "rde\nre\nre\n", NULL);

  assert_says(input, BW_STRV("learn", "--coverage"), 0,
              "      23  in all\n       1  de  (rare; a typo in sample 21, “rde”?)\n"
              "      22  e(λ|d)\n       2    λ\n      20    d\n");
  assert_says("\n", BW_STRV("learn", "--empty-word", "--reject", "no-such-file"), 1,
              "no-such-file");
  assert_says("", BW_STRV("learn", "--generality", "2"), 2, "needs --learner auto");
  assert_says("", BW_STRV("learn", "-l", "auto", "--generality", "6"), 2, "does not take");
  assert_says("", BW_STRV("learn", "-l", "auto", "--tokens"), 2, "cannot take --tokens");
  assert_says("", BW_STRV("compare", "-l", "auto", "a"), 2, "no start tree");
  assert_says("", BW_STRV("learn", "--capture"), 2, "Only a regex");
  assert_says("", BW_STRV("learn", "--verbose", "-f", "ere"), 2, "verbose layout");
  assert_says("", BW_STRV("learn", "-f", "pcre", "--snippet", "c"), 2, "leave out --format");
}

static void
test_leaving_out(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *typos = bw_test_folder_write(folder, "typos", "2O10-07\r\n");
  g_autoptr(BwTestRun) run =
      bw_test_run_cli("2024-01\n2O10-07\n1999-11\n2O10-07\n1875-03\n",
                      BW_STRV("learn", "-l", "auto", "-f", "ere", "--reject", typos));

  g_assert_cmpstr(run->out, ==, "^[0-9]{4}-[0-9]{2}$\n");
  g_assert_cmpstr(run->err, ==, "blockwise-cli: Left out 2 samples that are also rejected words\n");
}

/* Each file of samples has one, but the rejected words have none. */
static void
test_header(void)
{
  g_autoptr(BwTestFolder) folder = bw_test_folder_new();
  const char *table = bw_test_folder_write(folder, "table", "\uFEFFName\r\nab\r\n");
  const char *rejects = bw_test_folder_write(folder, "rejects", "c\n");
  g_autoptr(BwTestRun) run = bw_test_run_cli(
      "Other\nc\n", BW_STRV("learn", "--header", "--empty-word", "--reject", rejects, table, "-"));

  g_assert_cmpstr(run->out, ==, "λ|ab|c\n");
  bw_assert_contains(run->err, "“c” matches");
  assert_says("Name\n", BW_STRV("learn", "--header"), 1, "no samples");
}

static void
test_grep_and_crlf(void)
{
  g_autoptr(BwTestRun) search =
      bw_test_run_cli("ab\r\n", BW_STRV("learn", "--snippet", "grep", "--no-anchors"));

  g_assert_cmpstr(search->err, ==, "");
  assert_says("ab\r\n", BW_STRV("learn", "--snippet", "grep"), 0, "tr -d '\\r'");
  assert_says("ab\r\n", BW_STRV("learn", "--snippet", "grep", "-l", "auto", "-i"), 0, "CRLF");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
    g_autofree char *path = g_strconcat("/regexes/", languages[i].name, NULL);

    g_test_add_data_func(path, &languages[i], test_snippets);
  }
  g_test_add_func("/regexes/pcre", test_pcre);
  g_test_add_func("/regexes/findings", test_findings);
  g_test_add_func("/regexes/leaving-out", test_leaving_out);
  g_test_add_func("/regexes/header", test_header);
  g_test_add_func("/regexes/grep-and-crlf", test_grep_and_crlf);
  return g_test_run();
}
