/* Random patterns and grammars against brute force: patterns are spelled for all small values of
 * their counters, and a grammar's rules are applied until they give no new short word. */
#include "bw-test-target.h"

#include "support/bw-test.h"

#define MAX_LENGTH 6
#define MAX_VALUE 20
#define N_ROUNDS 300
#define N_FACTORS 3
#define N_HEADS 3
#define N_RULES 7

static const char *const exponents[] = {"n",   "m",   "n+m", "2n", "n*m",
                                        "n^2", "2^m", "m-1", "2",  "0"};
static const char *const conditions[] = {"n >= 0",     "n, m >= 0", "m > n", "n != m",
                                         "1 < n <= 3", "n = 2m",    "m >= 1"};

typedef struct {
  const char *body;
  int exponent;
} Factor;

typedef struct {
  Factor factors[N_FACTORS]; /* the second is in a group with the first, repeated by outer */
  int outer;
  int condition;
  gboolean has_choice; /* of an optional b at the end */
} Pattern;

static GHashTable *
new_set(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void
assert_language(const char *text, GHashTable *expected)
{
  g_autoptr(BwTarget) target = bw_test_target(text);
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", MAX_LENGTH);
  g_autoptr(BwListing) listing = bw_target_list(target, g_hash_table_size(expected) + 1, NULL);
  g_autofree char *listed = bw_test_spell_listing(target, listing, MAX_LENGTH);
  g_autoptr(GString) in_order = g_string_new(NULL);

  for (const char *const *word = bw_test_strv(all); *word != NULL; word++) {
    const gboolean is_in = g_hash_table_contains(expected, *word);

    if (bw_test_target_contains(target, *word) != (is_in ? BW_ANSWER_YES : BW_ANSWER_NO))
      g_error("“%s” is wrong about “%s”", text, *word);
    if (is_in)
      g_string_append_printf(in_order, "%s,", *word);
  }
  if (strcmp(listed, in_order->str) != 0 || listing->complete_below <= MAX_LENGTH)
    g_error("“%s” lists %s instead of %s", text, listed, in_order->str);
}

/* Cuts @word off once it is too long to matter. */
static gboolean
append_power(GString *word, const char *body, int exponent, int n, int m)
{
  const int values[] = {n, m, n + m, 2 * n, n * m, n * n, 1 << m, m - 1, 2, 0};

  for (int i = 0; i < MIN(values[exponent], MAX_LENGTH + 1); i++)
    g_string_append(word, body);
  return values[exponent] >= 0;
}

static void
add_spelled(GHashTable *words, const Pattern *pattern, int n, int m)
{
  const gboolean holds[] = {m > 0,
                            TRUE,
                            n > 0 && m > n,
                            n * m > 0 && n != m,
                            m > 0 && n > 1 && n <= 3,
                            m > 0 && n == 2 * m,
                            n * m > 0};
  const Factor *factors = pattern->factors;
  g_autoptr(GString) group = g_string_new(NULL);
  g_autoptr(GString) word = g_string_new(NULL);

  if (!holds[pattern->condition] ||
      !append_power(group, factors[0].body, factors[0].exponent, n, m) ||
      !append_power(group, factors[1].body, factors[1].exponent, n, m) ||
      !append_power(word, group->str, pattern->outer, n, m) ||
      !append_power(word, factors[2].body, factors[2].exponent, n, m))
    return;
  for (int i = 0; i <= pattern->has_choice && word->len <= MAX_LENGTH; i++) {
    g_hash_table_add(words, g_strdup(word->str));
    g_string_append_c(word, 'b');
  }
}

static void
test_patterns(void)
{
  static const char *const bodies[] = {"a", "b", "a", "b", "ab", ""};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr(GHashTable) words = new_set();
    g_autoptr(GString) text = g_string_new("λ^n λ^m (");
    Pattern pattern = {.outer = g_rand_int_range(random, 0, G_N_ELEMENTS(exponents))};

    pattern.condition = g_rand_int_range(random, 0, G_N_ELEMENTS(conditions));
    pattern.has_choice = g_rand_boolean(random);
    for (int i = 0; i < N_FACTORS; i++) {
      Factor *factor = &pattern.factors[i];

      factor->body = bodies[g_rand_int_range(random, 0, G_N_ELEMENTS(bodies))];
      factor->exponent = g_rand_int_range(random, 0, G_N_ELEMENTS(exponents));
      g_string_append_printf(text, "(λ%s)^(%s)", factor->body, exponents[factor->exponent]);
      if (i == 1)
        g_string_append_printf(text, ")^(%s)", exponents[pattern.outer]);
    }
    g_string_append_printf(text, "%s : %s", pattern.has_choice ? "(b|λ)" : "",
                           conditions[pattern.condition]);
    for (int n = 0; n <= MAX_VALUE; n++) {
      for (int m = 0; m <= MAX_VALUE; m++)
        add_spelled(words, &pattern, n, m);
    }
    assert_language(text->str, words);
  }
}

/* A pattern whose counters are independent is answered by a DFA. A condition that always holds, but
 * not visibly, makes the same pattern go through the search. */
static void
test_regular_patterns(void)
{
  static const char *const pieces[] = {"",   "a*",     "(ab)?",    "(a|bb)", "b^0",
                                       "b+", "a{1,2}", "(a|λ|b)?", "(ab)^2"};
  static const char *const powers[] = {"a^n", "(ab)^n", "a^(2n+1)", "(ba)^(2n)", "b^(4-n)"};
  static const char *const bounds[] = {"n < 4", "0 <= n < 3", "n = 2", "n > 0"};
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", MAX_LENGTH);

  for (int round = 0; round < N_ROUNDS; round++) {
    const char *before = pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))];
    const char *power = powers[g_rand_int_range(random, 0, G_N_ELEMENTS(powers))];
    const char *after = pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))];
    const char *bound = bounds[g_rand_int_range(random, 0, G_N_ELEMENTS(bounds))];
    g_autofree char *text = g_strdup_printf("%s%s%s : %s", before, power, after, bound);
    g_autofree char *hidden = g_strconcat(text, ", n < n + 1", NULL);
    g_autoptr(BwTarget) target = bw_test_target(text);
    g_autoptr(GHashTable) words = new_set();

    for (const char *const *word = bw_test_strv(all); *word != NULL; word++) {
      if (bw_test_target_contains(target, *word) == BW_ANSWER_YES)
        g_hash_table_add(words, g_strdup(*word));
    }
    assert_language(hidden, words);
  }
}

/* Whether @body makes @word, given the words that are known for A, B and C. */
static gboolean
makes(const char *body, const char *word, GHashTable *const *known)
{
  const gsize length = strlen(word);
  guint ends = 1;

  for (; *body != '\0'; body++) {
    const guint starts = ends;

    ends = 0;
    for (gsize start = 0; start <= length; start++) {
      char part[MAX_LENGTH + 1];

      for (gsize end = start; end <= length && (starts >> start & 1); end++) {
        g_strlcpy(part, word + start, end - start + 1);
        if (g_ascii_isupper(*body) ? g_hash_table_contains(known[*body - 'A'], part)
                                   : end == start + 1 && *part == *body)
          ends |= 1U << end;
      }
    }
  }
  return (ends >> length & 1) != 0;
}

static void
check_grammar(GRand *random, const BwTestWords *all)
{
  GHashTable *known[N_HEADS] = {new_set(), new_set(), new_set()};
  g_autoptr(GString) text = g_string_new(NULL);
  char bodies[N_RULES][5] = {""};

  for (int rule = 0; rule < N_RULES; rule++) {
    for (int i = g_rand_int_range(random, 0, 4); i-- > 0;)
      bodies[rule][i] = "ababABC"[g_rand_int_range(random, 0, 7)];
    g_string_append_printf(text, "%c -> %s;", 'A' + rule % N_HEADS,
                           bodies[rule][0] == '\0' ? "λ" : bodies[rule]);
  }
  for (const char *const *word = bw_test_strv(all); *word != NULL; word++) {
    for (int step = 0; step < N_HEADS * N_RULES; step++) {
      if (makes(bodies[step % N_RULES], *word, known))
        g_hash_table_add(known[step % N_RULES % N_HEADS], g_strdup(*word));
    }
  }
  assert_language(text->str, known[0]);
  for (int i = 0; i < N_HEADS; i++)
    g_hash_table_unref(known[i]);
}

static void
test_grammars(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(BwTestWords) all = bw_test_all_words("ab", MAX_LENGTH);

  for (int round = 0; round < N_ROUNDS; round++)
    check_grammar(random, all);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/target/oracle/grammars", test_grammars);
  g_test_add_func("/target/oracle/regular-patterns", test_regular_patterns);
  g_test_add_func("/target/oracle/patterns", test_patterns);
  return g_test_run();
}
