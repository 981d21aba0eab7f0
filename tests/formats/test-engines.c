/* Each dialect, run by its real engine, must accept just the words that the oracle does.
 *
 * An engine gets a whole batch of cases at once. A case is a line with the pattern, one with the
 * number of words, and the words. It answers each with the words that match and the line END. */
#include "support/bw-test.h"

#define SEED 2009
#define ROUNDS 60

typedef struct {
  BwDialect dialect;
  const char *program; /* NULL for PCRE2, which GLib links */
  const char *script;
} Engine;

typedef struct {
  BwDialect dialect;
  GString *questions;
  BwTestWords *patterns;
  BwTestWords *answers; /* the right one for each pattern */
} Batch;

typedef struct {
  const char *name;
  void (*fill)(Batch *batch);
} Theme;

typedef struct {
  const Engine *engine;
  const Theme *theme;
} Case;

/* The samples, and each with one character dropped, doubled or replaced. */
static BwTestWords *
vary(const char *const *samples)
{
  BwTestWords *words = bw_test_words_new(samples);

  g_ptr_array_add(words, g_strdup(""));
  for (; *samples != NULL; samples++) {
    const char *text = *samples;

    g_ptr_array_add(words, g_strconcat("~", text, NULL));
    g_ptr_array_add(words, g_strconcat(text, "~", NULL));
    g_ptr_array_add(words, g_strconcat(text, text, NULL));
    g_ptr_array_add(words, g_strconcat(" \t", text, " ", NULL));
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
      const char *next = g_utf8_next_char(at);

      g_ptr_array_add(words, g_strdup_printf("%.*s%s", (int)(at - text), text, next));
      g_ptr_array_add(words, g_strdup_printf("%.*s%s", (int)(next - text), text, at));
      g_ptr_array_add(words, g_strdup_printf("%.*sq%s", (int)(at - text), text, next));
    }
  }
  return words;
}

static void
add_case(Batch *batch, BwSymbolKind kind, BwLearner learner, const char *const *samples,
         const BwTestWords *probes)
{
  g_autoptr(BwOracle) oracle = bw_oracle_new(kind, samples);
  char *pattern = bw_test_learn(kind, samples, learner, batch->dialect);
  GString *answer = g_string_new(NULL);

  g_string_append_printf(batch->questions, "%s\n%u\n", pattern, probes->len);
  for (guint i = 0; i < probes->len; i++) {
    const char *word = probes->pdata[i];

    g_string_append_printf(batch->questions, "%s\n", word);
    if (bw_oracle_accepts(oracle, learner, word))
      g_string_append_printf(answer, "%s\n", word);
  }
  g_ptr_array_add(batch->patterns, pattern);
  g_ptr_array_add(batch->answers, g_string_free(answer, FALSE));
}

/* Samples on which other regex generators have gone wrong. */
static void
fill_awkward(Batch *batch)
{
  static const char *const cases[][4] = {
      {"zzzzzzzz"}, {"mmm-mmm"},    {"", "go", "goo"}, {"on", "on air", "off"},
      {"w", "w𝄞"},  {"İz", "maß"},  {"red", "tan"},    {"n++", "n+1"},
      {"u\rv"},     {"<k>", "k:k"}, {"d e", "d\te"},   {""},
      {NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(BwTestWords) probes = vary(cases[i]);

    for (BwLearner learner = 0; learner < BW_TEST_N_RULES; learner++)
      add_case(batch, BW_SYMBOLS_CHARACTERS, learner, cases[i], probes);
  }
}

static BwTestWords *
list_ascii(void)
{
  BwTestWords *letters = bw_test_words_new(NULL);

  for (int letter = 1; letter < 0x80; letter++) {
    if (letter != '\n')
      g_ptr_array_add(letters, g_strdup_printf("%c", letter));
  }
  return letters;
}

/* All of ASCII in a class, and each character in a sequence and before a quantifier. */
static void
fill_ascii(Batch *batch)
{
  g_autoptr(BwTestWords) letters = list_ascii();
  g_autoptr(BwTestWords) samples = bw_test_words_new(NULL);

  for (guint i = 0; i < letters->len; i++) {
    const char *letter = letters->pdata[i];

    g_ptr_array_add(samples, g_strconcat(letter, letter, "é", letter, "1", NULL));
  }

  g_autoptr(BwTestWords) probes = vary(bw_test_strv(samples));

  add_case(batch, BW_SYMBOLS_CHARACTERS, BW_LEARNER_SL, bw_test_strv(letters), letters);
  for (BwLearner learner = 0; learner < BW_TEST_N_RULES; learner++)
    add_case(batch, BW_SYMBOLS_CHARACTERS, learner, bw_test_strv(samples), probes);
}

/* Every class of the characters that mean something in one, and ranges with and without gaps. */
static void
fill_classes(Batch *batch)
{
  static const char special[] = "]^-\\[:a";
  const char *const *ranges =
      BW_STRV("abcd", "abcef", "0123456789:", "@ABCDEYZ[", "+,-./", "Z_abcdez", "[.=");
  g_autoptr(BwTestWords) probes = list_ascii();

  for (guint subset = 1; subset < 1U << strlen(special); subset++) {
    g_autoptr(BwTestWords) samples = bw_test_words_new(NULL);

    for (guint i = 0; special[i] != '\0'; i++) {
      if (subset >> i & 1)
        g_ptr_array_add(samples, g_strndup(&special[i], 1));
    }
    add_case(batch, BW_SYMBOLS_CHARACTERS, BW_LEARNER_SL, bw_test_strv(samples), probes);
  }
  for (; *ranges != NULL; ranges++) {
    g_autoptr(BwTestWords) samples = bw_test_all_words(*ranges, 1);

    add_case(batch, BW_SYMBOLS_CHARACTERS, BW_LEARNER_SL, bw_test_strv(samples), probes);
  }
}

/* Each round takes three of @letters, so that the samples share blocks and loops form. */
static void
fill_seeded(Batch *batch, BwSymbolKind kind, const char *const *letters)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(BwTestWords) pool = bw_test_words_new(letters);

  for (guint round = 0; round < ROUNDS; round++) {
    bw_test_shuffle(random, pool);

    const BwTestShape shape = {BW_STRV(pool->pdata[0], pool->pdata[1], pool->pdata[2]), kind, 10, 3,
                               round % 2 ? 1 : 4};
    g_autoptr(BwTestWords) samples = bw_test_random_words(random, &shape);
    g_autoptr(BwTestWords) probes = vary(bw_test_strv(samples));

    for (int i = 0; i < 10; i++)
      g_ptr_array_extend_and_steal(probes, bw_test_random_words(random, &shape));
    add_case(batch, kind, round % BW_TEST_N_RULES, bw_test_strv(samples), probes);
  }
}

static void
fill_operators(Batch *batch)
{
  fill_seeded(batch, BW_SYMBOLS_CHARACTERS,
              BW_STRV("\\", "^", "$", ".", "|", "?", "*", "+", "(", ")", "[", "]", "{", "}", "-",
                      "/", "1", ",", "&", "#"));
}

static void
fill_unicode(Batch *batch)
{
  fill_seeded(batch, BW_SYMBOLS_CHARACTERS,
              BW_STRV("e", "é", "\u0301", "\u200D", "\uFE0F", "𝄞", "😀", "\U000E0001", "\U0010FFFD",
                      "\t", "\r", " ", "\u00A0", "\u2028", "\uFEFF", "я", "λ"));
}

static void
fill_tokens(Batch *batch)
{
  fill_seeded(batch, BW_SYMBOLS_TOKENS,
              BW_STRV("a", "aa", "ab", "c++", "(", "[^-]", "\\s", "a|b", "{2}", "e\u0301", "\u0301",
                      "𝄞", "$"));
}

/* Blocks longer than one quantifier may count. */
static void
fill_long_blocks(Batch *batch)
{
  g_autoptr(BwTestWords) probes = bw_test_words_new(NULL);

  for (gsize length = 69999; length <= 70004; length++)
    g_ptr_array_add(probes, g_strnfill(length, 'a'));
  for (BwLearner learner = 0; learner < BW_TEST_N_RULES; learner++)
    add_case(batch, BW_SYMBOLS_CHARACTERS, learner, BW_STRV(probes->pdata[1], probes->pdata[3]),
             probes);
  add_case(batch, BW_SYMBOLS_CHARACTERS, BW_LEARNER_SL, BW_STRV(probes->pdata[1]), probes);
}

/* Choices nested deeper than the engine takes: those of a, ab, aba and so on, with side branches.
 */
static void
fill_deep(Batch *batch)
{
  const gsize depth = batch->dialect == BW_DIALECT_PCRE ? 800 : 1400;
  g_autofree char *path = bw_test_repeat("ab", depth / 2);
  g_autoptr(BwTestWords) samples = bw_test_words_new(NULL);
  g_autoptr(BwTestWords) probes = bw_test_words_new(BW_STRV(""));

  for (int length = 1; length <= (int)depth; length++) {
    g_ptr_array_add(samples, g_strdup_printf("%.*s%s", length, path, length % 7 ? "" : "cc"));
    if (length % 97 < 3 || length == (int)depth) {
      g_ptr_array_add(probes, g_strndup(path, length));
      g_ptr_array_add(probes, g_strdup_printf("%.*scc", length, path));
    }
  }
  add_case(batch, BW_SYMBOLS_CHARACTERS, BW_LEARNER_SL, bw_test_strv(samples), probes);
}

static char *
ask_pcre(const char *questions)
{
  g_auto(GStrv) lines = g_strsplit(questions, "\n", -1);
  GString *answers = g_string_new(NULL);

  for (char **line = lines; **line != '\0';) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) regex = g_regex_new(*line++, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, &error);

    g_assert_no_error(error);
    for (guint64 left = g_ascii_strtoull(*line++, NULL, 10); left > 0; left--, line++) {
      if (g_regex_match(regex, *line, G_REGEX_MATCH_DEFAULT, NULL))
        g_string_append_printf(answers, "%s\n", *line);
    }
    g_string_append(answers, "END\n");
  }
  return g_string_free(answers, FALSE);
}

static char *
ask(const Engine *engine, const char *questions)
{
  if (engine->program == NULL)
    return ask_pcre(questions);

  const char *script = g_test_get_filename(G_TEST_DIST, "formats", "engines", engine->script, NULL);
  g_autoptr(BwTestRun) run = bw_test_run(questions, BW_STRV(engine->program, script));

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpint(run->status, ==, 0);
  return g_steal_pointer(&run->out);
}

static void
test_engine(gconstpointer data)
{
  const Case *test = data;

  if (test->engine->program != NULL && !bw_test_require_program(test->engine->program))
    return;

  g_autoptr(GString) questions = g_string_new(NULL);
  g_autoptr(BwTestWords) patterns = bw_test_words_new(NULL);
  g_autoptr(BwTestWords) expected = bw_test_words_new(NULL);

  test->theme->fill(&(Batch){test->engine->dialect, questions, patterns, expected});

  g_autofree char *output = ask(test->engine, questions->str);
  g_auto(GStrv) answers = g_strsplit(output, "END\n", -1);

  g_assert_cmpuint(g_strv_length(answers), ==, patterns->len + 1);
  for (guint i = 0; i < patterns->len; i++) {
    if (!g_str_equal(answers[i], expected->pdata[i]))
      g_error("%s accepts\n%sinstead of\n%s", (const char *)patterns->pdata[i], answers[i],
              (const char *)expected->pdata[i]);
  }
}

int
main(int argc, char **argv)
{
  static const Engine engines[] = {
      {BW_DIALECT_PCRE},
      {BW_DIALECT_PYTHON, "python3", "match.py"},
      {BW_DIALECT_JAVASCRIPT, "node", "match.js"},
      {BW_DIALECT_ERE, "bash", "match.sh"},
  };
  static const Theme themes[] = {
      {"awkward", fill_awkward},         {"ascii", fill_ascii},     {"classes", fill_classes},
      {"operators", fill_operators},     {"unicode", fill_unicode}, {"tokens", fill_tokens},
      {"long-blocks", fill_long_blocks}, {"deep", fill_deep},
  };

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(engines); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(themes); j++) {
      const Case test = {&engines[i], &themes[j]};
      g_autofree char *path = g_strdup_printf(
          "/engines/%s/%s", bw_dialect_get_name(engines[i].dialect), themes[j].name);

      /* grep unrolls counts, which takes it minutes. test-printer.c checks that text instead. */
      if (engines[i].dialect != BW_DIALECT_ERE || themes[j].fill != fill_long_blocks)
        g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), test_engine, g_free);
    }
  }
  return g_test_run();
}
