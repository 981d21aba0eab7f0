/* The learner auto. */
#include "core/bw-error.h"
#include "core/guess/bw-guess.h"
#include "formats/bw-printer.h"
#include "support/bw-test.h"

static char *
guess_text(const char *samples, const char *rejects, guint generality, GError **error)
{
  g_autoptr(BwAlphabet) alphabet = bw_alphabet_new(BW_SYMBOLS_CHARACTERS);
  g_autoptr(GString) lines = g_string_new(samples);
  g_autoptr(GString) others = g_string_new(rejects);
  g_autoptr(BwGuess) guess = bw_guess_new(alphabet, lines, others, generality, error);

  if (guess == NULL)
    return NULL;
  for (guint i = 0; i < guess->expression->nodes->len; i++)
    g_assert_cmpuint(g_array_index(guess->expression->nodes, BwNode, i).origin, <,
                     guess->evidence->len);
  return g_string_free(bw_print_expression(guess->expression, BW_DIALECT_JAVASCRIPT, NULL), FALSE);
}

static guint
count_matches(const char *regex, const char *text)
{
  g_autoptr(GRegex) compiled = g_regex_new(regex, 0, 0, NULL);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  guint count = 0;

  for (char **line = lines; line[0] != NULL && line[1] != NULL; line++)
    count += g_regex_match(compiled, *line, 0, NULL);
  return count;
}

static void
append_run(GString *out, GRand *random, const char *letters, int least, int most)
{
  for (int left = g_rand_int_range(random, least, most + 1); left > 0; left--) {
    const char *letter = g_utf8_offset_to_pointer(
        letters, g_rand_int_range(random, 0, (int)g_utf8_strlen(letters, -1)));

    g_string_append_unichar(out, g_utf8_get_char(letter));
  }
}

/* In a recipe, 9 is a digit, w a word, W two capitals, h eight hexadecimal digits, я a Russian
 * word, and ~ one to three digits; ? drops the rest half of the time, and * mostly starts over. */
static void
append_sample(GString *out, GRand *random, const char *recipe)
{
  for (const char *at = recipe; *at != '\0';) {
    const gunichar step = g_utf8_get_char(at);

    at = g_utf8_next_char(at);
    if (step == '9' || step == '~')
      append_run(out, random, "0123456789", 1, step == '9' ? 1 : 3);
    else if (step == 'w' || step == 0x44f)
      append_run(out, random,
                 step == 'w' ? "abcdefghijklmnopqrstuvwxyz" : "абвгдежзийклмнопрстуфхцчшщъыьэюя", 1,
                 g_rand_int_range(random, 2, 30));
    else if (step == 'W' || step == 'h')
      append_run(out, random, step == 'W' ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "0123456789abcdef",
                 step == 'W' ? 2 : 8, step == 'W' ? 2 : 8);
    else if (step == '?')
      at = g_rand_boolean(random) ? "" : at;
    else if (step == '*')
      at = g_rand_int_range(random, 0, 10) < 6 ? recipe : at;
    else
      g_string_append_unichar(out, step);
  }
  g_string_append_c(out, '\n');
}

static char *
make_samples(const char *recipe, guint count, guint32 seed)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < count; i++)
    append_sample(text, random, recipe);
  return g_string_free(text, FALSE);
}

static void
test_finds_forms(void)
{
  static const char *const cases[][2] = {
      {"W-9999", "^[A-Z]{2}-[0-9]{4}$"},
      {"id_h", "^id_[0-9a-f]{8}$"},
      {"~?.99", "^[0-9]{1,3}(?:\\.[0-9]{2})?$"},
      {"~.~.~.~", "^[0-9]{1,3}(?:\\.[0-9]{1,3}){3}$"},
      {"/w*", "^(?:\\/[a-z]+)+$"},
      {"ab*", "^(?:ab)+$"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *samples = make_samples(cases[i][0], 40, 1);
    g_autofree char *regex = guess_text(samples, NULL, BW_USUAL_GENERALITY, NULL);

    g_assert_cmpstr(regex, ==, cases[i][1]);
  }
}

static void
test_few_samples(void)
{
  static const char *const cases[][2] = {
      {"2024-01-05\n1999-11-30\n2010-07-14\n", "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"},
      {"rain\nsun\nrain\nfog\nsun\nsun\nfog\nrain\nfog\n", "^(?:fog|rain|sun)$"},
      {"\n", "^$"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *regex = guess_text(cases[i][0], NULL, BW_USUAL_GENERALITY, NULL);

    g_assert_cmpstr(regex, ==, cases[i][1]);
  }
}

/* Words that recur are listed, however many samples there are. Years are not. */
static void
test_recurring_words(void)
{
  static const char *const words[] = {"INV", "ORD", "RET"};

  for (guint count = 60; count <= 60000; count *= 10) {
    g_autoptr(GRand) random = g_rand_new_with_seed(count);
    g_autoptr(GString) samples = g_string_new(NULL);

    for (guint i = 0; i < count; i++) {
      g_string_append_printf(samples, "%s-%u-", words[i % 3], 2019 + i % 8);
      append_sample(samples, random, "99999");
    }

    g_autofree char *regex = guess_text(samples->str, NULL, BW_USUAL_GENERALITY, NULL);

    g_assert_cmpstr(regex, ==, "^(?:INV|ORD|RET)-[0-9]{4}-[0-9]{5}$");
  }
}

static void
test_keeps_to_the_script(void)
{
  g_autofree char *samples = make_samples("я? я", 40, 2);
  g_autofree char *regex = guess_text(samples, NULL, BW_USUAL_GENERALITY, NULL);

  g_assert_cmpuint(count_matches(regex, "мир\nдва слова\n"), ==, 2);
  g_assert_cmpuint(count_matches(regex, "mir\nλόγος\nмир \n"), ==, 0);
}

static char *
reverse_lines(const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  GString *reversed = g_string_new(NULL);

  for (guint i = g_strv_length(lines) - 1; i-- > 0;)
    g_string_append_printf(reversed, "%s\n", lines[i]);
  return g_string_free(reversed, FALSE);
}

/* Also with more lines than are studied at first. */
static void
test_properties(void)
{
  for (guint32 seed = 0; seed < 150; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) recipe = g_string_new(NULL);
    g_autoptr(GString) other = g_string_new(NULL);

    append_run(recipe, random, "99~wWhя?-./ ]^𝄞x", 1, 7);
    g_string_append(recipe, seed % 3 == 0 ? "*" : "");
    append_run(other, random, "9~wW-.", 1, 3);

    const guint count = seed % 30 == 0 ? 1500 : 1 + seed % 40;
    g_autofree char *usual = make_samples(recipe->str, count, seed);
    g_autofree char *odd = make_samples(other->str, seed % 4, seed);
    g_autofree char *samples = g_strconcat(usual, odd, NULL);
    g_autofree char *reversed = reverse_lines(samples);
    g_autofree char *regex = guess_text(samples, NULL, seed % BW_N_GENERALITIES, NULL);
    g_autofree char *again = guess_text(reversed, NULL, seed % BW_N_GENERALITIES, NULL);

    g_assert_cmpuint(count_matches(regex, samples), ==, count + seed % 4);
    g_assert_cmpstr(regex, ==, again);
  }
}

static void
test_rejects(void)
{
  static const char *const recipes[] = {"W-9999", "w?.w", "/w*", "~.~"};

  for (guint32 seed = 0; seed < 24; seed++) {
    g_autofree char *samples = make_samples(recipes[seed % G_N_ELEMENTS(recipes)], 25, seed);
    g_autofree char *rejects =
        make_samples(recipes[seed % G_N_ELEMENTS(recipes)], 1 + seed / 4, 100 + seed);
    g_autofree char *regex = guess_text(samples, rejects, BW_USUAL_GENERALITY, NULL);

    g_assert_cmpuint(count_matches(regex, samples), ==, 25);
    g_assert_cmpuint(count_matches(regex, rejects), ==, 0);
  }

  g_autoptr(GError) error = NULL;
  g_autofree char *narrowed =
      guess_text("2024-01\n1999-11\n2010-07\n2001-12\n", "2024-13\n", BW_USUAL_GENERALITY, NULL);

  g_assert_cmpuint(count_matches(narrowed, "1875-11\n2024-13\n"), ==, 1);

  g_autofree char *overridden = guess_text("a\nb\nb\n", "b\n", BW_USUAL_GENERALITY, NULL);

  g_assert_cmpuint(count_matches(overridden, "a\n"), ==, 1);
  g_assert_cmpuint(count_matches(overridden, "b\n"), ==, 0);
  g_assert_null(guess_text("a\nb\n", "b\na\n", BW_USUAL_GENERALITY, &error));
  g_assert_error(error, BW_ERROR, BW_ERROR_INPUT);
}

static void
test_generality(void)
{
  g_autofree char *samples = make_samples("W~?-w", 20, 3);
  g_autofree char *others = make_samples("W~?-w", 300, 4);
  g_autofree char *strict = guess_text(samples, NULL, 0, NULL);
  g_autofree char *usual = guess_text(samples, NULL, BW_USUAL_GENERALITY, NULL);
  g_autofree char *general = guess_text(samples, NULL, BW_N_GENERALITIES - 1, NULL);

  g_assert_cmpuint(count_matches(strict, others), <, count_matches(usual, others));
  g_assert_cmpuint(count_matches(usual, others), <=, count_matches(general, others));
  g_assert_cmpuint(strlen(general), <, strlen(usual));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/guess/finds-forms", test_finds_forms);
  g_test_add_func("/guess/few-samples", test_few_samples);
  g_test_add_func("/guess/recurring-words", test_recurring_words);
  g_test_add_func("/guess/keeps-to-the-script", test_keeps_to_the_script);
  g_test_add_func("/guess/properties", test_properties);
  g_test_add_func("/guess/rejects", test_rejects);
  g_test_add_func("/guess/generality", test_generality);
  return g_test_run();
}
